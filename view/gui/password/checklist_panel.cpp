#include "view/gui/password/checklist_panel.h"

#include "controller/password/words.h"
#include "view/gui/platform/platform.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/drawing/art.h"
#include "view/gui/widgets/drawing/drawing.h"
#include "view/gui/widgets/drawing/wrapping.h"

#include <algorithm>
#include <map>
#include <utility>
#include <wx/settings.h>

namespace parlor::password {
namespace {

/// Drawn, since not every font has these signs. White on a disc reads in any theme.
wxBitmapBundle mark_picture(std::optional<Mark> mark, int size) {
    const char* shape = R"(<circle cx="10" cy="10" r="2.5" fill="#8a8a8a"/>)";
    if (mark == Mark::met) {
        shape = R"(<circle cx="10" cy="10" r="9" fill="#238551"/>
                   <path d="M5.5 10.5l3 3l6-7" fill="none" stroke="#fff"/>)";
    } else if (mark == Mark::failed) {
        shape = R"(<circle cx="10" cy="10" r="9" fill="#d13438"/>
                   <path d="M6.5 6.5l7 7m0-7l-7 7" stroke="#fff"/>)";
    } else if (mark == Mark::not_checked) {
        shape =
            R"(<circle cx="10" cy="10" r="9" fill="#767676"/><path d="M6 10h8" stroke="#fff"/>)";
    }
    std::string svg = R"(<svg viewBox="0 0 20 20" width="20" height="20">
                         <g stroke-width="2" stroke-linecap="round">)";
    svg.append(shape).append("</g></svg>");
    return picture_of(svg, size);
}

} // namespace

/// Painted, since a control for each part of each row would slow the window's opening.
class ChecklistPanel::Rows final : public Drawing {
public:
    using Drawing::Drawing;

    /// Returns whether anything changed.
    bool show(const std::vector<ChecklistLine>& lines) {
        if (std::exchange(lines_, lines) == lines) {
            return false;
        }
        std::string in_words;
        for (const auto& [label, mark] : lines) {
            in_words =
                in_turn({in_words, words::marked_criterion("criterion"_a = label,
                                                           "mark"_a = mark ? words::of_mark(*mark)
                                                                           : words::no_mark())},
                        "\n");
        }
        changed(in_words);
        return true;
    }

    [[nodiscard]] int row_height() const { return GetParent()->GetCharHeight() + FromDIP(gap + 2); }

    [[nodiscard]] int height_for(int width) const {
        int height = 0;
        for (const ChecklistLine& line : lines_) {
            height += height_of(text_of(line, width));
        }
        return height;
    }

    /// In a list that scrolls, the ticks must not hide a cross.
    void put_crosses_first() {
        std::stable_partition(lines_.begin(), lines_.end(),
                              [](const ChecklistLine& line) { return line.mark == Mark::failed; });
    }

private:
    [[nodiscard]] wxString text_of(const ChecklistLine& line, int width) const {
        const std::string text = line.mark == Mark::not_checked
                                     ? words::unchecked_criterion("criterion"_a = line.label)
                                     : line.label;
        return wrapped(*GetParent(), to_wx(text), width - row_height());
    }

    [[nodiscard]] int height_of(const wxString& text) const {
        return row_height() + text.Freq('\n') * GetParent()->GetCharHeight();
    }

    void draw(wxDC& dc, wxSize size) override {
        int top = 0;
        for (const ChecklistLine& line : lines_) {
            wxBitmapBundle& picture = pictures_[line.mark];
            if (!picture.IsOk()) {
                picture = mark_picture(line.mark, ToDIP(dc.GetCharHeight()) + 2);
            }
            const wxString text = text_of(line, size.x);
            dc.DrawBitmap(picture.GetBitmapFor(this), 0, top, true);
            dc.DrawText(text, row_height(), top + FromDIP(1));
            top += height_of(text);
        }
    }

    std::vector<ChecklistLine> lines_;
    std::map<std::optional<Mark>, wxBitmapBundle> pictures_;
};

ChecklistPanel::ChecklistPanel(wxWindow* parent)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL),
      rows_(new Rows(this)) {
    constexpr int standard_rows = 5;
    SetMinSize({text_size(parent, {34, 1}).x, standard_rows * rows_->row_height()});
    never_fade_scroll_bar(this);
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        fit_rows();
        event.Skip();
    });
}

void ChecklistPanel::show(const std::string& heading, const std::vector<ChecklistLine>& lines) {
    set_accessible_name(this, heading);
    if (rows_->show(lines) && IsShownOnScreen()) {
        fit_rows();
    }
}

void ChecklistPanel::fit_rows() {
    const int width = GetSize().x - wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this);
    const int height = rows_->height_for(width);
    scrolls_ = height > GetSize().y;
    if (scrolls_) {
        rows_->put_crosses_first();
    }
    Scroll(0, 0);
    SetScrollRate(0, scrolls_ ? GetCharHeight() : 0);
    SetVirtualSize(width, height);
    rows_->SetSize(0, 0, width, height);
}

} // namespace parlor::password
