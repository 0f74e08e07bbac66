#pragma once

#include <stdexcept>

namespace parlor {

/// Rules, options or a file that cannot be used. The message is for the user, and never holds a
/// password.
class PasswordError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace parlor
