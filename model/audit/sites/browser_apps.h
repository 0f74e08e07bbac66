#pragma once

#include <string_view>

namespace parlor::audit {

/// Whether an app's name, in small letters, is a browser's. A phone's autofill saves that beside
/// the address of whatever site was open, so it says nothing of where the account is.
[[nodiscard]] bool is_browser_app(std::string_view package);

} // namespace parlor::audit
