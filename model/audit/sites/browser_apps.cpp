#include "model/audit/sites/browser_apps.h"

#include <algorithm>
#include <array>

namespace parlor::audit {

bool is_browser_app(std::string_view package) {
    // Most have "browser" in their names. Each of the others begins its beta versions' names too.
    // clang-format off
    static constexpr auto others = std::to_array<std::string_view>({
        "com.android.chrome", "com.chrome.", "com.google.android.apps.chrome", "com.google.chrome",
        "org.chromium.", "org.ungoogled.", "org.bromite.", "org.cromite.", "com.android.webview",
        "com.google.android.webview", "com.google.android.captiveportallogin",
        "com.apple.mobilesafari", "com.apple.safari", "com.microsoft.emmx", "com.microsoft.msedge",
        "org.mozilla.firefox", "org.mozilla.fenix", "org.mozilla.fennec", "org.mozilla.focus",
        "org.mozilla.klar", "org.mozilla.rocket", "org.mozilla.ios.", "org.gnu.icecat",
        "org.ironfoxoss.", "us.spotco.fennec_dos", "us.spotco.mulch", "net.waterfox.",
        "io.github.forkmaintainers.iceraven", "com.opera.", "com.duckduckgo.mobile.",
        "com.ecosia.android", "com.qwant.liberty", "com.naver.whale", "com.ucmobile",
        "com.amazon.cloud9", "com.transsion.phoenix", "com.tencent.mtt", "mark.via"});
    // clang-format on
    return package.find("browser") != std::string_view::npos ||
           std::ranges::any_of(others,
                               [&](std::string_view start) { return package.starts_with(start); });
}

} // namespace parlor::audit
