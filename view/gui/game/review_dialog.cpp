#include "view/gui/game/game_dialogs.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/table.h"

namespace parlor {

void run_review_dialog(wxWindow* parent, const ReviewState& review) {
    wxDialog dialog(parent, wxID_ANY, "Review", wxDefaultPosition, wxDefaultSize,
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* content = new wxBoxSizer(wxVERTICAL);
    content->Add(make_wrapped_text(&dialog, review.summary, 76));
    auto* table = new Table(&dialog, "Your guesses", review.headings,
                            std::clamp(static_cast<int>(review.rows.size()), 3, 12));
    table->set_rows(review.rows);
    content->Add(table, wxSizerFlags(1).Expand().Border(wxTOP, dialog.FromDIP(margin)));
    finish_dialog(dialog, content, wxCLOSE);
    dialog.ShowModal();
}

} // namespace parlor
