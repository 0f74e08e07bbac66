#include "tests/gui/audit/audit_window.h"
#include "tests/gui/driver/drag_file.h"

#include <utility>

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(audit_window, Exporter)

/// Under Mutter there are no screenshots, and GTK's own title bar has a picture with no name.
void inspect_on_x11(App& app, const std::string& state) {
    if (!on_wayland()) {
        app.inspect(state);
    }
}

App::Answer has_selected(App& app, const std::string& account) {
    return app.eventually([&](const Window& window) { return window.has(account); });
}

BOOST_AUTO_TEST_CASE(it_opens_empty_and_says_how_to_export) {
    App app(*this);
    app.press("ctrl+4");
    BOOST_REQUIRE(app.is_active(audit_title));
    BOOST_TEST(app.shows("KeePassXC: Database > Export"));
    BOOST_TEST(app.focused("Open an Export…"));
    inspect_on_x11(app, "audit-empty");
    app.press("ctrl+w");
    BOOST_TEST(app.is_active("Parlor"));
}

BOOST_AUTO_TEST_CASE(the_list_is_worked_through_by_keyboard) {
    App app(*this, with_file());
    BOOST_REQUIRE(app.shows(sample_summary));
    BOOST_TEST(app.shows("the same password opens mail.example (ann@mail.example), forum.example"));
    BOOST_TEST(app.lacks("monkey"));
    inspect_on_x11(app, "audit");
    app.press("ctrl+h");
    BOOST_TEST(app.holds("Password", "monkey"));
    app.press("Down");
    BOOST_TEST(has_selected(app, "mail.example (ann@mail.example)"));
    BOOST_TEST(app.lacks("monkey"));
    app.press("ctrl+g");
    BOOST_TEST(app.shows("Copied a new password"));
    if (!on_wayland()) {
        BOOST_TEST(app.wait_for([] { return App::clipboard().size() == 20; }));
    }
    app.press("ctrl+w");
    BOOST_REQUIRE(app.shows("not marked as done: mail.example (ann@mail.example)."));
    inspect_on_x11(app, "audit-unsaved");
    app.press("Return");
    BOOST_REQUIRE(app.is_active(audit_title));
    app.press("ctrl+shift+d");
    BOOST_TEST(app.shows("5 of 9 accounts"));
    BOOST_TEST(has_selected(app, "forum.example (annlee)"));
    app.press("Down");
    BOOST_TEST(app.shows("Similar: the password of"));
    // Mutter opens a menu only for the latest key event, so Alt stays down until the menu has
    // taken the keyboard, as a finger's would.
    app.hold("alt");
    app.press("e");
    BOOST_TEST(app.wait_for([&] { return !on_wayland() || !app.window().active; }));
    app.release("alt");
    app.press("o");
    BOOST_TEST(app.shows("3 of 7 accounts"));
    app.press("F9 ctrl+f");
    app.type("LIB");
    app.press("Return");
    BOOST_TEST(has_selected(app, "library.example (zoë)"));
    BOOST_TEST(app.shows("1 account is listed."));
    app.press("Escape F5 ctrl+shift+r");
    BOOST_TEST(app.shows("Set apart: a PIN"));
    if (!on_wayland()) {
        app.press("alt+v o s");
        BOOST_TEST(has_selected(app, "192.168.1.1 (admin)"));
        app.click("2 reused");
        BOOST_TEST(app.shows("2 accounts are listed."));
        app.shrink();
        inspect_on_x11(app, "audit-small");
    }
}

/// The browser is a script that writes down what it was given.
BOOST_AUTO_TEST_CASE(open_the_site_reaches_the_browser) {
    const std::filesystem::path browser = *this / "bin/xdg-open";
    const std::filesystem::path log = *this / "opened";
    write_bytes(log, "");
    write_bytes(browser, "#!/bin/sh\necho \"$@\" >>'" + log.string() + "'\n");
    permissions(browser, std::filesystem::perms::owner_all);
    write_bytes(*this / "applications/browser.desktop",
                "[Desktop Entry]\nType=Application\nName=Browser\nExec=" + browser.string() +
                    " %u\n");
    write_bytes(*this / "mimeapps.list",
                "[Default Applications]\nx-scheme-handler/https=browser.desktop\n");
    App app(*this, with_file(),
            {"PATH=" + browser.parent_path().string() + ":" + std::getenv("PATH")});
    BOOST_REQUIRE(app.shows(sample_summary));
    app.press("ctrl+shift+o");
    BOOST_TEST(app.wait_for([&] { return read_bytes(log) == "https://www.shop.example/\n"; }));
}

BOOST_AUTO_TEST_CASE(nothing_of_a_chosen_export_is_kept) {
    App app(*this, {"audit"});
    app.press("ctrl+o");
    app.choose("Open an Export", file);
    BOOST_REQUIRE(app.shows(sample_summary));
    app.press("ctrl+s");
    app.choose("Save Report", *this / "report.csv");
    BOOST_REQUIRE(app.shows("Saved \"report.csv\"."));
    BOOST_TEST(read_bytes(*this / "report.csv").find("shop.example") != std::string::npos);
    if (!under_wine()) { // The list of recent files works, so what it lacks below was kept from it.
        const auto recent = *this / "recently-used.xbel";
        BOOST_TEST(app.wait_for([&] {
            return exists(recent) && read_bytes(recent).find("report.csv") != std::string::npos;
        }));
    }
    app.press("ctrl+q");
    BOOST_REQUIRE(app.shows("is unencrypted"));
    inspect_on_x11(app, "audit-closing");
    app.press("Return");
    BOOST_REQUIRE(app.exits());

    BOOST_TEST(exists(file));
    for (const auto& item : std::filesystem::recursive_directory_iterator(path())) {
        const std::string bytes = item.is_regular_file() && item != file ? read_bytes(item) : "";
        for (const char* trace : {"saved-logins", "monkey"}) {
            BOOST_TEST(bytes.find(trace) == std::string::npos, item.path() << " holds " << trace);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_export_is_deleted_on_request) {
    const std::filesystem::path plain =
        std::exchange(file, path() / (under_wine() ? "é.csv" : "\xE9.csv"));
    rename(plain, file);
    App app(*this, with_file());
    BOOST_REQUIRE(app.shows(sample_summary));
    app.press("ctrl+w");
    BOOST_REQUIRE(app.shows("is unencrypted"));
    app.press("alt+d");
    BOOST_REQUIRE(app.exits());
    BOOST_TEST(!exists(file));
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_format_and_a_long_reading_can_be_cancelled) {
    write_bytes(file, "PK\3\4");
    App app(*this, with_file());
    BOOST_REQUIRE(app.shows("it is a ZIP archive"));
    inspect_on_x11(app, "audit-refusal");
    app.press("Return");
    BOOST_REQUIRE(app.is_active(audit_title));

    std::string rows = "password\n";
    for (int row = 0; row < 200'000; ++row) {
        rows += "correct horse battery staple and some more words " + std::to_string(row) + "\n";
    }
    write_bytes(file, rows);
    app.press("ctrl+o");
    app.choose("Open an Export", file);
    BOOST_REQUIRE(app.focused("Cancel"));
    inspect_on_x11(app, "audit-reading");
    app.press("Escape");
    BOOST_TEST(app.shows("Cancelled."));
    BOOST_TEST(app.focused("Open an Export…"));
}

BOOST_AUTO_TEST_CASE(an_export_can_be_dropped_anywhere_on_the_window) {
    App app(*this, {"audit"});
    BOOST_REQUIRE(app.is_active(audit_title));
    if (on_wayland()) { // which has no mouse here
        return;
    }
    drag_file(app, file, "How to export", sample_summary);
    for (std::string rows = "name,password\n";
         const char* target : {"Accounts", "Search", "Reasons"}) {
        write_bytes(file, rows += std::string(target) + ",monkey\n");
        const auto count = std::ranges::count(rows, '\n') - 1;
        drag_file(app, file, target, "All " + std::to_string(count));
    }
}

BOOST_AUTO_TEST_SUITE_END()
