#include "view/gui/shell/tool_frame.h"

namespace parlor {
namespace {

class TranslatorFrame final : public ToolFrame {
public:
    explicit TranslatorFrame(const Services& services) : ToolFrame(services, WindowId::translator) {
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(make_button(TranslatorCommand::translate));
        set_content(content, {400, 300});
    }
};

} // namespace

wxFrame* make_translator_frame(const Services& services) {
    return new TranslatorFrame(services);
}

} // namespace parlor
