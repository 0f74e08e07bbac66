#include "view/gui/shell/tool_frame.h"

namespace parlor {
namespace {

class GameFrame final : public ToolFrame {
public:
    explicit GameFrame(const Services& services) : ToolFrame(services, WindowId::game) {
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(make_button(GameCommand::start));
        set_content(content, {400, 300});
    }
};

} // namespace

wxFrame* make_game_frame(const Services& services) {
    return new GameFrame(services);
}

} // namespace parlor
