#pragma once

#include "controller/shell/sound_player.h"
#include "view/gui/platform/keys.h"

#include <wx/textctrl.h>

#include <filesystem>
#include <memory>
#include <string>

// What wxWidgets 3.2 does not do alike on GTK and on Windows.
namespace parlor {

#ifdef _WIN32
inline constexpr bool is_windows = true;
#else
inline constexpr bool is_windows = false;
#endif

/// Lets another core read the fonts while the toolkit starts.
void start_loading_fonts();
/// For Open, Print and the like, as far as the system has that language. `code` is such as "de".
void set_language_of_system_dialogs(const std::string& code);

/// Call it once, before any window is made.
void prepare_platform();

[[nodiscard]] std::filesystem::path settings_folder();
/// Where the sounds and the notices are. It is found from the program's own place, so an
/// installation can be moved.
[[nodiscard]] std::filesystem::path data_folder();

/// What a screen reader calls the control. wxWindow::SetName does not do this.
void set_accessible_name(wxWindow* control, const std::string& name);
/// Has a screen reader say the text once, without moving the focus. Any control of the window will
/// do. On GTK it waits until that window is active.
void announce(wxWindow* control, const std::string& text);

/// For the end of a job, when the user may be elsewhere: wxWindow::SetFocus would take the keyboard
/// from the window that they are typing in.
void focus_without_raising(wxWindow* control);

/// Makes Alt and a label's mnemonic focus the control made just after that label.
void link_label_mnemonics(wxWindow* window);

/// Tells screen readers that the bar is no progress bar.
void mark_as_level(wxWindow* gauge);
/// Call it when the value has changed.
void redraw_gauge(wxWindow* gauge);

/// On Windows, controls that move past each other or are hidden leave traces.
void wipe_traces(wxWindow* window);
/// GTK would show the bar of a scrolled window only while it is in use.
void never_fade_scroll_bar(wxWindow* window);

/// Keeps the text of a multi-line box `gap` DIP off its border.
void pad_text_box(wxTextCtrl* box, int gap);

[[nodiscard]] std::unique_ptr<SoundPlayer> make_sound_player(std::filesystem::path folder);

} // namespace parlor
