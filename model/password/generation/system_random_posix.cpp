#include "model/password/generation/random.h"
#include "model/password/password_error.h"

#include <sys/random.h>

#include <cerrno>
#include <system_error>

namespace parlor {

void system_random(std::span<std::uint8_t> bytes) {
    while (!bytes.empty()) {
        const ssize_t filled = getrandom(bytes.data(), bytes.size(), 0);
        if (filled >= 0) {
            bytes = bytes.subspan(static_cast<std::size_t>(filled));
        } else if (errno != EINTR) {
            throw PasswordError(GenerationFault{.kind = GenerationFault::Kind::no_randomness,
                                                .text = std::generic_category().message(errno)});
        }
    }
}

} // namespace parlor
