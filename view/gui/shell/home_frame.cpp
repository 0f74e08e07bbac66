#include "controller/shell/words.h"
#include "view/gui/shell/tool_frame.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/drawing/art.h"

namespace parlor {
namespace {

class HomeFrame final : public ToolFrame {
public:
    HomeFrame(Shell& shell, const WindowText& text) : ToolFrame(shell, text) {
        auto* columns = new wxGridSizer(1, 0, 0, FromDIP(margin));
        int place = 0;
        for (const Tool& tool : shell.tools()) {
            columns->Add(make_column(static_cast<OpenWindow>(++place), tool.picture),
                         wxSizerFlags().Expand());
        }
        panel()->GetChildren().front()->SetFocus();
        show_status(shell_words::choose_a_tool);
        set_content(columns, {200 * place, 230});
    }

private:
    wxSizer* make_column(OpenWindow command, std::string_view picture) {
        wxButton* button = make_button(command);
        button->SetBitmap(picture_of(picture, 112), wxTOP);
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(button, wxSizerFlags(1).Expand());
        column->Add(make_label(panel(), row(command).shortcut),
                    wxSizerFlags().CentreHorizontal().Border(wxTOP, FromDIP(gap)));
        return column;
    }
};

} // namespace

wxFrame* make_home_frame(Shell& shell, const WindowText& text) {
    return new HomeFrame(shell, text);
}

} // namespace parlor
