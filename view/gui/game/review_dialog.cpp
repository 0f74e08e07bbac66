#include "controller/game/words.h"
#include "view/gui/game/dialogs.h"
#include "view/gui/platform/platform.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/controls/form_fields.h"
#include "view/gui/widgets/drawing/drawing.h"

#include <cmath>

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
        SetMinSize({FromDIP(200), GetCharHeight()});
        changed(words::review::bar());
    }

private:
    void draw(wxDC& dc, wxSize size) override {
        const auto bar = [&](double share) {
            return wxRect(0, 0, static_cast<int>(std::lround(share * size.x)), size.y);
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
    auto* rows = new wxFlexGridSizer(4, dialog.FromDIP(wxSize(margin, gap)));
    rows->AddGrowableCol(1);
    for (const ReviewRow& row : review.rows) {
        rows->Add(make_label(&dialog, row.attempt), wxSizerFlags().CentreVertical());
        rows->Add(new ShrinkingBar(&dialog, row), wxSizerFlags().Expand());
        rows->Add(make_label(&dialog, row.left), wxSizerFlags().CentreVertical().Right());
        rows->Add(make_label(&dialog, row.comment), wxSizerFlags().CentreVertical());
        rows->AddGrowableRow(static_cast<std::size_t>(rows->GetEffectiveRowsCount() - 1));
    }
    content->Add(rows, row_below(&dialog, margin, 1));
    content->Add(make_wrapped_text(&dialog, words::review::method(), columns),
                 row_below(&dialog, margin));
    dialog.finish(content, wxCLOSE);
    dialog.FindWindow(wxID_CLOSE)->SetFocus();
    announce(&dialog, review.spoken);
    dialog.ShowModal();
}

} // namespace parlor::game
