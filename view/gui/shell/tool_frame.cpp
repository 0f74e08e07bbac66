#include "view/gui/shell/tool_frame.h"

#include "controller/shell/command_table.h"
#include "view/gui/platform/platform.h"
#include "view/gui/shell/art.h"
#include "view/gui/shell/help_dialogs.h"
#include "view/gui/shell/menu_bar.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/wx_text.h"

#include <wx/statusbr.h>

namespace parlor {

ToolFrame::ToolFrame(const Services& services, WindowId window)
    : wxFrame(nullptr, wxID_ANY, to_wx(text_of(window).title)), text_(text_of(window)),
      panel_(new wxPanel(this)), placement_(*this, services.store, window) {
    SetIcons(window_icons());
    SetMenuBar(make_menu_bar(text_.commands));
    set_accessible_name(CreateStatusBar(), "Status");
    for (std::size_t index = 0; index < text_.commands.size(); ++index) {
        Bind(
            wxEVT_MENU, [this, index](wxCommandEvent&) { run(text_.commands[index].id); },
            menu_item_id(index));
    }
    handle_shell_commands(services.navigator);
}

void ToolFrame::handle_shell_commands(Navigator& navigator) {
    on(ShellCommand::home, [&navigator] { navigator.open(WindowId::home); });
    on(ShellCommand::game, [&navigator] { navigator.open(WindowId::game); });
    on(ShellCommand::translator, [&navigator] { navigator.open(WindowId::translator); });
    on(ShellCommand::password, [&navigator] { navigator.open(WindowId::password); });
    on(ShellCommand::quit, [&navigator] { navigator.quit(); });
    on(ShellCommand::close, [this] { Close(); });
    on(ShellCommand::help, [this] { show_help(this, text_); });
    on(ShellCommand::shortcuts, [this] { show_shortcuts(this, text_); });
    on(ShellCommand::about, [this] { show_about(this); });
}

void ToolFrame::set_content(wxSizer* content, wxSize first_size) {
    panel_->SetSizer(finish_layout(panel_, content));
    const wxSize smallest = panel_->GetSizer()->GetMinSize();
    SetMinClientSize(smallest);
    first_size = FromDIP(first_size);
    first_size.IncTo(smallest);
    SetClientSize(first_size);
    placement_.restore();
    // The border counts in the smallest size, and GTK learns its width some time after showing it.
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        CallAfter([this] { // In the middle of a resize, GTK would not tell the window manager.
            if (!IsIconized()) {
                SetMinClientSize(panel_->GetSizer()->GetMinSize());
            }
        });
        event.Skip();
    });
}

void ToolFrame::refit() {
    if (wxSizer* sizer = panel_->GetSizer()) {
        grow_to_fit(*this, *sizer);
        panel_->Layout();
    }
}

const Command& ToolFrame::row(CommandId command) const {
    return text_.commands.at(index_of(command));
}

void ToolFrame::on(CommandId command, std::function<void()> handler) {
    handlers_[command] = std::move(handler);
}

wxButton* ToolFrame::make_button(CommandId command, wxWindow* parent) {
    const Command& texts = row(command);
    auto* button =
        new wxButton(parent ? parent : panel_, wxID_ANY,
                     to_wx(texts.button.empty() ? plain_label(texts.label) : texts.button));
    button->Bind(wxEVT_BUTTON, [this, command](wxCommandEvent&) { run(command); });
    buttons_.emplace(command, button);
    return button;
}

void ToolFrame::run(CommandId command) {
    if (GetMenuBar()->IsEnabled(menu_item_id(index_of(command)))) {
        handlers_.at(command)();
    }
}

void ToolFrame::enable(CommandId command, bool enabled) {
    GetMenuBar()->Enable(menu_item_id(index_of(command)), enabled);
    for (auto [button, end] = buttons_.equal_range(command); button != end; ++button) {
        button->second->Enable(enabled);
    }
}

void ToolFrame::check(CommandId command, bool checked) {
    GetMenuBar()->Check(menu_item_id(index_of(command)), checked);
}

void ToolFrame::set_status(const std::string& text) {
    SetStatusText(to_wx(text));
    // The bar is drawn by wxWidgets, so a screen reader has only its name to go by.
    set_accessible_name(GetStatusBar(), text.empty() ? "Status" : text);
}

std::size_t ToolFrame::index_of(CommandId command) const {
    const auto found = std::ranges::find(text_.commands, command, &Command::id);
    wxASSERT_MSG(found != text_.commands.end(), "the command has no row in this window's table");
    return static_cast<std::size_t>(found - text_.commands.begin());
}

} // namespace parlor
