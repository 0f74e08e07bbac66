#include "controller/audit/words.h"
#include "model/audit/reading/export.h"
#include "model/files/file_error.h"
#include "model/files/paths.h"
#include "model/text/unicode.h"
#include "tests/support/process.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>

#include <map>
#include <random>

using namespace parlor;
using namespace parlor::audit;

BOOST_AUTO_TEST_SUITE(reading)

Export fixture(const std::string& name) {
    return read_export(InputFile(path_from_utf8(test::suite_argument(0)) / name));
}

std::vector<std::string> passwords_of(const Export& read) {
    std::vector<std::string> passwords;
    std::ranges::transform(read.entries, std::back_inserter(passwords), &audit::Entry::password);
    return passwords;
}

std::string refusal_of(const std::string& bytes, const std::string& name = "x") {
    try {
        static_cast<void>(parse_export(bytes, name));
    } catch (const FileError& error) {
        return words::of_error(error);
    }
    return "it was read";
}

void check_refusal(const std::string& bytes, const std::string& part,
                   const std::string& name = "x") {
    const std::string refusal = refusal_of(bytes, name);
    BOOST_TEST(refusal.find(part) != std::string::npos, refusal << " lacks: " << part);
}

BOOST_AUTO_TEST_CASE(every_form_gives_the_same_entries) {
    const std::vector<std::string> passwords = {R"(a,b;"c"\d\)", " spaces at both ends ",
                                                "@pässword€&<>", "'=1+2"};
    const std::map<std::string, std::size_t> not_accounts = {
        {"1password.csv", 1}, {"bitwarden.csv", 1}, {"bitwarden.json", 2},  {"chrome.csv", 0},
        {"dashlane.csv", 0},  {"firefox.csv", 1},   {"keepass.csv", 0},     {"keepassxc.csv", 1},
        {"lastpass.csv", 2},  {"nordpass.csv", 3},  {"proton_pass.csv", 1}, {"roboform.csv", 0},
        {"safari.csv", 0}};
    for (const auto& [name, count] : not_accounts) {
        BOOST_TEST_INFO_SCOPE(name);
        const Export read = fixture(name);
        BOOST_TEST_REQUIRE(passwords_of(read) == passwords, boost::test_tools::per_element());
        BOOST_TEST(read.entries[0].addresses.at(0) == "https://www.shop.example/login");
        BOOST_TEST(read.entries[1].user == "ann@mail.example");
        BOOST_TEST(read.entries[2].user == "zoë");
        BOOST_TEST(read.entries[2].name == (name == "firefox.csv" ? "" : "Café"));
        BOOST_CHECK((read.remarks == Remarks{.without_password = 1, .not_accounts = count}));
    }
}

BOOST_AUTO_TEST_CASE(folders_and_further_addresses_are_kept) {
    for (const char* name : {"bitwarden.csv", "bitwarden.json", "dashlane.csv", "keepassxc.csv",
                             "lastpass.csv", "nordpass.csv", "proton_pass.csv", "roboform.csv"}) {
        BOOST_TEST(fixture(name).entries[0].folder.ends_with("Home"), name);
    }
    BOOST_TEST(fixture("bitwarden.csv").entries[0].addresses.at(1) == "shop2.example");
    BOOST_TEST(fixture("proton_pass.csv").entries[0].addresses.at(1) == "https://shop2.example/");
}

std::string as_utf16(const std::string& text) {
    std::string bytes = "\xFF\xFE";
    for (const char32_t character : to_code_points(text)) {
        bytes += {static_cast<char>(character & 0xFFU), static_cast<char>(character >> 8U)};
    }
    return bytes;
}

/// Whatever the passwords hold, and however a spreadsheet has saved them.
BOOST_AUTO_TEST_CASE(any_password_comes_back_byte_for_byte) {
    std::mt19937 random(13);
    const auto pick = [&](const std::vector<std::string>& choices) {
        return choices[random() % choices.size()];
    };
    for (int round = 0; round < 1500; ++round) {
        const std::string delimiter = pick({",", ";", "\t"});
        const std::string end = pick({"\n", "\r\n", "\r", "\r\r\n"});
        const bool keepass = random() % 5 == 0 && delimiter == ",";
        const bool quote_all = keepass || random() % 2 == 0;
        const auto line = [&](const std::vector<std::string>& cells) {
            std::string text;
            for (const std::string& cell : cells) {
                const bool quoted = quote_all || cell.find('"') != std::string::npos ||
                                    cell.find_first_of(delimiter + "\r\n") != std::string::npos;
                text += (&cell == cells.data() ? "" : delimiter) + (quoted ? "\"" : "");
                for (const char byte : cell) {
                    text += keepass && (byte == '"' || byte == '\\') ? "\\"
                            : quoted && byte == '"'                  ? "\""
                                                                     : "";
                    text += byte;
                }
                text += quoted ? "\"" : "";
            }
            return text + end;
        };
        const std::string empty_row = std::string(3, delimiter[0]) + end;
        std::string text =
            pick({"", end, ("sep=" + delimiter).append(end),
                  ("Password" + empty_row).append(empty_row), "Ann's \"passwords\", 2026" + end});
        text += keepass ? line({"Account", "Web Site", "Password", "Login Name"})
                        : line({"NAME", " url", "Password ", "username"});
        std::vector<std::string> passwords(1 + random() % 4);
        for (std::string& password : passwords) {
            for (auto length = 1 + random() % 8; length > 0; --length) {
                password +=
                    pick({"a", " ", ",", ";", "\t", "\"", "\\", "\n", "\r", "é", "€", "'", "="});
            }
            if (password.find(delimiter) != std::string::npos) { // or it would be a stray quote
                std::erase_if(password, [](char byte) { return byte == '\r' || byte == '\n'; });
            }
            text +=
                line({"Shop", "shop.example", password, "ann"}) + pick({"", "", end, empty_row});
        }
        const std::string bytes = pick({text, "\xEF\xBB\xBF" + text, as_utf16(text)});
        BOOST_TEST_INFO_SCOPE(text);
        const Export read = parse_export(bytes, "x");
        BOOST_TEST_REQUIRE(passwords_of(read) == passwords, boost::test_tools::per_element());
        BOOST_REQUIRE(read.remarks == Remarks{});
    }
}

BOOST_AUTO_TEST_CASE(keepass_keeps_a_lone_backslash_also_after_a_spreadsheet) {
    const std::string written = "\"Account\",\"Login Name\",\"Password\",\"Web Site\"\n";
    BOOST_TEST(parse_export(written + R"("a","b","c\p\\\"","d")", "x").entries.at(0).password ==
               R"(c\p\")");
    const std::string saved = "Account;Login Name;Password;Web Site\n";
    BOOST_TEST(parse_export(saved + R"(a;b;"c\p\\\""";d)", "x").entries.at(0).password ==
               R"(c\p\")");
}

BOOST_AUTO_TEST_CASE(a_space_after_every_delimiter_is_no_part_of_a_password) {
    const Export read = parse_export("name, password\na, one\nb, \" t,wo\"\nc, \nd, x\"y", "x");
    BOOST_CHECK((passwords_of(read) == std::vector<std::string>{"one", " t,wo", "x\"y"}));
}

BOOST_AUTO_TEST_CASE(a_file_of_no_known_form_needs_only_a_password_column) {
    BOOST_TEST(parse_export("Where;Password\nshop;one\n", "x").entries.at(0).password == "one");
    BOOST_TEST(parse_export("password\none\n", "x").entries.at(0).password == "one");
    check_refusal("letmein\npassword\nqwerty\n", "no header");
    check_refusal("Shop,https://shop.example,user,password\n", "no header");
    check_refusal("Shop,ann,letmein\nMail,ann,password\nBank,ann,qwerty\n", "no header");
}

BOOST_AUTO_TEST_CASE(an_assumed_encoding_is_remarked_on) {
    const Export latin = parse_export("name,password\na,caf\xE9\n", "x");
    BOOST_TEST(latin.entries.at(0).password == "café");
    BOOST_TEST(latin.remarks.assumed_windows_1252);
}

BOOST_AUTO_TEST_CASE(what_is_archived_or_in_the_bin_is_no_account) {
    for (const char* text :
         {"Group,Password\nRaíz/Papelera/Viejo,old\nRoot/Shops/Корзина,kept\n",
          "archivedDate,login_password\n2026-01-15T10:30:00.000Z,old\n,kept\n",
          R"({"items": [{"archivedDate": "2026-01-15", "login": {"password": "old"}},
                        {"archivedDate": null, "login": {"password": "kept"}}]})"}) {
        BOOST_TEST(passwords_of(parse_export(text, "x")) == std::vector<std::string>{"kept"},
                   boost::test_tools::per_element());
    }
}

BOOST_AUTO_TEST_CASE(an_unclosed_quote_names_its_line) {
    const std::string start = "Title\r\n\r\nname,password,note\r\na,b,\"two\r\nlines\"\r\n";
    for (const char* rest :
         {"", "\r\n", "\r\nd,e,f\r\n", "\r\nd,\"e\",f\r\n", "\r\n\"d\",\"e\"\r\n"}) {
        BOOST_TEST(refusal_of(start + "c,\"hunter2" + rest) ==
                   "Cannot audit \"x\": line 6 has an unclosed quote.");
    }
    check_refusal("name,password\ra,b\rc,\"d\r", "line 3 has");
}

BOOST_AUTO_TEST_CASE(other_formats_are_refused_by_name_with_the_export_to_make) {
    for (const auto& [bytes, name, part] : std::vector<std::array<std::string, 3>>{
             {R"({"items": [], "encrypted": true})", "x", "encrypted JSON"},
             {R"({"encrypted": true, "data": "2.a"})", "x", "encrypted JSON"},
             {"PK\3\4", "x.zip", "ZIP"},
             {"PK\3\4", "X.1PUX", "1PUX"},
             {"PK\3\4", "x.xlsx", "spreadsheet"},
             {"\x03\xD9\xA2\x9A\x67\xFB", "x", ".kdbx"},
             {"<?xml version=\"1.0\"?>\n<KeePassFile>", "x", "KeePass XML"},
             {"Bank,Username,ann,Password,hunter2\n", "x", "Enpass"},
             {"Title,Field,Value,Field,Value\n", "x", "Enpass"},
             {"Bank,Username,ann,Password,hunter2,URL,https://bank.example\n", "x", "Enpass"},
             {R"({"items": [{"title": "a", "fields": []}]})", "x", "Enpass"},
             {"[1, 2]", "x", "not Bitwarden's"},
             {"{\n\"items\": [hunter2", "x", "line 2 is not valid JSON"}}) {
        check_refusal(bytes, part, name);
        check_refusal(bytes, "CSV", name);
        BOOST_TEST(refusal_of(bytes, name).find("hunter2") == std::string::npos);
    }
    check_refusal(" \n", "it is empty");
    check_refusal(std::string("a\n\0", 3), "Cannot audit \"x\": it is a binary file");
    check_refusal(std::string(1000, '['), "nesting");
}

BOOST_FIXTURE_TEST_CASE(the_limits_are_exact, test::ScratchFolder) {
    std::string text = "name,password\n";
    for (std::size_t row = 0; row < most_entries; ++row) {
        text += "a,b\n";
    }
    BOOST_TEST(parse_export(text, "x").entries.size() == most_entries);
    check_refusal(text + "a,b\n", "over the limit of 200,000 entries");
    check_refusal("login_uri,password\n\"" + std::string(most_addresses, ',') + "\",x",
                  "over the limit of 1,000,000 addresses");

    test::write_bytes(*this / "huge.csv", "name,password\n");
    resize_file(*this / "huge.csv", largest_export_megabytes * 1024 * 1024 + 1);
    const auto nothing_is_read = [](std::uint64_t, std::uint64_t) { BOOST_ERROR("it was read"); };
    BOOST_CHECK_EXCEPTION(
        static_cast<void>(read_export(InputFile(*this / "huge.csv"), nothing_is_read)), FileError,
        [](const FileError& error) { return words::of_error(error).ends_with("limit of 64 MB."); });
}

BOOST_AUTO_TEST_CASE(a_header_is_told_from_a_password) {
    for (const char* line :
         {"name,url,username,password,note", "\"url\";\"username\";\"password\"",
          "Name\tUrl\tLogin\tPwd", "  \"encrypted\": false,", "Title,Field,Value"}) {
        BOOST_TEST(is_export_header(line), line);
    }
    for (const char* line : {"password", "password,123", "pwd;pwd", "name,url", "\"", "{"}) {
        BOOST_TEST(!is_export_header(line), line);
    }
}

BOOST_AUTO_TEST_SUITE_END()
