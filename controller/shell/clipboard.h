#pragma once

#include <string>

namespace parlor {

class Clipboard {
public:
    virtual ~Clipboard() = default;

    /// Copies text that may outlive Parlor. False when the clipboard cannot be had.
    virtual bool copy(const std::string& text) = 0;

    /// Copies text that clipboard managers are asked not to keep. The clipboard is cleared after
    /// 30 seconds or on exit, if it still holds that text.
    virtual bool copy_secret(const std::string& text) = 0;
};

} // namespace parlor
