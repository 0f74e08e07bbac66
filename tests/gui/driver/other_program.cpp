#include "tests/gui/driver/other_program.h"

#include <algorithm>

namespace parlor::test {

OtherProgram::OtherProgram(App& parlor, int gtk_version)
    : parlor_(parlor),
      process_({"/usr/bin/python3", OTHER_PROGRAM, std::to_string(gtk_version)},
               {"GSK_RENDERER=cairo", "GDK_DEBUG=gl-disable", "GTK_A11Y=none", "NO_AT_BRIDGE=1"}) {}

void OtherProgram::copy(const std::string& text) {
    enter(text);
    parlor_.press("ctrl+a ctrl+c");
    BOOST_REQUIRE(parlor_.wait_for([&] { return paste() == text; }));
    leave();
}

void OtherProgram::enter(const std::string& text) {
    ask("show " + text);
    in_front_ = true;
}

void OtherProgram::leave() {
    ask("close");
    in_front_ = false;
    BOOST_REQUIRE(
        parlor_.wait_for([&] { return !parlor_.is_running() || parlor_.window().active; }));
}

std::string OtherProgram::read(const std::string& what) {
    if (in_front_) {
        return ask(what);
    }
    enter();
    std::string text = ask(what);
    leave();
    return text;
}

std::string OtherProgram::ask(std::string request) {
    std::ranges::replace(request, '\n', '\v');
    process_.write(request + "\n");
    std::string reply = process_.read_line();
    std::ranges::replace(reply, '\v', '\n');
    return reply;
}

} // namespace parlor::test
