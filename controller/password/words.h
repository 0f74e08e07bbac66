#pragma once

#include "model/text/sentence.h"

#include <array>

namespace parlor::password::words {

constexpr auto policy_label = "Policy in &use:";
constexpr auto minimum_label = "&Minimum Password Length:";
constexpr auto password_label = "&Password:";
constexpr auto kind_label = "&Kind:";
constexpr auto length_label = "Leng&th:";
constexpr auto criteria_label = "Criteria:";
constexpr auto characters_label = "Cha&racters:";

constexpr auto standard = "Standard";
constexpr auto nist = "NIST SP 800-63B-4";
constexpr auto policy_in_use = "Policy in use: {policy}";
constexpr auto bad_policy_title = "Cannot Use the Policy";
constexpr auto standing_in = "Standard is in use in place of \"{policy}\". {cause}";

/// In the order of Mark.
inline constexpr std::array marks = {"met", "not met", "not checked"};
constexpr auto no_mark = "no mark";
constexpr auto all_met = "Every criterion of the policy is met.";
constexpr auto all_checked_met = "Every criterion of the policy that was checked is met.";
constexpr auto met_but_weak =
    "Every criterion of the policy is met, but it is still too easy to guess.";
constexpr auto some_not_met = "Criteria not met: {failed} of {all}.";
constexpr auto pin_not_marked = "A PIN is not held to the policy.";

constexpr auto no_verdict = "No password yet";
constexpr auto no_password = "Type a password to see how hard it is to guess, or generate one.";
constexpr auto verdict_and_time = "{verdict}: {time}.";
constexpr auto named_piece = "{text} ({piece})";
constexpr auto banned_piece = "a banned word";
constexpr auto banned_advice = "Leave out the words that the policy bans.";
constexpr auto space_piece = "a space";
constexpr Plural more_pieces{"1 more piece", "{count} more pieces"};
constexpr Plural estimated{"About 1 bit, against 10 billion guesses a second.",
                           "About {count} bits, against 10 billion guesses a second."};
constexpr auto generated = "Generated with {bits:.2f} bits of randomness.";
constexpr auto generated_about = "Generated with about {bits:.1f} bits of randomness.";
constexpr auto pin_verdict = "{verdict} for a PIN";
constexpr auto pin_odds = "{tries} guesses find it 1 time in {odds}";
constexpr auto pin_long_odds = "{tries} guesses all but never find it";
constexpr auto pin_advice = "Use it only where a few wrong tries lock the card or device.";
constexpr auto line_end =
    "There is a line end at position {position}. Delete it if it was pasted by mistake.";

constexpr auto no_breach_file = "Breaches not checked: choose a breach file in the Policy menu.";
constexpr auto will_search = "Breaches not checked yet: Check Password searches your breach file.";
constexpr auto not_searched = "Breaches not checked: the breach file could not be searched.";
constexpr auto not_searched_title = "Cannot Search the Breach File";
constexpr auto not_breached = "This password was not found in the breach file.";
constexpr Plural breached{"This password was seen 1 time in breaches.",
                          "This password was seen {count} times in breaches."};

constexpr auto copied = "Copied. The clipboard will be cleared in 30 seconds.";
constexpr auto not_copied = "Not copied: the clipboard is busy. Try again.";
constexpr auto minimum_title = "Minimum Password Length";
constexpr auto minimum_not_valid =
    "Please enter a valid number of 4 or more for Minimum Password Length";
constexpr auto minimum_too_large = "Minimum Password Length cannot be more than {limit}";
constexpr auto too_long_title = "Password Too Long";
constexpr auto too_long = "The password has {count} characters. It cannot have more than {limit}.";
constexpr auto no_spaces_title = "No Spaces Allowed";
constexpr auto no_spaces = "A Space IS NOT a valid special character";
constexpr auto cannot_generate_title = "Cannot Generate";
constexpr auto cannot_generate =
    "{cause}\n\nChange the length, the policy or the Generator Options.";
constexpr auto length_title = "Length";
constexpr auto length_not_valid = "Length must be blank, or a whole number from 1 to {limit}.";
constexpr auto usual_length = "Auto";
constexpr auto undone = "Generate is undone.";
constexpr auto misfit = "{kind} cannot meet this policy. Ctrl+Shift+P makes a password that can.";

struct Kind {
    const char* name;
    /// What its length counts.
    const char* unit;
};
/// In the order of PasswordKind.
constexpr std::array<Kind, 4> kinds = {{{"Password", "characters"},
                                        {"Passphrase", "words"},
                                        {"PIN", "digits"},
                                        {"Easy to Read", "characters"}}};

/// For rules that can be read. Empty unless they hold something like [a-z].
[[nodiscard]] std::string range_notice(std::string_view rules_text);

namespace reprompt {
constexpr auto title = "Password Too Short";
constexpr Plural message{
    "The password has 1 character, and the minimum length is {minimum}.",
    "The password has {count} characters, and the minimum length is {minimum}."};
constexpr auto label = "Enter a longer &password:";
} // namespace reprompt

namespace generator {
constexpr auto title = "Generator Options";
constexpr auto about = "Each kind remembers its own options. Leave the length blank for the usual: "
                       "for a password under Standard, the minimum.";
constexpr auto kind = "Options for: {kind}";
constexpr auto length = "&Length:";
constexpr auto exclude = "&Exclude:";
constexpr auto no_lookalikes = "&No look-alikes ({characters})";
constexpr auto passphrase = "Make a &passphrase from EFF's word list";
constexpr auto word_count = "&Words:";
constexpr auto separator = "&Separator:";
constexpr auto entropy = "These options give {bits:.2f} bits of randomness.";
constexpr auto entropy_about = "These options give about {bits:.1f} bits of randomness.";
} // namespace generator

/// For a dialog's boxes of numbers.
constexpr auto not_a_count = "{box} must be blank, or a whole number up to {limit}.";

namespace policies {
constexpr auto title = "Policies";
constexpr auto policy = "&Policy:";
constexpr auto new_policy = "New policy";
constexpr auto remove = "&Delete…";
constexpr auto from_site = "From a Si&te…";
constexpr auto name = "&Name:";
constexpr auto min_length = "&Minimum length:";
constexpr auto max_length = "Ma&ximum length:";
constexpr auto max_repeating = "Most ali&ke in a row:";
constexpr auto max_sequential = "Most in se&quence:";
constexpr auto also_allowed = "&Also allowed:";
constexpr auto forbidden = "&Forbidden characters:";
constexpr auto min_classes = "Classes needed (o&ut of 4):";
constexpr auto banned = "Banned &words:";
constexpr auto lowest_verdict = "Lowest &verdict:";
constexpr auto any_verdict = "Any";
constexpr auto allowed = "Allowed";
constexpr auto required = "Required";
constexpr auto everything = "An&y character, in any script";
constexpr auto rules_label =
    "The same as &rules, in Apple's language. You can paste a site's here:";
constexpr auto rules_name = "Rules";
constexpr auto save = "&Save and Use";
constexpr auto can_be_met = "This policy can be met.";
constexpr auto not_in_boxes = "The boxes cannot show all of it. The rules also require: {sets}.";
constexpr auto boxes_are_stale = "Until that is mended, the boxes do not show these rules.";
constexpr auto still_required =
    "The rules require {set}, so it must stay allowed. Change that in the rules.";
constexpr auto only_ascii =
    "Also allowed takes only English letters, digits and signs. For more, allow any character.";
constexpr auto name_taken = "There is already a policy named \"{policy}\". Choose another name.";

struct CharacterClass {
    const char* label;
    const char* count_name;
    const char* count_in_errors;
    const char* must_be_allowed;
};
inline constexpr std::array<CharacterClass, 4> classes = {{
    {"Cap&ital letters", "Capital letters required", "The count of capital letters",
     "The policy requires capital letters, so it must allow them."},
    {"&Lowercase letters", "Lowercase letters required", "The count of lowercase letters",
     "The policy requires lowercase letters, so it must allow them."},
    {"Num&bers", "Numbers required", "The count of numbers",
     "The policy requires numbers, so it must allow them."},
    {"Sp&ecial characters", "Special characters required", "The count of special characters",
     "The policy requires special characters, so it must allow them."},
}};
} // namespace policies

namespace deleting {
constexpr auto title = "Delete Policy";
constexpr auto question = "Delete the policy \"{policy}\"?";
constexpr auto action = "&Delete";
} // namespace deleting

namespace replacing {
constexpr auto title = "Replace Policy";
constexpr auto question = "Your policy \"{policy}\" differs from the site's rules. Replace it?";
constexpr auto question_of_file = "Your policy \"{policy}\" differs from the file's. Replace it?";
constexpr auto action = "&Replace";
} // namespace replacing

namespace renaming {
constexpr auto title = "Rename Policy";
constexpr auto question = "Rename the policy \"{policy}\" to \"{name}\"?";
constexpr auto action = "&Rename";
} // namespace renaming

namespace discarding {
constexpr auto title = "Discard Changes";
constexpr auto question = "Your changes to this policy are not saved. Discard them?";
constexpr auto action = "&Discard";
} // namespace discarding

namespace policy_file {
constexpr auto import_title = "Import Policy";
constexpr auto export_title = "Export Policy";
constexpr auto not_imported_title = "Cannot Import the Policy";
constexpr auto not_exported_title = "Cannot Export the Policy";
constexpr auto type = "Policy files (*.json)";
constexpr auto exported = "Exported to {file}.";
} // namespace policy_file

namespace site {
constexpr auto title = "Site Rules";
constexpr auto about =
    "password-rules.json lists the password rules of hundreds of sites. Download it from the "
    "quirks folder of github.com/apple/password-manager-resources. Parlor never uses the network.";
constexpr auto about_built_in =
    "Parlor knows the password rules of hundreds of sites. For newer ones, choose a "
    "password-rules.json from the quirks folder of github.com/apple/password-manager-resources, or "
    "leave the file blank.";
constexpr auto file = "&File:";
constexpr auto browse = "&Browse…";
constexpr auto browse_title = "Choose password-rules.json";
constexpr auto json_files = "JSON files (*.json)";
constexpr auto search = "&Name or address:";
constexpr auto sites = "&Sites:";
constexpr auto detail = "&Rules:";
constexpr auto no_file = "Choose your password-rules.json.";
constexpr auto no_site = "The list has no rules for that site.";
} // namespace site

namespace breach {
constexpr auto title = "Breach File";
constexpr auto about =
    "Pwned Passwords, from Have I Been Pwned, lists the hashes of passwords seen in breaches. "
    "Parlor searches your own copy and never uses the network.\n\n"
    "Download it in SHA-1 form, as one file or as a folder of parts, with the downloader linked "
    "from haveibeenpwned.com/Passwords. It takes tens of gigabytes.\n\n"
    "Leave the path blank to stop checking.";
constexpr auto path = "&Path:";
constexpr auto choose_file = "Choose &File…";
constexpr auto choose_folder = "Choose Fol&der…";
constexpr auto file_title = "Choose the Breach File";
constexpr auto folder_title = "Choose the Breach Folder";
} // namespace breach

} // namespace parlor::password::words
