#include "controller/password/words.h"

#include "model/password/policy/rules_language.h"
#include "model/text/unicode.h"

namespace parlor::password::words {

std::string of_mark(Mark mark) {
    switch (mark) {
    case Mark::met:
        return tr("met");
    case Mark::failed:
        return tr("not met");
    case Mark::not_checked:
        return tr("not checked");
    }
    return {};
}

generator::Kind generator::of_kind(PasswordKind wanted) {
    switch (wanted) {
    case PasswordKind::password:
        return {N_("Password"), N_("characters. Leave it blank to follow the policy.")};
    case PasswordKind::passphrase:
        return {N_("Passphrase"), N_("words. Leave it blank for six.")};
    case PasswordKind::pin:
        return {N_("PIN"), N_("digits. Leave it blank for six.")};
    case PasswordKind::easy:
        return {N_("Wi-Fi Key"), N_("characters. Leave it blank for 16.")};
    }
    return {};
}

std::string range_notice(std::string_view rules_text) {
    const std::optional<std::u32string> range = find_seeming_range(rules_text);
    if (!range) {
        return "";
    }
    return N_("Brackets have no ranges: [{first}-{last}] means only {first} and {last}. "
              "Write out each character, or use lower, upper or digit.")(
        "first"_a = to_utf8(range->substr(0, 1)), "last"_a = to_utf8(range->substr(2)));
}

} // namespace parlor::password::words
