#include "controller/game/words.h"
#include "view/gui/game/dialogs.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/table.h"

namespace parlor::game {

void run_review_dialog(wxWindow* parent, const ReviewState& review) {
    namespace said = words::review;
    Dialog dialog(parent, said::title, Dialog::resizable);
    auto* content = new wxBoxSizer(wxVERTICAL);
    content->Add(make_wrapped_text(&dialog, review.summary, 76));
    auto* table = new Table(&dialog, said::table, {said::headings.begin(), said::headings.end()},
                            std::clamp(static_cast<int>(review.rows.size()), 3, 12));
    table->set_rows(review.rows);
    content->Add(table, wxSizerFlags(1).Expand().Border(wxTOP, dialog.FromDIP(margin)));
    dialog.finish(content, wxCLOSE);
    dialog.ShowModal();
}

} // namespace parlor::game
