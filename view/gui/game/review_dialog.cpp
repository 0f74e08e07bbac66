#include "controller/game/words.h"
#include "view/gui/game/dialogs.h"
#include "view/gui/platform/platform.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/controls/form_fields.h"
#include "view/gui/widgets/drawing/drawing.h"

#include <cmath>
#include <wx/scrolwin.h>

namespace parlor::game {
namespace {

/// As near as may be to the squares of a shared result.
const char* colour_of(GuessGrade grade) {
    switch (grade) {
    case GuessGrade::best:
        return "#2EA043";
    case GuessGrade::good:
        return "#E0B400";
    case GuessGrade::poor:
        return "#F07818";
    case GuessGrade::wasted:
        break;
    }
    return "#DC3545";
}

/// What was possible before an answer, faintly, and over it what was left.
class ShrinkingBar final : public Drawing {
public:
    ShrinkingBar(wxWindow* parent, const ReviewRow& row) : Drawing(parent), row_(row) {
        SetMinSize({FromDIP(100), GetCharHeight()});
        changed(words::review::bar());
    }

private:
    void draw(wxDC& dc, wxSize size) override {
        const auto bar = [&](double share) {
            return wxRect(0, (size.y - GetCharHeight()) / 2,
                          static_cast<int>(std::lround(share * size.x)), GetCharHeight());
        };
        fill(dc, bar(row_.before), faint_ink(0.15));
        fill(dc, bar(row_.after), colour_of(row_.grade));
    }

    ReviewRow row_;
};

} // namespace

void run_review_dialog(wxWindow* parent, const ReviewState& review) {
    constexpr int columns = 84;
    Dialog dialog(parent, words::review::title(), Dialog::resizable);
    auto* content = new wxBoxSizer(wxVERTICAL);
    content->Add(make_wrapped_text(&dialog, review.summary, columns));
    auto* rows = new wxFlexGridSizer(5, dialog.FromDIP(wxSize(margin, gap)));
    rows->AddGrowableCol(1);
    // Twenty rows of Expert must fit a small screen.
    auto* list =
        new wxScrolledWindow(&dialog, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL);
    name_after(list, words::review::title());
    for (const ReviewRow& row : review.rows) {
        wxStaticText* grade = make_label(list, row.grade_name);
        make_bold(grade);
        auto* reason = new wxBoxSizer(wxVERTICAL);
        reason->Add(make_wrapped_text(list, row.comment, 44));
        if (!row.warning.empty()) {
            wxStaticText* warning = make_wrapped_text(list, row.warning, 40);
            make_bold(warning);
            reason->Add(warning);
        }
        wxStaticText* attempt = make_label(list, row.attempt);
        attempt->MoveBeforeInTabOrder(grade);
        rows->Add(attempt, wxSizerFlags().CentreVertical());
        rows->Add(new ShrinkingBar(list, row), wxSizerFlags().Expand());
        rows->Add(make_label(list, row.left), wxSizerFlags().CentreVertical().Right());
        rows->Add(grade, wxSizerFlags().CentreVertical());
        rows->Add(reason, wxSizerFlags().CentreVertical());
    }
    list->SetSizer(rows);
    list->SetScrollRate(0, dialog.GetCharHeight());
    never_fade_scroll_bar(list);
    const wxSize whole = rows->GetMinSize();
    list->SetMinSize({whole.x + dialog.FromDIP(2 * margin),
                      std::min(whole.y + dialog.FromDIP(gap), dialog.FromDIP(440))});
    content->Add(list, row_below(&dialog, margin, 1));
    content->Add(make_wrapped_text(&dialog, review.method, columns), row_below(&dialog, margin));
    dialog.finish(content, wxCLOSE);
    dialog.FindWindow(wxID_CLOSE)->SetFocus();
    announce(&dialog, review.spoken);
    dialog.ShowModal();
}

} // namespace parlor::game
