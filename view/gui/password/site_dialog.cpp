#include "controller/password/site_controller.h"
#include "controller/password/words.h"
#include "view/gui/password/dialogs.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/controls/form_fields.h"

namespace parlor::password {
namespace {

class SiteDialog final : public ControlledDialog<SiteController> {
public:
    SiteDialog(wxWindow* parent, PasswordSettings& settings)
        : ControlledDialog(parent, words::site::title(), resizable, settings) {
        lay_out();
        on_edit(path_, [this](std::string text) { controller().edit_path(std::move(text)); });
        on_edit(search_, [this](std::string text) { controller().edit_search(std::move(text)); });
        on_select(sites_, [this](std::size_t index) { controller().select(index); });
        sites_->Bind(wxEVT_LISTBOX_DCLICK, [this](wxCommandEvent&) { run(Command::accept); });
        search_->Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& key) {
            const int code = key.GetKeyCode();
            code == WXK_DOWN || code == WXK_UP ? controller().move_selection(code == WXK_DOWN)
                                               : key.Skip();
        });
        controller().show();
        focus();
    }

private:
    void lay_out() {
        namespace said = words::site;
        constexpr int columns = 60;
        auto* content = new wxBoxSizer(wxVERTICAL);
        wxFlexGridSizer* search_row = make_form_grid(this);
        search_ = add_text_field(this, search_row, said::search());
        content->Add(search_row, wxSizerFlags().Expand());
        content->AddSpacer(FromDIP(margin));
        sites_ = add_list_field(this, content, said::sites(), {columns, 8});
        content->Add(make_label(this, said::detail()), row_below(this, margin));
        detail_ = make_reading_box(this, said::detail(), "", {columns, 4});
        content->Add(detail_, row_below(this, gap));

        content->Add(make_wrapped_text(this, SiteController::about(), columns),
                     row_below(this, margin));
        wxFlexGridSizer* file_row = make_form_grid(this);
        path_ = add_text_field(this, file_row, said::file());
        add_beside(path_, {make_button(Command::browse, said::browse())});
        content->Add(file_row, row_below(this, gap));
        finish_with_ok(content, Command::accept);
    }

    void show(const State& state) override {
        fill_box(path_, state.path);
        fill_items(sites_, state.sites, state.selected);
        fill_box(detail_, state.detail);
        show_on_controls(state.commands);
    }

    void focus() override { search_->SetFocus(); }

    wxTextCtrl* path_ = nullptr;
    wxTextCtrl* search_ = nullptr;
    wxListBox* sites_ = nullptr;
    wxTextCtrl* detail_ = nullptr;
};

} // namespace

std::optional<NamedPolicy> run_site_dialog(wxWindow* parent, PasswordSettings& settings) {
    SiteDialog dialog(parent, settings);
    dialog.ShowModal();
    return dialog.controller().choice();
}

} // namespace parlor::password
