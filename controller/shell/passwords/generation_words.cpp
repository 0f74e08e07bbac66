#include "controller/shell/language/text.h"
#include "controller/shell/passwords/fault_words.h"

namespace parlor::password_words {
namespace {

Text opening_for(std::optional<PasswordKind> making) {
    if (!making) {
        return N_("No password can meet this policy: {cause}.");
    }
    switch (*making) {
    case PasswordKind::password:
        return N_("No password can be generated: {cause}.");
    case PasswordKind::passphrase:
        return N_("No passphrase can be generated: {cause}.");
    case PasswordKind::pin:
        return N_("No PIN can be generated: {cause}.");
    case PasswordKind::easy:
        return N_("No Wi-Fi key can be generated: {cause}.");
    }
    return {};
}

/// A policy's lowest verdict, which is never `change`.
std::string level_of(PasswordVerdict verdict) {
    return verdict == PasswordVerdict::strong ? NC_("verdict", "strong")
           : verdict == PasswordVerdict::fair ? NC_("verdict", "fair")
                                              : NC_("verdict", "weak");
}

/// "8 to 12 characters", or "12 characters" if `least` is no less.
std::string length_of(int least, int most) {
    return least < most ? NN_("{least} to {count} character",
                              "{least} to {count} characters")(most, "least"_a = grouped(least))
                        : NN_("{count} character", "{count} characters")(most);
}

} // namespace

std::string describe(const GenerationFault& fault) {
    using enum GenerationFault::Kind;
    const auto because = [&](const std::string& cause) {
        return opening_for(fault.making)("cause"_a = cause);
    };
    const std::string least = grouped(fault.least);
    const std::string most = grouped(fault.most);
    switch (fault.kind) {
    case no_randomness:
        return fault.text.empty() ? tr("The system's secure random generator failed.")
                                  : N_("The system's secure random generator failed: {cause}.")(
                                        "cause"_a = fault.text);
    case too_complex:
        return tr("These rules are too complex: very few passwords meet them, and they have too "
                  "many overlapping required sets or run limits to count those.");
    case length_outside_policy:
        return NN_("A length of {length} is outside this policy, which takes {least} to {count} "
                   "character.",
                   "A length of {length} is outside this policy, which takes {least} to {count} "
                   "characters.")(fault.most, "length"_a = grouped(fault.count), "least"_a = least);
    case minimum_above_limit:
        return because(N_("the minimum length is above the limit of {most}")("most"_a = most));
    case minimum_above_maximum:
        return because(N_("the minimum length, {least}, is above the maximum, {most}")(
            "least"_a = least, "most"_a = most));
    case run_limit_of_zero:
        return because(tr("a run limit of 0 leaves no room for even one character"));
    case required_set_empty:
        return because(tr("a required set holds no printable ASCII character"));
    case required_set_unusable:
        return because(
            N_("{set} is required, and none of it is left to use")("set"_a = fault.text));
    case requirements_too_long:
        return because(NN_("what it requires does not fit in {count} character",
                           "what it requires does not fit in {count} characters")(fault.most));
    case no_characters:
        return because(tr("no character is left to use"));
    case too_few_classes:
        return because(NN_("it asks for {count} class of character, and has room for {room}",
                           "it asks for {count} classes of character, and has room for {room}")(
            fault.least, "room"_a = fault.count));
    case maximum_too_short:
        return because(NN_("{count} character of those left to use are too few to be {verdict}",
                           "{count} characters of those left to use are too few to be {verdict}")(
            fault.most, "verdict"_a = level_of(fault.verdict)));
    case too_short:
        return because(
            N_("it would be too short to be {verdict}")("verdict"_a = level_of(fault.verdict)));
    case always_common:
        return because(tr("with so few characters left to use, it would be a common pattern"));
    case always_runs:
        // TRANSLATORS: {length} is such as "8 to 12 characters".
        return because(NN_(
            "every one of {length} made from the {count} character left to use breaks a run limit",
            "every one of {length} made from the {count} characters left to use breaks a run "
            "limit")(fault.count, "length"_a = length_of(fault.least, fault.most)));
    case always_runs_or_misses:
        return because(NN_("every one of {length} made from the {count} character left to use "
                           "breaks a run limit or misses a requirement",
                           "every one of {length} made from the {count} characters left to use "
                           "breaks a run limit or misses a requirement")(
            fault.count, "length"_a = length_of(fault.least, fault.most)));
    case rarely_letter_first:
        return because(tr("nearly all would start with something other than a letter"));
    case rarely_enough_classes:
        return because(
            NN_("nearly all would have fewer than {count} class of character",
                "nearly all would have fewer than {count} classes of character")(fault.least));
    case rarely_unbanned:
        return because(tr("nearly all would hold a banned word"));
    case rarely_good_enough:
        return because(N_("nearly all would be too short to be judged {verdict}")(
            "verdict"_a = level_of(fault.verdict)));
    case separator_too_long:
        return because(tr("the separator is longer than any password may be"));
    case separator_has_control:
        return because(tr("the separator holds a tab, a line end or another control character"));
    case separator_refused:
        return because(
            N_("the separator \"{separator}\" is excluded, or not allowed by the policy")(
                "separator"_a = fault.text));
    case word_count:
        return because(
            NN_("it takes 1 to {count} word", "it takes 1 to {count} words")(fault.most));
    case no_words:
        return because(tr("no word can be spelt with the characters left to use"));
    case phrase_too_short:
        return because(NN_("{count} word cannot reach the minimum of {length}",
                           "{count} words cannot reach the minimum of {length}")(
            fault.count, "length"_a = length_of(fault.least, fault.least)));
    case phrase_too_long:
        return because(NN_("{count} word cannot fit in the maximum of {length}",
                           "{count} words cannot fit in the maximum of {length}")(
            fault.count, "length"_a = length_of(fault.most, fault.most)));
    case rarely_valid_phrase:
        return because(tr("nearly all would hold a repeat or a sequence that the policy forbids"));
    case key_length:
        return because(
            NN_("it would have {count} character in all, and the policy takes {least} to {most}",
                "it would have {count} characters in all, and the policy takes {least} to {most}")(
                fault.count, "least"_a = least, "most"_a = most));
    case no_key_characters:
        return because(tr("no small letter or digit is left to use"));
    case key_lacks_required:
        return because(N_("{set} is required, and it has none")("set"_a = fault.text));
    case rarely_valid_key:
        return because(tr("nearly all would miss a requirement or hold a run"));
    case pin_length:
        return NN_("A PIN has {least} to {count} digit.",
                   "A PIN has {least} to {count} digits.")(fault.most, "least"_a = least);
    case pin_letter_first:
        return tr("A PIN cannot start with a letter.");
    case too_few_digits:
        return because(tr("too few digits are left to use"));
    }
    return {};
}

} // namespace parlor::password_words
