#include "model/audit/sites/address.h"

#include "model/audit/sites/browser_apps.h"
#include "model/password/strength/folding.h"
#include "model/text/unicode.h"

#include <libpsl.h>

#include <algorithm>
#include <array>
#include <cstdio>

namespace parlor::audit {
namespace {

constexpr std::size_t longest_host = 253;
/// A host and any credentials before it lie well within this.
constexpr std::size_t address_bytes_read = 1024;

bool is_made_of(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

bool is_host_name(std::string_view host) {
    return !host.empty() && host.size() <= longest_host && !host.starts_with('.') &&
           !host.ends_with('.') && std::ranges::all_of(to_code_points(host), [](char32_t letter) {
               return (letter > 0xA0 && !is_white_space(letter)) ||
                      std::u32string_view(U"abcdefghijklmnopqrstuvwxyz0123456789.-_")
                              .find(letter) != std::u32string_view::npos;
           });
}

bool is_ipv4(const std::string& host) {
    return is_made_of(host, "0123456789.") && std::ranges::count(host, '.') == 3;
}

bool is_ipv6(std::string_view host) {
    return host.starts_with('[') && host.ends_with(']') &&
           is_made_of(host.substr(1, host.size() - 2), "0123456789abcdef:.");
}

bool is_local_host(const std::string& host) {
    if (is_ipv6(host)) {
        const bool full_group = host.find(':') == std::string_view("[fe80").size();
        return host == "[::1]" ||
               (full_group &&
                (host.starts_with("[fc") || host.starts_with("[fd") || host.starts_with("[fe80")));
    }
    if (unsigned first = 0, second = 0;
        is_ipv4(host) && std::sscanf(host.c_str(), "%3u.%3u", &first, &second) == 2) {
        return first == 10 || first == 127 || (first == 172 && second >= 16 && second <= 31) ||
               (first == 192 && second == 168) || (first == 169 && second == 254);
    }
    constexpr std::array endings{".local",    ".localhost", ".localdomain", ".lan",
                                 ".internal", ".home",      ".home.arpa",   ".fritz.box"};
    return host.find('.') == std::string::npos ||
           std::ranges::any_of(endings,
                               [&](const char* end) { return ("." + host).ends_with(end); });
}

std::string site_of(const std::string& host) {
    // libpsl would take 192.168.1.1 and 10.0.1.1 both for "1.1".
    const char* domain = is_ipv4(host) || is_ipv6(host)
                             ? nullptr
                             : psl_registrable_domain(psl_builtin(), host.c_str());
    return domain == nullptr ? host : domain;
}

std::string labels_reversed(std::string_view name) {
    std::string reversed;
    for (std::size_t dot = name.rfind('.'); dot != std::string_view::npos; dot = name.rfind('.')) {
        reversed.append(name.substr(dot + 1)).append(".");
        name = name.substr(0, dot);
    }
    return reversed.append(name);
}

/// In its one spelling: "*.example.com." is "example.com", and an accent is part of its letter.
std::string plain_host(std::string host) {
    host.erase(0, host.rfind('*') + 1);
    host.erase(0, host.starts_with('.') ? 1 : 0);
    if (host.ends_with('.')) {
        host.pop_back();
    }
    return to_utf8(composed(to_code_points(host)));
}

} // namespace

std::optional<Address> read_address(std::string_view text) {
    std::string rest = in_small_letters(trim_white_space(text.substr(0, address_bytes_read)));
    std::string scheme;
    if (const std::size_t end = rest.find("://");
        end != std::string::npos && end + 1 == rest.find_first_of("/?#")) {
        scheme = rest.substr(0, end);
        rest.erase(0, end + std::string_view("://").size());
    }
    // An app's hash comes before its name, and may hold a slash.
    const bool is_app = scheme == "android" || scheme == "androidapp" || scheme == "iosapp";
    rest = is_app ? rest.substr(rest.rfind('@') + 1) : rest;
    rest = rest.substr(0, rest.find_first_of("/\\?#"));
    if (scheme.empty() && rest.find('@') != std::string::npos) {
        return std::nullopt; // An e-mail address says nothing of the site.
    }
    rest.erase(0, rest.rfind('@') + 1);

    const std::size_t colon = rest.find(':', rest.starts_with('[') ? rest.find(']') : 0);
    const std::string port =
        colon == std::string::npos || rest.ends_with(":*") ? "" : rest.substr(colon);
    std::string host = plain_host(rest.substr(0, colon));
    const bool is_bare_word = scheme.empty() && port.empty() && host != "localhost" &&
                              host.find_first_of(".:") == std::string::npos;
    if (is_bare_word || port == ":" || !is_made_of(port, ":0123456789") ||
        !(is_host_name(host) || is_ipv6(host))) {
        return std::nullopt;
    }
    // An app's name may also stand with no scheme before it.
    const bool may_be_an_app =
        is_app || (scheme.empty() && (host.starts_with("com.") || host.starts_with("org.")));
    if (may_be_an_app && is_browser_app(host)) {
        return std::nullopt;
    }
    if (is_app) {
        host = labels_reversed(host);
        return Address{.host = host, .site = site_of(host), .is_app = true};
    }
    scheme = scheme.empty() || scheme.find('*') != std::string::npos ? "https" : scheme;
    const bool on_the_web = scheme == "http" || scheme == "https";
    // What follows another scheme, such as an extension's ID, need be no machine's name.
    const bool names_a_machine = on_the_web || host.find_first_of(".:") != std::string::npos ||
                                 scheme == "ssh" || scheme == "smb" || scheme == "ftp";
    return Address{host, site_of(host), on_the_web ? scheme + "://" + host + port + "/" : "",
                   names_a_machine && is_local_host(host)};
}

std::string in_small_letters(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        return ascii_lower_case(std::string(text));
    }
    std::u32string letters = to_code_points(text);
    std::ranges::transform(letters, letters.begin(), small_letter);
    return to_utf8(letters);
}

} // namespace parlor::audit
