#include "view/gui/shell/tool_frame.h"

namespace parlor {
namespace {

class PasswordFrame final : public ToolFrame {
public:
    explicit PasswordFrame(const Services& services) : ToolFrame(services, WindowId::password) {
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(make_button(PasswordCommand::check));
        set_content(content, {400, 300});
    }
};

} // namespace

wxFrame* make_password_frame(const Services& services) {
    return new PasswordFrame(services);
}

} // namespace parlor
