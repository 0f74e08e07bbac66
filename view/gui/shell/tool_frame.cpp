#include "view/gui/shell/tool_frame.h"

#include "controller/shell/language_choice.h"
#include "controller/shell/words.h"
#include "view/gui/platform/platform.h"
#include "view/gui/shell/help_dialogs.h"
#include "view/gui/shell/menu_bar.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/label_text.h"
#include "view/gui/widgets/drawing/art.h"

#include <utility>
#include <wx/accel.h>
#include <wx/statusbr.h>

namespace parlor {

ToolFrame::ToolFrame(Shell& shell, const WindowText& text)
    : wxFrame(nullptr, wxID_ANY, to_wx(text.title)), shell_(shell), text_(text),
      panel_(new wxPanel(this)), placement_(*this, services().store, text.word) {
    CallAfter([this] { SetIcons(window_icons()); });
    SetMenuBar(new MenuBar(text_.commands));
    set_accessible_name(CreateStatusBar(), shell_words::status);
    for (std::size_t index = 0; index < text_.commands.size(); ++index) {
        Bind(
            wxEVT_MENU, [this, index](wxCommandEvent&) { run(text_.commands[index].id); },
            menu_item_id(index));
    }
    // Another window may have changed the choice.
    Bind(wxEVT_MENU_OPEN, [this](wxMenuEvent& event) {
        static_cast<MenuBar*>(GetMenuBar())->check(chosen_language(services().store));
        event.Skip();
    });
    const int first = first_listed_id(text_.commands);
    Bind(
        wxEVT_MENU,
        [this, first](wxCommandEvent& event) {
            run(static_cast<ListedItem>(event.GetId() - first));
        },
        first, first + static_cast<int>(MenuList::longest));
}

void ToolFrame::run(CommandId command) {
    if (is_closing(*this)) {
        return;
    }
    if (const auto window = command.as<OpenWindow>()) {
        shell_.open(*window);
    } else if (const auto of_shell = command.as<ShellCommand>()) {
        run_in_shell(*of_shell);
    } else if (const auto language = command.as<LanguageChoice>()) {
        choose_language(*language, services().store, prompts_);
    } else {
        forward(command);
    }
    if (const auto next = std::exchange(after_dialog_, std::nullopt)) {
        CallAfter([this, next] { run(*next); });
    }
}

void ToolFrame::run_in_shell(ShellCommand command) {
    switch (command) {
    case ShellCommand::close:
        return static_cast<void>(Close());
    case ShellCommand::quit:
        return shell_.quit();
    case ShellCommand::help:
        return show_help(this, text_, shell_.picture_for(text_), help_topic());
    case ShellCommand::shortcuts:
        return show_shortcuts(this, text_);
    case ShellCommand::about:
        return show_about(this);
    }
}

bool ToolFrame::run_after_dialog(const wxKeyEvent& key) {
    for (const CommandRow& command : text_.commands) {
        wxAcceleratorEntry shortcut;
        if ((command.id.as<OpenWindow>() || command.id == ShellCommand::quit) &&
            shortcut.FromString(to_wx(command.shortcut)) && key.GetModifiers() == wxMOD_CONTROL &&
            key.GetKeyCode() == shortcut.GetKeyCode()) {
            after_dialog_ = command.id;
            return true;
        }
    }
    return false;
}

void ToolFrame::set_content(wxSizer* content, wxSize first_size) {
    panel_->SetSizer(finish_layout(panel_, content));
    const wxSize smallest = panel_->GetSizer()->GetMinSize();
    SetMinClientSize(smallest);
    first_size = FromDIP(first_size);
    first_size.IncTo(smallest);
    SetClientSize(first_size);
    placement_.restore();
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
        if (is_closing(*this)) {
            return;
        }
        if (event.CanVeto() && !agreed_to_close_ && !may_close()) {
            return event.Veto();
        }
        closing(event.CanVeto());
        event.Skip();
    });
    // The border counts in the smallest size, and GTK learns its width some time after showing it.
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        CallAfter([this] { // In the middle of a resize, GTK would not tell the window manager.
            if (!IsIconized()) {
                SetMinClientSize(panel_->GetSizer()->GetMinSize());
            }
            wipe_traces(panel_);
        });
        event.Skip();
    });
}

void ToolFrame::close_as_agreed() {
    agreed_to_close_ = true;
    Close();
}

void ToolFrame::refit() {
    if (wxSizer* sizer = panel_->GetSizer()) {
        grow_to_fit(*this, *sizer);
        lay_out_again(panel_);
    }
}

const CommandRow& ToolFrame::row(CommandId command) const {
    const auto found = std::ranges::find(text_.commands, command, &CommandRow::id);
    return text_.commands.at(static_cast<std::size_t>(found - text_.commands.begin()));
}

wxButton* ToolFrame::make_button(CommandId command) {
    const CommandRow& texts = row(command);
    return bind_to(command, new wxButton(panel_, wxID_ANY,
                                         to_wx(texts.button.empty() ? plain_label(texts.label)
                                                                    : texts.button)));
}

wxButton* ToolFrame::make_menu_button(std::string_view label, std::vector<CommandId> commands) {
    auto* button = new wxButton(panel_, wxID_ANY, to_wx(label));
    button->Bind(wxEVT_BUTTON, [this, button, offered = std::move(commands)](wxCommandEvent&) {
        wxMenu menu;
        for (const CommandId command : offered) {
            const CommandRow& texts = row(command);
            if (texts.after_separator) {
                menu.AppendSeparator();
            }
            menu.Append(menu_item_id(static_cast<std::size_t>(&texts - text_.commands.data())),
                        menu_text(texts), to_wx(texts.help));
        }
        // The command runs once the menu is gone, since it may open a dialog.
        const int id = button->GetPopupMenuSelectionFromUser(menu, 0, button->GetSize().y);
        if (id != wxID_NONE) {
            run(text_.commands.at(static_cast<std::size_t>(id - menu_item_id(0))).id);
        }
    });
    return button;
}

wxCheckBox* ToolFrame::make_check_box(CommandId command) {
    return bind_to(command, new wxCheckBox(panel_, wxID_ANY, to_wx(row(command).button)));
}

void ToolFrame::show_commands(const CommandStates& states) {
    show_on_controls(states);
    static_cast<MenuBar*>(GetMenuBar())->show(states);
}

void ToolFrame::show_status(const std::string& text) {
    SetStatusText(to_wx_label(text));
    // The bar is drawn by wxWidgets, so a screen reader has only its name to go by.
    set_accessible_name(GetStatusBar(), text.empty() ? shell_words::status() : text);
}

} // namespace parlor
