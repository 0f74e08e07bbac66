#include "view/gui/widgets/text/scroll_pair.h"

#include "view/gui/platform/native_box.h"

#include <algorithm>
#include <utility>

namespace parlor {
namespace {

/// The position that is on the same line of `other`, and as far along it.
long like_position(const std::wstring& text, std::size_t position, const std::wstring& other) {
    const auto line_at = [](const std::wstring& all, std::size_t begin) {
        return std::min(all.find(L'\n', begin), all.size()) - begin;
    };
    std::size_t begin = 0;
    std::size_t other_begin = 0;
    while (begin + line_at(text, begin) < std::min(position, text.size())) {
        begin += line_at(text, begin) + 1;
        other_begin = std::min(other_begin + line_at(other, other_begin) + 1, other.size());
    }
    const std::size_t along = (position - begin) * line_at(other, other_begin) /
                              std::max<std::size_t>(line_at(text, begin), 1);
    return static_cast<long>(other_begin + along);
}

} // namespace

ScrollPair::ScrollPair(wxTextCtrl* first, wxTextCtrl* second)
    : boxes_{first, second}, leader_(first) {
    for (wxTextCtrl* box : boxes_) {
        const auto lead = [this, box](wxEvent& event) {
            leader_ = box;
            event.Skip();
        };
        box->Bind(wxEVT_SET_FOCUS, lead);
        box->Bind(wxEVT_KEY_DOWN, lead);
        box->Bind(wxEVT_MOUSEWHEEL, lead);
        native_box::on_scroll_bar(box, [this, box] {
            leader_ = box;
            CallAfter(&ScrollPair::follow);
        });
    }
    first->Bind(wxEVT_IDLE, [this](wxIdleEvent& event) {
        follow();
        event.Skip();
    });
}

void ScrollPair::follow() {
    const std::pair now(native_box::first_visible(leader_), native_box::shows_end(leader_));
    const auto [top, at_end] = now;
    const auto before = std::exchange(followed_, now);
    // A text that fits its box says nothing of where the other should be.
    if (before == now || (top == 0 && at_end)) {
        return;
    }
    wxTextCtrl* follower = boxes_[leader_ == boxes_[0] ? 1 : 0];
    native_box::scroll_to(follower, at_end ? follower->GetLastPosition()
                                           : like_position(leader_->GetValue().ToStdWstring(),
                                                           static_cast<std::size_t>(top),
                                                           follower->GetValue().ToStdWstring()));
}

} // namespace parlor
