#include "model/storage/settings_file.h"

#include <boost/test/unit_test.hpp>

#include <random>

using namespace parlor;
using namespace std::string_literals;

BOOST_AUTO_TEST_SUITE(settings_file)

std::string random_text(std::mt19937& random, const std::vector<std::string>& pieces, int most) {
    std::string text;
    for (auto count = random() % static_cast<unsigned>(most); count > 0; --count) {
        text += pieces.at(random() % pieces.size());
    }
    return text;
}

BOOST_AUTO_TEST_CASE(a_file_reads_the_same_however_an_editor_saved_it) {
    for (const std::string& bytes :
         {"[a]\nb=é\n"s, "[a] \nb=é \t\n"s, "\xEF\xBB\xBF[a]\r\nb=é"s, "; note\r [A] \r\r B = é\r"s,
          "\xFF\xFE[\0a\0]\0\n\0b\0=\0\xE9\0"s, "\xFE\xFF\0[\0a\0]\0\n\0b\0=\0\xE9"s}) {
        const SettingsFile file = parse_settings(bytes);
        BOOST_TEST(!file.damaged);
        BOOST_TEST(file.settings.text("a/b").value_or("") == "é");
    }
}

BOOST_AUTO_TEST_CASE(a_bad_byte_garbles_no_other_line) {
    for (const std::string mark : {"", "\xEF\xBB\xBF"}) {
        const SettingsFile file = parse_settings(mark + "a=Zoë\nb=\xFF\nc=Zoë\n");
        BOOST_TEST(file.damaged);
        BOOST_TEST((file.settings.text("a") == "Zoë" && file.settings.text("c") == "Zoë"));
    }
}

BOOST_AUTO_TEST_CASE(a_heading_that_comes_twice_is_one_group) {
    const SettingsFile file = parse_settings("[a]\nx=1\n[b]\ny=2\n[A]\nz=3\n");
    BOOST_TEST(!file.damaged);
    BOOST_TEST((file.settings.number("a/x") == 1 && file.settings.number("a/z") == 3));
}

/// Its length would be paid for again by each of its keys.
BOOST_AUTO_TEST_CASE(an_endless_heading_is_damage) {
    const SettingsFile file = parse_settings("[" + std::string(2000, 'g') + "]\nx=1\n[a]\ny=2\n");
    BOOST_TEST((file.damaged && file.settings.all().size() == 1));
}

/// Seeded: a value is text, whatever it looks like to an INI parser.
BOOST_AUTO_TEST_CASE(any_value_reads_back_as_it_was_written) {
    std::mt19937 random(4);
    for (int trial = 0; trial < 2000; ++trial) {
        SettingsFile file;
        for (const char* key : {"top", "group/key", "group/inner/key"}) {
            file.settings.set_text(
                key, random_text(random, {"a", " ",     "\t",  "\n",     "\r",     "\"",    "\\",
                                          "n", "$HOME", "%X%", "=",      "[",      "]",     ";",
                                          "#", "é",     "😀",   "\u00A0", "\u2003", "\u2028"},
                                 8));
        }
        const SettingsFile again = parse_settings(print_settings(file));
        BOOST_REQUIRE_MESSAGE(!again.damaged && again.settings == file.settings,
                              print_settings(file));
    }
}

/// Seeded: what is salvaged from any bytes is saved as a sound file that holds all of it.
BOOST_AUTO_TEST_CASE(any_damage_is_mended_in_one_pass) {
    std::mt19937 random(5);
    for (int trial = 0; trial < 2000; ++trial) {
        const std::string bytes =
            random_text(random,
                        {"[g]\n", "k=v\n", "K", "[", "]", "/", "..", "=", "\n", "\\", "\"", "!",
                         " ", ";", "\xFF", "\0"s, "é", "É"},
                        16);
        const SettingsFile salvaged = parse_settings(bytes);
        const SettingsFile again = parse_settings(print_settings(salvaged));
        BOOST_REQUIRE_MESSAGE(!again.damaged && again.settings == salvaged.settings, bytes);
    }
}

BOOST_AUTO_TEST_SUITE_END()
