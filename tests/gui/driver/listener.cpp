#include "tests/gui/driver/listener.h"

#include <csignal>
#include <fstream>
#include <sstream>

namespace parlor::test {
namespace {

std::string set_by_script(const char* variable) {
    const char* value = std::getenv(variable);
    if (value == nullptr) {
        throw std::runtime_error("run this suite through tests/gui/orca.sh");
    }
    return value;
}

std::filesystem::path speech_log() {
    return set_by_script("PARLOR_SPEECH_LOG");
}

/// One utterance a line. Orca's lines end in the voice's settings, and Wine's reader's do not.
std::string speech_in(std::istream&& log) {
    constexpr std::string_view mark = "SPEECH OUTPUT: '";
    std::string said;
    bool speaking = false;
    for (std::string line; std::getline(log, line);) {
        const std::size_t start = line.find(mark);
        // Orca indents the later lines of an utterance.
        speaking = start != std::string::npos || (speaking && line.starts_with(' '));
        if (speaking) {
            said += line.substr(start != std::string::npos ? start + mark.size() : 0) + '\n';
        }
    }
    return said;
}

} // namespace

Listener::Listener() : log_start_(under_wine() ? 0 : std::filesystem::file_size(speech_log())) {}

App::Answer Listener::hears(App& app, const std::string& words) {
    App::Answer answer = app.wait_for([&] {
        const std::size_t found = all_said(app).find(words, heard_);
        heard_ = found != std::string::npos ? found + words.size() : heard_;
        return found != std::string::npos;
    });
    if (!answer) {
        answer.message() << "\nnot said: " << words << "\nsaid:\n" << all_said(app);
    }
    return answer;
}

App::Answer Listener::hears_focus_on(App& app, const std::string& name) {
    if (!under_wine()) {
        return hears(app, name);
    }
    return app.eventually([&](const Window& window) {
        return std::ranges::any_of(window.controls, [&](const Control& control) {
            return control.focused && control.name.starts_with(name);
        });
    });
}

std::size_t Listener::times_said(const App& app, const std::string& words) const {
    const std::string said = all_said(app);
    BOOST_TEST_INFO("said:\n" << said);
    std::size_t count = 0;
    for (auto at = said.find(words); at != std::string::npos; at = said.find(words, at + 1)) {
        ++count;
    }
    return count;
}

void Listener::fall_behind(const std::function<void()>& meanwhile) {
    const int orca = std::stoi(set_by_script("PARLOR_SPEECH_PID"));
    ::kill(orca, SIGSTOP);
    BOOST_CHECK_NO_THROW(meanwhile());
    ::kill(orca, SIGCONT);
}

std::string Listener::all_said(const App& app) const {
    if (under_wine()) {
        return speech_in(std::istringstream(app.errors()));
    }
    std::ifstream log(speech_log());
    log.seekg(static_cast<std::streamoff>(log_start_));
    return speech_in(std::move(log));
}

} // namespace parlor::test
