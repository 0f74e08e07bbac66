#include "tests/gui/audit/audit_window.h"
#include "tests/gui/driver/drag_file.h"
#include "tests/support/range_server.h"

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

BOOST_AUTO_TEST_CASE(two_exports_are_checked_and_changed_in_two_sittings) {
    write_bytes(*this / "firefox.csv", "url,username,password\n"
                                       "https://recipes.example,annie,v7#Lq9!xTz2$wKe4\n"
                                       "https://www.shop.example,ann,monkey\n");
    RangeServer server;
    server.add("monkey", 912);
    const std::vector<std::string> both = {"audit", as_argument(file),
                                           as_argument(*this / "firefox.csv")};
    {
        App app(*this, both, {server.variable()});
        BOOST_REQUIRE(app.shows("8 of 10 accounts need a new password."));
        BOOST_TEST(app.shows("saved-logins.csv (10), firefox.csv (2)"));
        app.press("alt+b");
        BOOST_REQUIRE(app.is_active("Check for Breaches"));
        BOOST_TEST(server.take_requests() == "[]");
        app.press("alt+o");
        BOOST_REQUIRE(app.shows("seen 912 times"));
        BOOST_TEST(app.lacks("monkey"));
        inspect_on_x11(app, "audit");
        app.press("alt+p");
        BOOST_TEST(app.shows("Copied the old password"));
        BOOST_TEST((on_wayland() || app.clipboard_holds("monkey")));
        app.press("alt+n");
        BOOST_REQUIRE(app.is_active("Another New Password"));
        inspect_on_x11(app, "audit-another");
        app.press("Down Return");
        BOOST_REQUIRE(app.shows("Copied the new password"));
        app.press("ctrl+shift+h");
        BOOST_TEST(app.eventually([](const Window& now) {
            const std::string made = now.control("New password").text;
            return made.size() == 12 && (on_wayland() || App::clipboard() == made);
        }));
        inspect_on_x11(app, "audit-shown");
        app.press("alt+m");
        BOOST_TEST(has_selected(app, "bank.example (ann)"));
        BOOST_TEST(app.shows("1 of 8 done"));
        app.press("ctrl+q");
        for (const char* name : {"firefox.csv", "saved-logins.csv"}) {
            BOOST_REQUIRE(app.shows(name + std::string("\" is")));
            app.press("Return");
        }
        BOOST_REQUIRE(app.exits());
    }
    App app(*this, both);
    BOOST_REQUIRE(app.shows("1 of 8 done"));
    app.press("ctrl+shift+w");
    BOOST_REQUIRE(app.is_active("Remove an Export"));
    app.press("Down Return");
    BOOST_REQUIRE(app.shows("1 of 6 done"));
    for (int done = 2; done <= 6; ++done) {
        app.press("ctrl+shift+d");
        BOOST_TEST(app.shows(std::to_string(done) + " of 6 done"));
    }
    BOOST_TEST(app.shows("Now delete the exports"));
    inspect_on_x11(app, "audit-finished");
}

BOOST_AUTO_TEST_CASE(the_list_is_worked_through_by_keyboard) {
    App app(*this, with_file());
    BOOST_REQUIRE(app.shows(sample_summary));
    BOOST_TEST(app.shows("the same password opens shop.example (ann), forum.example"));
    app.press("ctrl+h");
    BOOST_TEST(app.holds("Old password", "monkey"));
    app.press("Down");
    BOOST_TEST(has_selected(app, "shop.example (ann)"));
    BOOST_TEST(app.lacks("monkey"));
    app.press("ctrl+g");
    BOOST_TEST(app.shows("Copied the new password"));
    app.press("ctrl+w");
    BOOST_REQUIRE(app.shows("not marked as done: shop.example (ann)."));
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
        app.press("shift+F5");
        BOOST_TEST(app.shows("3 accounts are listed."));
        app.press("F7");
        BOOST_TEST(app.shows("2 accounts are listed."));
        app.shrink();
        inspect_on_x11(app, "audit-small");
    }
}

/// A row's text is right as soon as it is asked for, so only the pixels show that it was drawn.
BOOST_AUTO_TEST_CASE(a_row_is_drawn_again_as_soon_as_it_is_marked_under_a_search) {
    App app(*this, with_file());
    BOOST_REQUIRE(app.shows(sample_summary));
    if (on_wayland()) { // which has no screenshots here
        return;
    }
    app.press("F5 ctrl+f");
    app.type("library");
    app.press("Return");
    BOOST_REQUIRE(app.shows("1 account is listed."));
    const Bounds table = app.window().control("Accounts").bounds;
    const auto has_green = [&] {
        const Pixels pixels = pixels_in(table, "rgb");
        const Pixels green_of_done = {0x1b, 0x6e, 0x43};
        return std::search(pixels.begin(), pixels.end(), green_of_done.begin(),
                           green_of_done.end()) != pixels.end();
    };
    BOOST_TEST(app.wait_for([&] { return !has_green(); }));
    app.press("ctrl+shift+d");
    BOOST_TEST(app.wait_for(has_green));
    app.inspect("audit-done");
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
    BOOST_TEST(app.wait_for([&] { return read_bytes(log) == "https://mail.example/\n"; }));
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
        BOOST_TEST(bytes.find("monkey") == std::string::npos, item.path());
        BOOST_TEST((bytes.find("saved-logins") == std::string::npos ||
                    item.path().filename() == "report.csv"),
                   item.path());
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
    BOOST_REQUIRE(app.shows("damaged or incomplete archive"));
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
        drag_file(app, file, target, "saved-logins.csv (" + std::to_string(count) + ")");
    }
}

BOOST_AUTO_TEST_SUITE_END()
