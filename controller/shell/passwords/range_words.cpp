#include "controller/shell/language/text.h"
#include "controller/shell/passwords/fault_words.h"

namespace parlor::password_words {
namespace {

Text sentence_for(RangeFault::Kind kind) {
    using enum RangeFault::Kind;
    switch (kind) {
    case bad_address:
        return N_("PARLOR_RANGE_URL must be an address such as https://example.org/range/, with no "
                  "user name in it.");
    case plain_http:
        return N_("PARLOR_RANGE_URL must begin with https://, unless it names this computer.");
    case no_library:
        return N_("Checking online needs libcurl, which is not installed.");
    case unknown_host:
        return N_("Cannot find {host}. Check your internet connection and any proxy.");
    case no_connection:
        return N_("Cannot connect to {host}. Check your internet connection and any proxy.");
    case time_out:
        return N_("The request to {host} timed out.");
    case certificate:
        return N_("The certificate of {host} cannot be trusted, so nothing was sent.");
    case no_encryption:
        return N_("Cannot make a secure connection to {host}, so nothing was sent. Its certificate "
                  "may be at fault.");
    case redirect:
        return N_("The reply from {host} was a redirect (status {code}), which Parlor never "
                  "follows. Your network may want you to sign in.");
    case status:
        return N_("The reply from {host} was an error (status {code}).");
    case empty:
        return N_("The reply from {host} was empty.");
    case cut:
        return N_("The reply from {host} was cut short.");
    case oversized:
        return N_("The reply from {host} was too large to be a list of hashes.");
    case malformed:
        return N_("The reply from {host} was not a list of hashes. Your network may want you to "
                  "sign in.");
    case other:
        return N_("The request to {host} failed, with the system's error {code}.");
    }
    return {};
}

} // namespace

std::string describe(const RangeError& error) {
    return sentence_for(error.fault().kind)("host"_a = error.host(), "code"_a = error.fault().code);
}

} // namespace parlor::password_words
