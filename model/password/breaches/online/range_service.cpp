#include "model/password/breaches/online/range_service.h"

#include "model/text/unicode.h"

#include <algorithm>
#include <cstdlib>

namespace parlor {
namespace {

bool consists_of(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

bool is_host(std::string_view host) {
    return host.starts_with('[') && host.ends_with(']')
               ? consists_of(host.substr(1, host.size() - 2), "0123456789abcdef:.")
               : consists_of(host, "0123456789abcdefghijklmnopqrstuvwxyz-_.");
}

bool is_loopback(std::string_view host) {
    return host == "localhost" || host == "[::1]" ||
           (host.starts_with("127.") && consists_of(host, "0123456789.") &&
            std::ranges::count(host, '.') == 3);
}

} // namespace

RangeService RangeService::configured() {
    const char* mirror = std::getenv("PARLOR_RANGE_URL");
    return {mirror != nullptr ? mirror : "https://api.pwnedpasswords.com/range/"};
}

/// It takes only plain addresses, on whose host no two parsers could disagree.
RangeAddress RangeService::address() const {
    const std::size_t scheme_end = std::min(url.find("://"), url.size());
    const std::string scheme = ascii_lower_case(url.substr(0, scheme_end));
    const std::string rest = url.substr(std::min(scheme_end + 3, url.size()));
    const std::size_t path_start = std::min(rest.find('/'), rest.size());
    const std::string authority = ascii_lower_case(rest.substr(0, path_start));
    const std::size_t colon = authority.ends_with(']') ? std::string::npos : authority.rfind(':');
    const std::string host = authority.substr(0, colon);

    const auto is_plain = [](char one) { return one > ' ' && one <= '~' && one != '#'; };
    if ((scheme != "https" && scheme != "http") || !is_host(host) ||
        (colon != std::string::npos && !consists_of(authority.substr(colon + 1), "0123456789")) ||
        !std::ranges::all_of(url, is_plain)) {
        throw RangeError({RangeFault::Kind::bad_address});
    }
    if (scheme == "http" && !is_loopback(host)) {
        throw RangeError({RangeFault::Kind::plain_http});
    }
    // With no slash, the digits would become part of the host or the port.
    const std::string path = path_start < rest.size() ? rest.substr(path_start) : "/";
    return {scheme + "://" + authority + path, host};
}

} // namespace parlor
