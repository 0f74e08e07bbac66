#include "view/gui/shell/art.h"
#include "view/gui/shell/tool_frame.h"
#include "view/gui/widgets/controls.h"

namespace parlor {
namespace {

class HomeFrame final : public ToolFrame {
public:
    explicit HomeFrame(const Services& services) : ToolFrame(services, WindowId::home) {
        auto* tools = new wxGridSizer(1, 0, 0, FromDIP(margin));
        add_tool(tools, ShellCommand::game, Picture::game)->SetFocus();
        add_tool(tools, ShellCommand::translator, Picture::translator);
        add_tool(tools, ShellCommand::password, Picture::password);
        set_status("Choose a tool. F1 gives help in any window.");
        set_content(tools, {600, 230});
    }

private:
    wxButton* add_tool(wxSizer* tools, ShellCommand command, Picture picture) {
        wxButton* button = make_button(command);
        button->SetBitmap(picture_of(picture, 112), wxTOP);
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(button, wxSizerFlags(1).Expand());
        column->Add(make_label(panel(), row(command).shortcut),
                    wxSizerFlags().CentreHorizontal().Border(wxTOP, FromDIP(gap)));
        tools->Add(column, wxSizerFlags().Expand());
        return button;
    }
};

} // namespace

wxFrame* make_home_frame(const Services& services) {
    return new HomeFrame(services);
}

} // namespace parlor
