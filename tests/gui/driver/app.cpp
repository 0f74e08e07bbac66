#include "tests/gui/driver/app.h"

#include <csignal>
#include <iterator>
#include <sstream>
#include <thread>

namespace parlor::test {
namespace {

bool lies_within(Bounds inner, Bounds outer) {
    return inner.x >= outer.x && inner.y >= outer.y &&
           inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

/// A window may be read in the middle of a change, when a control has lost its name or is to come.
bool is_met(const std::function<bool()>& condition) {
    try {
        return condition();
    } catch (const MissingControl&) {
        return false;
    }
}

void save_screenshot(const std::filesystem::path& file) {
    // Nothing tells when a theme's fades have ended. No test's result depends on this wait.
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
    std::filesystem::create_directories(file.parent_path());
    const Outcome outcome = run({"import", "-silent", "-screen", "-frame", "-window",
                                 xdotool({"getactivewindow"}), "-strip", file.string()});
    BOOST_CHECK_MESSAGE(outcome.exit_code == 0, outcome.errors);
}

} // namespace

bool under_wine() {
    return suite_argument(0).ends_with(".exe");
}

App::App(const Profile& profile, const std::vector<std::string>& arguments,
         const std::vector<std::string>& environment)
    : backend_((under_wine() ? make_wine_backend : make_gtk_backend)(suite_argument(0))),
      process_(backend_->start(profile.path(), arguments, environment)) {
    if (on_wayland()) {
        press("shift"); // No window has the focus until the desktop has a keyboard.
    }
    const bool opened = wait_for([this] { return window().active; }, 3 * patience_seconds);
    BOOST_REQUIRE_MESSAGE(opened, "no window opened. " << process_->errors());
}

App::~App() {
    const std::string errors = process_->errors();
    // GTK's Save dialog looks at its list 150 ms after its name has changed, even if it is gone.
    const bool too_late = errors.find("gtk_tree_selection_unselect_all") != std::string::npos;
    std::istringstream lines(errors);
    for (std::string line; std::getline(lines, line);) {
        const auto has = [&](const char* text) { return line.find(text) != std::string::npos; };
        const bool complains = has("WARNING") || has("CRITICAL") || has("assert");
        BOOST_CHECK_MESSAGE(!complains || (too_late && has("assertion 'GTK_IS_TREE_")), errors);
    }
}

void App::press(const std::string& keys) {
    std::istringstream stream(keys);
    keyboard().press({std::istream_iterator<std::string>(stream), {}});
}

void App::press_while_busy(const std::string& keys) {
    // Under Wine this stops only the reader that started the program.
    ::kill(process_->id(), SIGSTOP);
    press(keys);
    ::kill(process_->id(), SIGCONT);
}

void App::hold(const std::string& key) {
    keyboard().hold(key);
}

void App::release(const std::string& key) {
    keyboard().release(key);
}

void App::type(const std::string& text) {
    keyboard().type(text);
}

void App::paste(const std::string& text) {
    put_on_clipboard(text);
    press("ctrl+v");
}

void App::put_on_clipboard(const std::string& text) {
    clipboard_owner_ = std::make_unique<Process>(
        std::vector<std::string>{"xclip", "-quiet", "-selection", "clipboard"});
    clipboard_owner_->write(text);
    clipboard_owner_->close_input();
    BOOST_REQUIRE(clipboard_holds(text));
}

void App::click(const std::string& name, double across, double down) {
    Bounds area;
    BOOST_REQUIRE(control_is(name, [&](const Control& control) {
        area = control.bounds;
        return control.enabled;
    }));
    const char* scale_text = std::getenv("GDK_SCALE");
    const int scale = scale_text != nullptr && !under_wine() ? std::stoi(scale_text) : 1;
    xdotool({"mousemove", std::to_string(scale * (area.x + static_cast<int>(area.width * across))),
             std::to_string(scale * (area.y + static_cast<int>(area.height * down))), "click",
             "1"});
}

void App::choose(const std::string& title, const std::filesystem::path& path) {
    BOOST_REQUIRE(is_active(title));
    press("ctrl+a");
    type(native_path(path));
    press("Return");
}

void App::kill() {
    process_->kill();
}

App::Answer App::is_active(const std::string& title) {
    return eventually([&](const Window& window) { return window.title == title; });
}

App::Answer App::has_windows(std::size_t count) {
    return wait_for([&] { return backend_->read().size() == count; });
}

App::Answer App::shows(const std::string& text) {
    return eventually([&](const Window& window) { return window.shows(text); });
}

App::Answer App::lacks(const std::string& text) {
    return eventually([&](const Window& window) { return !window.shows(text); });
}

App::Answer App::holds(const std::string& name, const std::string& text) {
    return control_is(name, [&](const Control& control) { return control.text == text; });
}

App::Answer App::enabled(const std::string& name) {
    return control_is(name, [](const Control& control) { return control.enabled; });
}

App::Answer App::disabled(const std::string& name) {
    return control_is(name, [](const Control& control) { return !control.enabled; });
}

App::Answer App::focused(const std::string& name) {
    return control_is(name, [](const Control& control) { return control.focused; });
}

App::Answer App::eventually(const std::function<bool(const Window&)>& condition) {
    return wait_for([&] {
        const Window active = window();
        return active.active && condition(active);
    });
}

App::Answer App::clipboard_holds(const std::string& text) {
    Answer answer = wait_for([&] { return clipboard() == text; });
    if (!answer) {
        answer.message() << "\nclipboard: " << clipboard().substr(0, 300);
    }
    return answer;
}

App::Answer App::exits() {
    return wait_for([this] { return !process_->is_running() && process_->wait() == 0; });
}

Window App::window() {
    for (Window& window : backend_->read()) {
        if (window.active) {
            return std::move(window);
        }
    }
    return {};
}

std::string App::clipboard(const std::string& format) {
    return run({"timeout", "5", "xclip", "-out", "-selection", "clipboard", "-target", format})
        .output;
}

std::string App::native_path(const std::filesystem::path& path) {
    return backend_->native_path(path);
}

void App::inspect(const std::string& state) {
    BOOST_TEST_CONTEXT(state) {
        std::string fault;
        const Answer sound = eventually([&](const Window& window) {
            for (const Control& control : window.controls) {
                if (control.role == Role::item ||
                    (control.role == Role::label && control.name.empty())) {
                    continue;
                }
                if (control.name.empty() || !lies_within(control.bounds, window.bounds)) {
                    fault = control.name.empty() ? "a control has no name"
                                                 : "the window cuts off " + control.name;
                    return false;
                }
            }
            return true;
        });
        BOOST_TEST_INFO(fault);
        BOOST_TEST(sound);
    }
    if (const char* folder = std::getenv("PARLOR_SCREENSHOTS")) {
        save_screenshot(std::filesystem::path(folder) / (state + ".png"));
    }
}

App::Answer App::wait_for(const std::function<bool()>& condition, int seconds) {
    // After one failure the rest are likely to fail too, and should do so quickly.
    const auto deadline =
        std::chrono::steady_clock::now() + std::chrono::seconds(has_failed_ ? 2 : seconds);
    while (!is_met(condition)) {
        if (std::chrono::steady_clock::now() > deadline) {
            Answer failure(false);
            if (!std::exchange(has_failed_, true)) {
                failure.message() << describe(backend_->read()) << "\n" << process_->errors();
            }
            return failure;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
    return true;
}

App::Answer App::control_is(const std::string& name,
                            const std::function<bool(const Control&)>& condition) {
    return eventually([&](const Window& window) { return condition(window.control(name)); });
}

} // namespace parlor::test
