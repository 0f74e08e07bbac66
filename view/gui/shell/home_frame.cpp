#include "controller/shell/words.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/shell/tool_frame.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/form_fields.h"
#include "view/gui/widgets/drawing/art.h"

namespace parlor {
namespace {

class HomeFrame final : public ToolFrame {
public:
    HomeFrame(Shell& shell, const WindowText& text) : ToolFrame(shell, text), shell_(shell) {
        auto* tools = new wxFlexGridSizer(2, 0, FromDIP(wxSize(margin, gap)));
        std::vector<wxWindow*> purposes;
        for (const Tool& tool : shell.tools()) {
            tools->Add(make_tool_button(tool), wxSizerFlags().Expand());
            purposes.push_back(make_purpose(tool));
        }
        for (wxWindow* purpose : purposes) {
            tools->Add(purpose, wxSizerFlags().Expand());
        }
        tools->AddGrowableRow(0);
        for (std::size_t column = 0; column < purposes.size(); ++column) {
            tools->AddGrowableCol(column, 1);
        }
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(tools, wxSizerFlags(1).Expand());
        content->Add(invitations_, row_below(this, margin));
        show_invitations();
        Bind(wxEVT_ACTIVATE, [this](wxActivateEvent& event) {
            if (event.GetActive()) {
                CallAfter([this] { show_invitations(); });
            }
            event.Skip();
        });
        panel()->GetChildren().front()->SetFocus();
        show_status(shell_words::choose_a_tool);
        set_content(content);
    }

private:
    [[nodiscard]] OpenWindow window_of(const Tool& tool) const {
        return static_cast<OpenWindow>(&tool - shell_.tools().data() + 1);
    }

    wxButton* make_tool_button(const Tool& tool) {
        constexpr int picture_size = 112;
        wxButton* button = make_button(window_of(tool));
        button->SetMinSize(text_size(panel(), {columns, 3}) + FromDIP(wxSize(0, picture_size)));
        // Drawing the picture would delay the window.
        button->CallAfter(
            [button, &tool] { button->SetBitmap(picture_of(tool.picture, picture_size), wxTOP); });
        return button;
    }

    wxStaticText* make_purpose(const Tool& tool) {
        return new wxStaticText(panel(), wxID_ANY, to_wx(tool.text.purpose), wxDefaultPosition,
                                text_size(panel(), {columns, 3}),
                                wxST_NO_AUTORESIZE | wxALIGN_CENTRE_HORIZONTAL);
    }

    void show_invitations() {
        std::size_t place = 0;
        for (const Tool& tool : shell_.tools()) {
            for (const Invitation& one : tool.invitations != nullptr
                                             ? tool.invitations(services().store)
                                             : std::vector<Invitation>()) {
                const wxString label = to_wx(one.label + "\n" + one.note);
                if (place == invitations_->GetItemCount()) {
                    auto* button = new wxButton(panel(), wxID_ANY, label, wxDefaultPosition,
                                                text_size(panel(), {columns, 3}));
                    button->Bind(wxEVT_BUTTON, [this, &tool, one](wxCommandEvent&) {
                        shell_.open_and_run(window_of(tool), one.commands);
                    });
                    invitations_->Add(button, wxSizerFlags().Expand());
                }
                if (wxWindow* button = invitations_->GetItem(place++)->GetWindow();
                    button->GetLabel() != label) {
                    button->SetLabel(label);
                }
            }
        }
    }

    static constexpr int columns = 25;
    Shell& shell_;
    wxSizer* invitations_ = new wxGridSizer(1, 0, 0, FromDIP(margin));
};

} // namespace

wxFrame* make_home_frame(Shell& shell, const WindowText& text) {
    return new HomeFrame(shell, text);
}

} // namespace parlor
