#pragma once

#include "tests/gui/driver/backend.h"
#include "tests/gui/driver/keyboard.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>

#include <functional>

namespace parlor::test {

/// A user's settings, which outlive a run of the program.
class Profile : public ScratchFolder {
public:
    [[nodiscard]] std::filesystem::path settings_file() const {
        return *this / "parlor/parlor.ini";
    }
};

/// True when the suite drives parlor.exe.
[[nodiscard]] bool under_wine();
/// Marks a case that is skipped under Wine.
inline const auto linux_only = boost::unit_test::precondition([](auto) { return !under_wine(); });

/// A running Parlor, driven by real key presses.
///
/// Each question is about the active window, and waits until it is true or time runs out; a
/// failure lists what was on screen. So to test that a key did nothing, first wait for something
/// that a later key does. A condition that asks for a missing control is not yet true.
///
/// On Wayland there is no mouse, and OtherProgram takes the place of the clipboard's calls.
class App {
public:
    using Answer = boost::test_tools::assertion_result;

    /// Starts the program and waits for a window.
    explicit App(const Profile& profile, const std::vector<std::string>& arguments = {},
                 const std::vector<std::string>& environment = {});
    /// Kills it, and fails the test if GTK printed a warning.
    ~App();

    /// Keys as xdotool names them, with spaces between: "alt+s Return".
    void press(const std::string& keys);
    /// Stops the program meanwhile, so that it finds all the keys waiting, as a busy one would.
    void press_while_busy(const std::string& keys);
    void hold(const std::string& key);
    void release(const std::string& key);
    /// ASCII only; `paste` takes any text.
    void type(const std::string& text);
    void paste(const std::string& text);
    /// In its middle, or at those shares of its width and height.
    void click(const std::string& name, double across = 0.5, double down = 0.5);
    /// Answers the system's file or folder dialog with this title.
    void choose(const std::string& title, const std::filesystem::path& path);
    /// Makes the active window as small as it lets itself be.
    void shrink() { backend_->shrink(); }
    void kill();

    [[nodiscard]] Answer is_active(const std::string& title);
    [[nodiscard]] Answer has_windows(std::size_t count);
    [[nodiscard]] Answer shows(const std::string& text);
    [[nodiscard]] Answer lacks(const std::string& text);
    [[nodiscard]] Answer holds(const std::string& name, const std::string& text);
    [[nodiscard]] Answer enabled(const std::string& name);
    [[nodiscard]] Answer disabled(const std::string& name);
    [[nodiscard]] Answer focused(const std::string& name);
    [[nodiscard]] Answer eventually(const std::function<bool(const Window&)>& condition);
    [[nodiscard]] Answer clipboard_holds(const std::string& text);
    /// True once it has ended by itself with exit code 0.
    [[nodiscard]] Answer exits();

    /// For a condition that is not about the active window.
    [[nodiscard]] Answer wait_for(const std::function<bool()>& condition,
                                  int seconds = patience_seconds);

    [[nodiscard]] bool is_running() { return process_->is_running(); }
    /// All that it has written to standard error.
    [[nodiscard]] std::string errors() const { return process_->errors(); }
    /// The active window as it is now.
    [[nodiscard]] Window window();
    /// What is on the clipboard now, in the given X11 format.
    [[nodiscard]] static std::string clipboard(const std::string& format = "UTF8_STRING");
    void put_on_clipboard(const std::string& text);
    [[nodiscard]] std::string native_path(const std::filesystem::path& path);

    /// Fails the test if a control of the active window has no accessible name or sticks out of it.
    /// Saves `state`.png too, if PARLOR_SCREENSHOTS names a folder.
    void inspect(const std::string& state);

private:
    static constexpr int patience_seconds = 20;

    Answer control_is(const std::string& name,
                      const std::function<bool(const Control&)>& condition);

    std::unique_ptr<Backend> backend_;
    std::unique_ptr<Process> process_;
    std::unique_ptr<Process> clipboard_owner_;
    bool has_failed_ = false;
};

} // namespace parlor::test
