#include "tests/gui/driver/backend.h"
#include "tests/gui/driver/wine/screen_text.h"

#include <algorithm>
#include <set>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace parlor::test {
namespace {

using Handles = std::set<std::uintptr_t>;

Handles handles_of(const Screen& screen) {
    Handles handles;
    for (const Window& window : screen) {
        handles.insert(window.handle);
    }
    return handles;
}

class WineBackend final : public Backend {
public:
    explicit WineBackend(std::filesystem::path program) : program_(std::move(program)) {}

    std::unique_ptr<Process> start(const std::filesystem::path& home,
                                   const std::vector<std::string>& arguments,
                                   std::vector<std::string> environment) override {
        const char* reader = std::getenv("PARLOR_SCREEN_READER");
        if (reader == nullptr) {
            throw std::runtime_error("run this suite through tests/gui/driver/wine/prefix.sh");
        }
        // Wine ignores case, so the program's "Parlor" is this folder once it exists.
        std::error_code blocked_by_the_test;
        std::filesystem::create_directory(home / "parlor", blocked_by_the_test);

        std::vector<std::string> command = {"wine", reader, native_path(home),
                                            native_path(program_)};
        command.insert(command.end(), arguments.begin(), arguments.end());
        auto process = std::make_unique<Process>(command, environment);
        reader_ = process.get();
        return process;
    }

    Screen read() override {
        Screen screen = ask("");
        if (const auto active = std::ranges::find(screen, true, &Window::active);
            active != screen.end()) {
            active->active = has_the_keyboard(active->title, handles_of(screen));
        }
        return screen;
    }

    /// Wine tells the window manager of no least size, so this is done from within Windows.
    void shrink() override { ask("shrink"); }

    std::string native_path(const std::filesystem::path& path) override {
        std::string text = "Z:" + std::filesystem::absolute(path).string();
        std::ranges::replace(text, '/', '\\');
        return text;
    }

private:
    Screen ask(const std::string& request) {
        if (!reader_->write(request + "\n")) {
            return {};
        }
        std::stringstream text;
        try {
            for (int lines = std::stoi(reader_->read_line()); lines > 0; --lines) {
                text << reader_->read_line() << '\n';
            }
        } catch (const std::runtime_error&) {
            return {}; // The program has ended, and the reader with it.
        }
        return read_screen(text);
    }

    /// When a program raises one of its windows, Wine moves the keyboard there but does not tell
    /// the window manager. Clicks and screenshots would go to the window that was in front before.
    static void follow_raise(const std::string& title) {
        run({"xdotool", "search", "--onlyvisible", "--name", "^" + title + "$", "windowactivate",
             "--sync"});
    }

    /// When a window opens or closes, Wine calls the next one active before the keys go there.
    bool has_the_keyboard(const std::string& title, const Handles& windows) {
        // A window may be active only in passing, between a dialog and the window that follows it.
        // Raising it would take the keyboard from that one.
        if (const auto seen = std::pair(title, windows);
            std::exchange(last_seen_, seen) != seen && windows != last_windows_) {
            return false;
        }
        if (windows != last_windows_ &&
            run({"xdotool", "getactivewindow", "getwindowname"}).output != title + '\n') {
            follow_raise(title);
            return false;
        }
        if (title != last_active_ && windows == last_windows_ && windows.size() > 1) {
            follow_raise(title);
        }
        last_active_ = title;
        // Wine can lose a key that comes before the program has seen its new window get the focus.
        // The program answers a reading, so one more reading waits for that.
        return std::exchange(last_windows_, windows) == windows;
    }

    std::filesystem::path program_;
    Process* reader_ = nullptr;
    std::pair<std::string, Handles> last_seen_;
    std::string last_active_;
    Handles last_windows_;
};

} // namespace

std::unique_ptr<Backend> make_wine_backend(const std::string& program) {
    return std::make_unique<WineBackend>(program);
}

} // namespace parlor::test
