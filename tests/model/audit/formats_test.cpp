// Archives, the managers' JSON, and CSV with other headers or none.
#include "controller/audit/words.h"
#include "model/audit/reading/export.h"
#include "tests/model/audit/zip_writer.h"
#include "tests/model/password/helpers.h"

using namespace parlor;
using namespace parlor::audit;
using parlor::test::mentions;
using parlor::test::zip_of;

BOOST_AUTO_TEST_SUITE(formats)

const std::string logins = "Title,URL,Username,Password\nShop,https://shop.example,ann,monkey\n";

/// "name|address|user|password|folder" for each entry, or else the refusal.
std::string read_from(const std::string& bytes) {
    try {
        std::string text;
        for (const audit::Entry& entry : parse_export(bytes, "x.zip").entries) {
            text += fmt::format("{}|{}|{}|{}|{}\n", entry.name,
                                entry.addresses.empty() ? "" : entry.addresses.back(), entry.user,
                                entry.password, entry.folder);
        }
        return text;
    } catch (const FileError& error) {
        return words::of_error(error);
    }
}

const std::string shop = "Shop|https://shop.example|ann|monkey|\n";

BOOST_AUTO_TEST_CASE(safaris_passwords_are_found_by_their_header_and_dashlanes_by_their_name) {
    BOOST_TEST(read_from(zip_of({{"Safari/", ""},
                                 {"Safari/History.json", "{}", 0, 8, 900'000'000},
                                 {"Safari/Other.csv", "a,b\n1,2\n"},
                                 {"__MACOSX/Safari/._Passwörter.csv", std::string("\0\5\26", 3)},
                                 {"Safari/Passwörter.csv", logins}})) == shop);
    BOOST_TEST(read_from(zip_of({{"securenotes.csv", "title,note\nA,\"x\nuser,password\nbo,b\"\n"},
                                 {"credentials.csv", logins, 0, 0}})) == shop);
}

BOOST_AUTO_TEST_CASE(each_export_in_an_archive_of_ones_own_is_a_source) {
    const Export read =
        parse_export(zip_of({{"a.csv", logins}, {"in/b.csv", logins}}), "dir/x.zip");
    BOOST_TEST(read.entries.size() == 2U);
    BOOST_TEST(read.sources.at(1).name == "x.zip/b.csv");
}

BOOST_AUTO_TEST_CASE(bitwardens_attachments_are_not_taken_for_its_export) {
    const std::string data = R"({"encrypted": false, "items": [{"type": 1, "name": "Shop", "login":
        {"username": "ann", "password": "monkey", "uris": [{"uri": "https://shop.example"}]}}]})";
    BOOST_TEST(read_from(zip_of({{"attachments/A/data.json", "["},
                                 {"attachments/A/old.csv", logins},
                                 {"data.json", data}})) == shop);
}

BOOST_AUTO_TEST_CASE(proton_pass_gives_its_live_logins) {
    const std::string data = R"({"encrypted": false, "vaults": {"aB.c==": {"items": [
        {"state": 1, "data": {"type": "login", "metadata": {"name": "Shop"}, "content": {"itemEmail":
            "ann@mail.example", "itemUsername": "", "password": "monkey", "urls": ["a.example", "b.example"]}}},
        {"data": {"content": {"itemEmail": "a@b.example", "itemUsername": "bo", "password": "dragon"}}},
        {"state": 2, "data": {"type": "login", "content": {"password": "binned"}}},
        {"state": 1, "data": {"type": "note", "metadata": {"name": "Note"}}}], "name": "Home"},
        "second": {"name": "Work", "items": [{"data": {"content": {"username": "cy", "password": "x"}}}]}}})";
    const std::string archive = zip_of({{"Proton Pass/data.json", data}});
    BOOST_TEST(read_from(archive) ==
               "Shop|b.example|ann@mail.example|monkey|Home\n||bo|dragon|Home\n||cy|x|Work\n");
    BOOST_TEST(parse_export(archive, "x").remarks.not_accounts == 2U);
    BOOST_TEST(parse_export(archive, "x").entries.at(1).other_users.at(0) == "a@b.example");
}

BOOST_AUTO_TEST_CASE(one_password_gives_every_active_item_that_has_a_password) {
    const std::string data =
        R"({"accounts": [{"attrs": {"name": "Ann"}, "vaults": [{"attrs": {"name": "Home"}, "items": [
        {"state": "active", "categoryUuid": "001", "overview": {"title": "Shop", "url": "a.example",
            "urls": [{"url": "b.example"}]}, "details": {"passwordHistory": [{"value": "older"}], "loginFields": [
            {"value": "1234", "fieldType": "P"}, {"value": "monkey", "designation": "password"},
            {"designation": "username", "value": "ann"}, {"value": "✓", "fieldType": "C"}]}},
        {"categoryUuid": "005", "overview": {"title": "Safe"}, "details": {"password": "dragon"}},
        {"item": {"categoryUuid": "110", "details": {"sections": [{"fields": [
            {"id": "username", "value": {"string": "root"}}, {"value": {"concealed": "toor"}, "id": "password"}]}]}}},
        {"state": "archived", "details": {"password": "archived"}},
        {"trashed": true, "details": {"password": "binned"}},
        {"categoryUuid": "002", "details": {"sections": [{"fields": [{"id": "cvv", "value": {"concealed": "123"}}]}]}}
        ]}]}]})";
    const std::string archive =
        zip_of({{"export.attributes", "{}"}, {"export.data", data}, {"files/1__a.csv", logins}});
    BOOST_TEST(read_from(archive) ==
               "Shop|b.example|ann|monkey|Home\nSafe|||dragon|Home\n||root|toor|Home\n");
    BOOST_TEST(parse_export(archive, "x").remarks.not_accounts == 3U);
}

BOOST_AUTO_TEST_CASE(an_archive_that_cannot_be_read_is_refused_with_its_cause) {
    const std::string sound = zip_of({{"a.csv", logins}});
    std::string spoilt = sound;
    spoilt[spoilt.find("monkey")] = 'd';
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {zip_of({{"a.csv", logins, 1}}), "encrypted archive"},
             {zip_of({{"Proton Pass/data.pgp", "-----BEGIN PGP"}}), "encrypted with PGP"},
             {zip_of({{"data.json", R"({"encrypted": true})"}}), "encrypted JSON"},
             {zip_of({{"a.csv", logins, 0, 8, largest_export_bytes + 1}}),
              "unpacks to more than the limit of 64 MB"},
             {zip_of({{"a.csv", logins, 0, 8, 40'000'000}, {"b.csv", logins, 0, 8, 40'000'000}}),
              "unpacks to more"},
             {zip_of({{"a.csv", logins, 0, 8, 5}}), "damaged"},
             {zip_of({{"a.csv", logins, 0, 12}}), "unusual kind of compression"},
             {zip_of({{"photo.png", "x"}}), "no export of passwords"},
             {zip_of({}), "no export of passwords"},
             {spoilt, "damaged"}}) {
        BOOST_TEST(mentions(read_from(bytes), cause));
    }
    for (std::size_t size = 4; size < sound.size(); ++size) {
        BOOST_TEST(mentions(read_from(sound.substr(0, size)), "damaged or incomplete"));
    }
}

BOOST_AUTO_TEST_CASE(columns_are_known_in_any_case_spacing_and_language) {
    for (const char* header :
         {"Display_Name,Login_URLs,Login_Username,Login_Password",
          "NAME,Login Uri,login-username,LoginPassword", "TÍTULO,Sitio web,Usuario,CONTRASEÑA",
          "название,САЙТ,Логин,пароль"}) {
        BOOST_TEST(read_from(header + logins.substr(logins.find('\n'))) == shop);
    }
}

BOOST_AUTO_TEST_CASE(a_file_with_no_header_is_read_only_in_keepers_order) {
    BOOST_TEST(read_from("\"\",\"Shop\",\"ann\",\"password\",\"https://"
                         "shop.example\",\"a\nb\",\"\",\"PIN\",\"1\"\n"
                         "Home,Safe,,dragon,,\n") ==
               "Shop|https://shop.example|ann|password|\nSafe|||dragon|Home\n");
    BOOST_TEST(read_from("Nr,Art,Anbieter,Kundennummer,Webseite,Benutzername,Passwort\n1,a,b,4711,"
                         "shop.example,ann,monkey\n") == "|shop.example|ann|monkey|\n");
    BOOST_TEST(read_from(";Shop;ann;monkey;https://shop.example\r\n") == shop);
    for (const char* rows : {"Shop,https://shop.example,ann,monkey,\n",
                             "https://shop.example,ann,monkey,,shop.example\n",
                             "Shop,monkey,x,ann@mail.example,https://shop.example\n"}) {
        BOOST_TEST(mentions(read_from(rows), "no header"));
    }
}

BOOST_AUTO_TEST_CASE(the_limits_hold_for_all_exports_together) {
    Export all = parse_export(logins, "a.csv");
    Export large;
    large.remarks.without_password = most_entries - 1;
    all.append(large, "b.csv");
    BOOST_CHECK_THROW(all.append(parse_export(logins, "c.csv"), "c.csv"), FileError);
    BOOST_CHECK_THROW(all.append({.bytes = largest_export_bytes}, "c.csv"), FileError);
    BOOST_CHECK_THROW(all.append({.addresses = most_addresses}, "c.csv"), FileError);
}

BOOST_AUTO_TEST_SUITE_END()
