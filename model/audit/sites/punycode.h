#pragma once

#include <string>
#include <string_view>

namespace parlor::audit {

/// A host as the DNS spells it (RFC 3492): "bücher.de" is "xn--bcher-kva.de". The Windows build of
/// libpsl has no library for this.
[[nodiscard]] std::string in_punycode(std::string_view host);

} // namespace parlor::audit
