#include "model/password/generation/random.h"
#include "model/password/password_error.h"

#include <windows.h>

// This needs the types of windows.h.
#include <bcrypt.h>

namespace parlor {

void system_random(std::span<std::uint8_t> bytes) {
    if (!BCRYPT_SUCCESS(BCryptGenRandom(nullptr, bytes.data(), static_cast<ULONG>(bytes.size()),
                                        BCRYPT_USE_SYSTEM_PREFERRED_RNG))) {
        throw PasswordError(GenerationFault{GenerationFault::Kind::no_randomness});
    }
}

} // namespace parlor
