// --online with the system's own HTTP client, against servers that the tests start on loopback.
#include "tests/cli/run_cli.h"
#include "tests/model/password/helpers.h"
#include "tests/support/range_server.h"
#include "tests/support/scratch_folder.h"

#include <nlohmann/json.hpp>

#include <set>

using namespace parlor;
using namespace parlor::test;

namespace {

const std::string sound_password = "vT7#qLm2!xRz9@Kd4wPe";

bool is_for_windows() {
    return cli_program().ends_with(".exe");
}

Outcome run_with(const std::string& url, std::vector<std::string> arguments, std::string_view input,
                 std::vector<std::string> environment = {}) {
    const std::filesystem::path program = cli_program();
    if (is_for_windows()) {
        arguments.insert(arguments.begin(), {"wine", program.parent_path() / "parlor-cli.exe"});
    } else {
        arguments.insert(arguments.begin(), program);
    }
    environment.insert(environment.begin(),
                       {"PARLOR_RANGE_URL=" + url, "https_proxy=", "HTTPS_PROXY=", "all_proxy=",
                        "ALL_PROXY=", "no_proxy=", "NO_PROXY="});
    return run(arguments, input, environment);
}

Outcome check_online(const std::string& url, const std::vector<std::string>& environment = {}) {
    return run_with(url, {"check", "--online"}, sound_password, environment);
}

void require_not_checked(const Outcome& outcome, const std::string& cause) {
    BOOST_TEST(outcome.exit_code == 2);
    BOOST_TEST(mentions(outcome.errors, cause));
    BOOST_TEST(mentions(outcome.output, "breaches not checked"));
    BOOST_TEST(!mentions(outcome.output, "not found"));
}

/// A certificate that is its own authority.
struct Certificate : ScratchFolder {
    explicit Certificate(const std::string& host) {
        const Outcome made = run({"openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes",
                                  "-days", "2", "-subj", "/CN=" + host, "-addext",
                                  "subjectAltName=DNS:" + host, "-keyout", key, "-out", file});
        BOOST_REQUIRE_MESSAGE(made.exit_code == 0, made.errors);
    }

    /// Under Wine it joins the authorities of the test's own prefix. Returns what else it takes.
    [[nodiscard]] std::vector<std::string> trust() const {
        if (is_for_windows()) {
            const std::string bytes =
                run({"openssl", "x509", "-in", file, "-outform", "DER"}).output;
            // Windows keeps a certificate as property 32, with a version and a length before it.
            std::string blob = fmt::format("2000000001000000{:02X}{:02X}0000", bytes.size() % 256,
                                           bytes.size() / 256);
            for (const char byte : bytes) {
                blob += fmt::format("{:02X}", byte & 0xFF);
            }
            const std::string store =
                R"(HKCU\Software\Microsoft\SystemCertificates\Root\Certificates\)";
            BOOST_REQUIRE(run({"wine", "reg", "add", store + sha1_hex(bytes), "/v", "Blob", "/t",
                               "REG_BINARY", "/d", blob, "/f"})
                              .exit_code == 0);
        }
        return {"SSL_CERT_FILE=" + file};
    }

    std::string file = *this / "certificate.pem";
    std::string key = *this / "key.pem";
};

/// Wine matches a certificate only against a host's name.
std::string by_name(std::string url) {
    const std::string number = "127.0.0.1";
    return url.replace(url.find(number), number.size(), "localhost");
}

} // namespace

BOOST_AUTO_TEST_SUITE(asking_online)

BOOST_AUTO_TEST_CASE(only_prefixes_go_out_over_a_few_connections_and_only_with_the_flag) {
    RangeServer server;
    server.add(sound_password, 80'000);
    std::string list = sound_password + "\n" + sound_password + "\n";
    for (int number = 0; number < 60; ++number) {
        list += sound_password + std::to_string(number) + "\n";
    }
    BOOST_TEST(run_with(server.url(), {"check"}, list).exit_code == 0);
    BOOST_TEST(server.take_requests() == "[]");

    const Outcome outcome = run_with(server.url(), {"check", "--online"}, list);
    BOOST_TEST(outcome.exit_code == 1, outcome.errors);
    BOOST_TEST(mentions(outcome.output, "seen 80,000 times in breaches\nline 3: passes"));
    BOOST_TEST(outcome.output.ends_with("not found in any known breach\n"));
    const auto requests = nlohmann::json::parse(server.take_requests());
    BOOST_TEST(requests.size() == 61U);
    std::set<int> connections;
    for (const auto& request : requests) {
        const std::string path = request["path"];
        BOOST_TEST((path.starts_with("/range/") && path.size() == 12), path);
        BOOST_CHECK(request["headers"].value("add-padding", "") == "true");
        BOOST_TEST(request["headers"].value("user-agent", "").starts_with("Parlor/"));
        BOOST_TEST(!request["headers"].contains("cookie"));
        connections.insert(request["port"].get<int>());
    }
    BOOST_TEST(connections.size() <= 6U);
}

BOOST_AUTO_TEST_CASE(an_audit_asks_about_its_passwords_but_not_its_pins) {
    RangeServer server;
    server.add(sound_password, 912);
    const std::string rows =
        "name,url,username,password\nShop,shop.example,ann," + sound_password + "\nCard,,,7391\n";
    const Outcome outcome = run_with(server.url(), {"audit", "-", "--online", "--json"}, rows);
    BOOST_TEST(mentions(outcome.output, R"("breached":912)"));
    BOOST_TEST(outcome.exit_code == 1);
    BOOST_TEST(nlohmann::json::parse(server.take_requests()).size() == 1U);

    server.fault("page");
    const Outcome failed = run_with(server.url(), {"audit", "-", "--online", "--json"},
                                    rows + "B,b.example,ann,monkey\n");
    BOOST_TEST(!mentions(failed.output, R"("breached":0)"));
    BOOST_TEST(mentions(failed.errors, "not a list of hashes"));
    BOOST_TEST(failed.exit_code == 2);
}

BOOST_AUTO_TEST_CASE(each_fault_is_not_checked_with_its_cause) {
    std::string gone;
    {
        RangeServer server;
        for (const auto& [fault, cause] :
             std::vector<std::pair<std::string, std::string>>{{"302", "redirect"},
                                                              {"404", "status 404"},
                                                              {"empty", "was empty"},
                                                              {"page", "not a list of hashes"},
                                                              {"huge", "too large"},
                                                              {"cut", "cut short"},
                                                              {"cut-chunks", "cut short"},
                                                              {"silence", "timed out"}}) {
            BOOST_TEST_INFO_SCOPE(fault);
            server.fault(fault);
            require_not_checked(check_online(server.url()), cause);
            BOOST_TEST(nlohmann::json::parse(server.take_requests()).size() == 1U);
        }
        server.fault("busy-once");
        BOOST_TEST(check_online(server.url()).exit_code == 0);
        gone = server.url();
    }
    require_not_checked(check_online(gone), "Cannot connect to 127.0.0.1");
    BOOST_TEST(mentions(check_online("none").errors, "PARLOR_RANGE_URL"));
}

BOOST_AUTO_TEST_CASE(https_needs_a_trusted_certificate_for_that_host) {
    const Certificate own("localhost");
    RangeServer server({"--https", own.file, own.key});
    require_not_checked(check_online(by_name(server.url())), "certificate");
    const std::vector<std::string> trusting = own.trust();
    require_not_checked(check_online(server.url(), trusting), "certificate");
    BOOST_TEST(server.take_requests() == "[]");
    const Outcome outcome = check_online(by_name(server.url()), trusting);
    BOOST_TEST(outcome.exit_code == 0, outcome.errors);
}

BOOST_AUTO_TEST_CASE(https_goes_through_the_proxy_and_plain_http_never_does) {
    RangeServer server;
    RangeServer proxy;
    BOOST_TEST(check_online(server.url(), {"http_proxy=" + proxy.url()}).exit_code == 0);
    BOOST_TEST(proxy.take_requests() == "[]");
    if (!is_for_windows()) { // Wine lacks Windows' own choice of a proxy.
        const std::string secure = "https" + server.url().substr(std::string("http").size());
        require_not_checked(check_online(secure, {"https_proxy=" + proxy.url()}), "status 403");
        BOOST_TEST(mentions(proxy.take_requests(), "CONNECT"));
    }
}

BOOST_AUTO_TEST_SUITE_END()
