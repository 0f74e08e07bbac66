#include "model/password/breaches/password_hashes.h"

#include "model/password/policy/policy.h"
#include "model/password/strength/folding.h"
#include "model/text/unicode.h"

#include <boost/uuid/detail/sha1.hpp>
#include <fmt/format.h>

namespace parlor {

std::string sha1_hex(std::string_view bytes) {
    boost::uuids::detail::sha1 sha1;
    sha1.process_bytes(bytes.data(), bytes.size());
    boost::uuids::detail::sha1::digest_type digest;
    sha1.get_digest(digest);
    std::string hex;
    // The digest is five words in some versions of Boost, and twenty bytes in others.
    for (const auto part : digest) {
        hex += fmt::format("{:0{}X}", part, 2 * sizeof part);
    }
    return hex;
}

std::vector<std::string> hashes_of(std::string_view password) {
    std::vector<std::string> hashes{sha1_hex(password)};
    const std::u32string characters = to_code_points(password);
    if (std::ssize(characters) <= 4 * longest_password) {
        if (const std::u32string normal = composed(characters); normal != characters) {
            hashes.push_back(sha1_hex(to_utf8(normal)));
        }
    }
    return hashes;
}

} // namespace parlor
