#include "model/audit/reading/export.h"

#include <boost/test/unit_test.hpp>

using namespace parlor::audit;

BOOST_AUTO_TEST_SUITE(damaged_exports)

const std::string chrome = "name,url,username,password,note\n";

/// "ann:secret", for each entry that was read.
std::string logins_in(const std::string& text) {
    const Export read = parse_export(text, "test");
    BOOST_TEST(read.remarks.damaged_rows() == 0U, text);
    std::string logins;
    for (const Entry& entry : read.entries) {
        logins += (logins.empty() ? "" : " ") + entry.user + ":" + entry.password;
    }
    return logins;
}

/// The rows start on line 3, between two sound ones.
void check_named(const std::string& rows, Damage damage) {
    BOOST_TEST_INFO_SCOPE(rows);
    const std::string sound = "a,https://a.com,ann,x,\n";
    const Export read = parse_export(chrome + sound + rows + "\n" + sound, "test");
    BOOST_CHECK((read.remarks == Remarks{.damaged_lines = {{damage, {3}}}}));
    BOOST_TEST(read.entries.size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_stray_quote_that_swallows_rows_is_named) {
    for (const char* rows :
         {"b,b.com,ann,\"one,\nc,c.com,ann,two\",", "\"b,b.com,ann,one,\nc\",c.com,ann,two,",
          "b,\"b.com,ann,one,\r\nc,c.com\",ann,two,", "b,b.com,ann,one,\"note\nc,c.com,ann,two,5\"",
          "b,b.com,ann,one,\"note\nLaptop,,ann,two,5\""}) {
        check_named(rows, Damage::stray_quote);
    }
    BOOST_TEST(logins_in(chrome + "b,b.com,ann,one,\"See\nred, green, blue, grey, pink\"") ==
               "ann:one");
    BOOST_TEST(logins_in("url,username,password,extra,name,grouping,fav\n"
                         "b.com,ann,one,\"See\nhttps://c.com\",Shop,Home,0") == "ann:one");
}

BOOST_AUTO_TEST_CASE(cells_that_do_not_fit_the_header_are_named) {
    for (const char* row :
         {"https://b.com,ann,Zebra!77,my note", "https://b.com,ann,Zebra!77,,", "b,ann,Zebra77",
          "b,https://b.com,Zebra!77,my note", "b,https://b.com,Zebra77,", "b,b.com,ann,cut,short,x",
          "Bank, Inc,https://b.com,ann,one", "b;b.com;ann;one;,,,,", "Zebra77",
          "b,b.com,ann,cut,short,", "Shop, Inc,,ann@b.com,one,", "b.com,ann,Zebra!77,my note,",
          "Mail,ann@b.com,Zebra!77,my note,", "Mail,ann@b.com,123456,,",
          "b,https://b.com,Zebra!77,,"}) {
        check_named(row, Damage::misplaced_cells);
    }
    BOOST_TEST(logins_in(chrome + "b,b.com,ann,one\nc,,Bob,two\nd,none,cy,3,") ==
               "ann:one Bob:two cy:3");
    BOOST_TEST(logins_in(chrome + "b,b.com,ann,one,,\r\nc,c.com,bob,two,,") == "ann:one bob:two");
    BOOST_TEST(logins_in(chrome + "https://b.com,Online banking,ann,one,") == "ann:one");
}

BOOST_AUTO_TEST_CASE(a_joined_export_may_have_translated_headings) {
    for (const char* header : {"Titel,Benutzername,Passwort,URL", "Название,Логин,Пароль,Сайт"}) {
        BOOST_TEST(logins_in(chrome + "b,b.com,ann,one,\n" + header + "\nc,bob,two,c.com") ==
                   "ann:one bob:two");
    }
}

BOOST_AUTO_TEST_CASE(a_damaged_rows_password_is_kept_to_be_hidden) {
    const Export read = parse_export(chrome + "b,b.com,ann,Zebra77,x,y\n", "test");
    BOOST_CHECK(read.unjudged_passwords == std::vector<std::string>{"Zebra77"});
}

BOOST_AUTO_TEST_CASE(a_password_that_json_has_as_a_number_is_read) {
    BOOST_TEST(logins_in(R"({"items":[{"login":{"username":"ann","password":123456}}]})") ==
               "ann:123456");
}

BOOST_AUTO_TEST_CASE(a_password_that_a_spreadsheet_replaced_is_named) {
    for (const std::string value :
         {"#NAME?", "#¿NOMBRE?", "#ИМЯ?", "#VALUE!", "#DIV/0!", "#N/A", "Err:509", "1.23E+11",
          "\"4,8E+15\"", "1E+100", "12-Mar", "Jan-85", "01. Okt", "3/12/1985 0:00"}) {
        check_named("b,b.com,ann," + value + ",", Damage::spreadsheet_value);
    }
    const std::string start = chrome + "b,b.com,ann,";
    for (const std::string password : {"#YOLO!", "#name?", "1e5", "Mar-1", "12/03/1985"}) {
        BOOST_TEST(logins_in(start + password) == "ann:" + password);
    }
}

BOOST_AUTO_TEST_CASE(wrapped_and_padded_rows_are_read) {
    for (const char* row : {R"("b,b.com,ann,one,""two, words""")", R"("b,b.com,ann,one,",,,,)",
                            R"("b", "b.com", "ann", "one", "two, words,")", "b, b.com, ann, one, ",
                            R"(b,b.com,ann, "one",)"}) {
        BOOST_TEST(logins_in(chrome + row + "\nc,c.com,bob, two,") == "ann:one bob: two");
    }
    BOOST_TEST(logins_in("\"username,\"\"password\"\"\"\n\"ann,\"\"one\"\"\"\n") == "ann:one");
}

BOOST_AUTO_TEST_CASE(joined_exports_are_each_read_by_their_own_header) {
    const std::string first = chrome + "a,a.com,ann,one,\n";
    for (const std::string& second :
         {chrome + "b,b.com,bob,two,", std::string("url;username;password\nb.com;bob;two"),
          std::string("\xEF\xBB\xBF\"Account\",\"Login Name\",\"Password\",\"Web Site\"\n"
                      "\"b\\\"\",\"bob\",\"two\",\"\""),
          std::string("password,user\ntwo,bob")}) {
        BOOST_TEST(logins_in(first + second) == "ann:one bob:two");
    }
    BOOST_TEST(logins_in(chrome + "Router,nas,user,password,\na,a.com,ann,one,\"\n" + chrome +
                         "\"") == "user:password ann:one");
    BOOST_TEST(logins_in("password\npassword\n") == ":password");
}

BOOST_AUTO_TEST_SUITE_END()
