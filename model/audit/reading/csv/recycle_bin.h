#pragma once

#include <string_view>

namespace parlor::audit {

/// Whether a group of KeePassXC's, such as "Root/Recycle Bin/Shops", is its bin or lies in it.
[[nodiscard]] bool is_in_recycle_bin(std::string_view group);

} // namespace parlor::audit
