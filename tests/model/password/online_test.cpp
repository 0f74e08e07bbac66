#include "model/password/breaches/online/online_breaches.h"
#include "model/password/breaches/online/range_reply.h"
#include "tests/model/password/helpers.h"
#include "tests/support/fake_range_service.h"

#include <set>

using namespace parlor;
using namespace parlor::test;

struct WithService {
    static std::vector<std::string> numbered(int count) {
        std::vector<std::string> passwords;
        while (std::ssize(passwords) < count) {
            passwords.push_back("password " + std::to_string(passwords.size()));
        }
        return passwords;
    }

    /// Returns the words of any fault.
    std::string ask(const std::vector<std::string>& passwords) {
        return refusal_of([&] { online.ask({passwords.begin(), passwords.end()}); });
    }

    FakeRangeService server;
    OnlineBreaches online{server.service()};
};

BOOST_FIXTURE_TEST_SUITE(online_breaches, WithService)

BOOST_AUTO_TEST_CASE(only_asking_sends_anything_and_only_five_digits) {
    server.add("password", 52'256'179);
    BOOST_TEST(!online.look_up("password"));
    BOOST_TEST(server.take_requests().empty());
    BOOST_TEST(ask({"password", "password"}) == "");
    BOOST_CHECK(server.take_requests() == std::vector<std::string>{"5BAA6"});
    BOOST_CHECK(online.look_up("password") == 52'256'179U);
    BOOST_TEST(!online.look_up("another"));
}

BOOST_AUTO_TEST_CASE(each_prefix_is_asked_for_once_in_no_telling_order) {
    const std::vector<std::string> passwords = numbered(3000);
    std::set<std::string> prefixes;
    for (const std::string& password : passwords) {
        prefixes.insert(sha1_hex(password).substr(0, range_digits));
    }
    BOOST_REQUIRE(prefixes.size() < passwords.size());
    ask(passwords);
    const std::vector<std::string> requests = server.take_requests();
    BOOST_TEST(requests.size() == prefixes.size());
    std::size_t rises = 0;
    for (std::size_t index = 1; index < requests.size(); ++index) {
        rises += requests[index - 1] < requests[index] ? 1 : 0;
    }
    BOOST_TEST(rises < 2 * requests.size() / 3);
    for (const std::string& password : passwords) {
        BOOST_REQUIRE(online.look_up(password) == 0U);
    }
}

BOOST_AUTO_TEST_CASE(padding_is_no_breach_and_accents_are_tried_composed) {
    server.add("padded", 0);
    server.add("caf\u00E9", 7);
    ask({"padded", "cafe\u0301"});
    BOOST_CHECK(online.look_up("padded") == 0U);
    BOOST_CHECK(online.look_up("cafe\u0301") == 7U);
}

BOOST_AUTO_TEST_CASE(a_bad_reply_is_named_and_is_never_not_found) {
    const std::string line = std::string(35, 'A') + ":3";
    const std::string first = line + "\r\n";
    for (const auto& [reply, cause] : std::vector<std::pair<HttpReply, std::string>>{
             {{.status = 200}, "was empty"},
             {{.status = 200, .body = "\r\n"}, "was empty"},
             {{.status = 200, .body = "<html>Sign in</html>"}, "not a list of hashes"},
             {{.status = 200, .body = first + std::string(40, 'A').append(":3")},
              "not a list of hashes"},
             {{.status = 200, .body = line + "x"}, "not a list of hashes"},
             {{.status = 200, .body = first + line.substr(0, 20)}, "cut short"},
             {{.status = 200, .body = first + line.substr(0, 36)}, "cut short"},
             {{.status = 206, .body = line}, "status 206"},
             {{.status = 302, .body = line}, "redirect"},
             {{.status = 404, .body = line}, "status 404"},
             {{.status = 429, .retry_after = std::chrono::hours(1)}, "status 429"},
             {{RangeFault{RangeFault::Kind::time_out}}, "range.example timed out"}}) {
        server.reply_with([&sent = reply](const std::string&) { return sent; });
        BOOST_TEST(mentions(ask({"monkey"}), cause));
        BOOST_TEST(!online.look_up("monkey"));
        BOOST_TEST(server.take_requests().size() == 1U);
    }
}

BOOST_AUTO_TEST_CASE(a_busy_server_is_tried_again_a_few_times) {
    server.reply_with([](const std::string&) { return HttpReply{.status = 503}; });
    BOOST_TEST(mentions(ask({"monkey"}), "status 503"));
    BOOST_TEST(server.take_requests().size() == 4U);
    server.reply_with([tries = 0](const std::string&) mutable {
        return ++tries == 1 ? std::optional(HttpReply{.status = 429}) : std::nullopt;
    });
    BOOST_TEST(ask({"monkey"}) == "");
}

BOOST_AUTO_TEST_CASE(what_was_learnt_is_kept_and_only_the_rest_is_asked_again) {
    const std::vector<std::string> passwords = numbered(100);
    server.reply_with([sound = 40](const std::string&) mutable {
        return --sound < 0 ? std::optional(HttpReply{.status = 403}) : std::nullopt;
    });
    BOOST_TEST(mentions(ask(passwords), "status 403"));
    BOOST_TEST(server.take_requests().size() < 60U, "a server that is down gets no more");
    server.mend();
    BOOST_TEST(ask(passwords) == "");
    BOOST_TEST(server.take_requests().size() == 60U);
}

BOOST_AUTO_TEST_CASE(cancelling_does_not_wait_for_a_silent_server) {
    server.hold(true);
    const auto cancel = [](std::uint64_t, std::uint64_t) { throw std::logic_error("cancelled"); };
    BOOST_CHECK_THROW(online.ask({"monkey"}, cancel), std::logic_error);
    BOOST_TEST(!online.look_up("monkey"));
}

BOOST_AUTO_TEST_CASE(plain_http_is_only_for_this_computer) {
    const auto refusal = [](const char* url) {
        return refusal_of([&] { return RangeService{url}.address(); });
    };
    for (const char* url : {"http://127.0.0.1:8000/range/", "HTTP://LocalHost/", "http://[::1]:80/",
                            "https://mirror.example/range?prefix="}) {
        BOOST_TEST(refusal(url) == "", url);
    }
    for (const char* url :
         {"http://mirror.example/", "http://127.0.0.1.example/", "http://10.0.0.1/",
          "http://localhost.example/", "http://127.1.1.1.1/"}) {
        BOOST_TEST(mentions(refusal(url), "must begin with https://"));
    }
    for (const char* url :
         {"", "none", "ftp://127.0.0.1/", "http://127.0.0.1@mirror.example/",
          "http://127.0.0.1:80@mirror.example/", "http://mirror.example\\@127.0.0.1/",
          "https:///range/", "https://a.example/#", "https://a.example/ b"}) {
        BOOST_TEST(mentions(refusal(url), "must be an address"));
    }
    BOOST_TEST(RangeService{"https://Mirror.example"}.address().url == "https://mirror.example/");
}

BOOST_AUTO_TEST_CASE(no_test_is_aimed_at_the_real_service) {
    BOOST_TEST(RangeService::configured().url == "none");
}

BOOST_AUTO_TEST_SUITE_END()
