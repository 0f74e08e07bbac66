#pragma once

#include "controller/shell/language/text.h"
#include "controller/shell/passwords/password_words.h"
#include "model/password/checklist.h"
#include "model/password/generation/password_kind.h"

#include <array>

namespace parlor::password::words {

using password_words::of_error;
using password_words::verdict_title;

constexpr auto minimum_label = N_("&Minimum Password Length:");
constexpr auto password_label = N_("&Password:");
constexpr auto more = N_("Mo&re…");
constexpr auto characters_label = N_("Charac&ters:");

constexpr auto standard = N_("Standard");
constexpr auto policy_in_use = N_("Policy in use: {policy}");
constexpr auto bad_policy_title = N_("Cannot Use the Policy");
constexpr auto standing_in = N_("Standard is in use in place of \"{policy}\". {cause}");

/// "met"
[[nodiscard]] std::string of_mark(Mark mark);
constexpr auto no_mark = N_("no mark");
constexpr auto unchecked_criterion = N_("{criterion} (not checked)");
constexpr auto marked_criterion = N_("{criterion}: {mark}");
constexpr auto all_met = N_("Every criterion of the policy is met.");
constexpr auto all_checked_met = N_("Every criterion of the policy that was checked is met.");
constexpr auto met_but_weak =
    N_("Every criterion of the policy is met, but it is still too easy to guess.");
// TRANSLATORS: {criteria} is a list such as "Capital letter • Number".
constexpr auto still_needs = N_("Not met: {criteria}");
constexpr auto some_not_met = N_("Criteria not met: {failed} of {all}.");
constexpr auto pin_not_marked = N_("A PIN is not held to the policy.");

constexpr auto key_not_marked = N_("A Wi-Fi key is not held to the policy.");
constexpr auto no_verdict = N_("No password yet");
constexpr auto no_password = N_("Type a password to see how hard it is to guess, or generate one.");
constexpr auto verdict_and_time = N_("{verdict}: {time}.");
constexpr auto named_piece = N_("{text} ({piece})");
constexpr auto banned_piece = N_("a banned word");
constexpr auto banned_advice = N_("Leave out the words that the policy bans.");
constexpr auto space_piece = N_("a space");
constexpr auto estimated = NN_("About {count} bit, against 10 billion guesses a second.",
                               "About {count} bits, against 10 billion guesses a second.");
constexpr auto generated =
    NN_("Generated with {count} bit of randomness.", "Generated with {count} bits of randomness.");
constexpr auto breaks_policy = NN_("it is {verdict}, but breaks {count} rule of the policy",
                                   "it is {verdict}, but breaks {count} rules of the policy");
constexpr auto as_pin = N_("On a card or a phone it is {verdict}: {odds}.");
constexpr auto pin_pattern = N_("guessers try such a pattern first");
constexpr auto pin_verdict = N_("{verdict} for a PIN");
constexpr auto pin_odds =
    NN_("{count} guess finds it 1 time in {odds}", "{count} guesses find it 1 time in {odds}");
constexpr auto pin_long_odds =
    NN_("{count} guess all but never finds it", "{count} guesses all but never find it");
constexpr auto pin_advice = N_("Use it only where a few wrong tries lock the card or device.");
constexpr auto line_end =
    N_("There is a line end at position {position}. Delete it if it was pasted by mistake.");

constexpr auto breaches_not_checked = N_("Breaches not checked yet: press Check for Breaches.");
constexpr auto no_answer = N_("Breaches not checked: the online service gave no answer.");
constexpr auto not_breached_online = N_("This password was not found in any known breach.");
constexpr auto will_search =
    N_("Breaches not checked yet: Check Password searches your breach file.");
constexpr auto not_searched = N_("Breaches not checked: the breach file could not be searched.");
constexpr auto not_searched_title = N_("Cannot Search the Breach File");
constexpr auto not_breached = N_("This password was not found in the breach file.");
constexpr auto breached = NN_("This password was seen {count} time in breaches.",
                              "This password was seen {count} times in breaches.");

constexpr auto copied = N_("Copied. The clipboard will be cleared in 30 seconds.");
constexpr auto not_copied = N_("Not copied: the clipboard is busy. Try again.");
constexpr auto minimum_title = N_("Minimum Password Length");
constexpr auto minimum_not_valid =
    N_("Please enter a valid number of 4 or more for Minimum Password Length");
constexpr auto minimum_too_large = N_("Minimum Password Length cannot be more than {limit}");
constexpr auto too_long_title = N_("Password Too Long");
constexpr auto too_long =
    NN_("The password has {count} character. It cannot have more than {limit}.",
        "The password has {count} characters. It cannot have more than {limit}.");
constexpr auto no_spaces_title = N_("No Spaces Allowed");
constexpr auto no_spaces = N_("A Space IS NOT a valid special character");
constexpr auto cannot_generate_title = N_("Cannot Generate");
constexpr auto cannot_generate = N_("{cause}\n\nChange the policy or the Generator Options.");
constexpr auto undone = N_("Generate is undone.");

/// For rules that can be read. Empty unless they hold something like [a-z].
[[nodiscard]] std::string range_notice(std::string_view rules_text);

namespace reprompt {
constexpr auto title = N_("Password Too Short");
constexpr auto message =
    NN_("The password has {count} character, and the minimum length is {minimum}.",
        "The password has {count} characters, and the minimum length is {minimum}.");
constexpr auto label = N_("Enter a longer &password:");
} // namespace reprompt

namespace generator {
constexpr auto title = N_("Generator Options");
constexpr auto kind = N_("Options &for:");
constexpr auto length = N_("&Length:");
struct Kind {
    Text name;
    /// What its length counts, and what a blank one means.
    Text length_note;
};
[[nodiscard]] Kind of_kind(PasswordKind wanted);
constexpr auto exclude = N_("&Exclude:");
constexpr auto no_lookalikes = N_("&No look-alikes ({characters})");
constexpr auto separator = N_("&Separator:");
constexpr auto entropy = NN_("These options give {count} bit of randomness.",
                             "These options give {count} bits of randomness.");
constexpr auto fault_of_kind = N_("{kind}: {fault}");
} // namespace generator

/// For a dialog's boxes of numbers.
constexpr auto not_a_count = N_("{box} must be blank, or a whole number up to {limit}.");

namespace policies {
constexpr auto title = N_("Policies");
constexpr auto policy = N_("&Policy:");
constexpr auto new_policy = N_("New policy");
constexpr auto remove = N_("&Delete…");
constexpr auto from_site = N_("From a Si&te…");
constexpr auto name = N_("&Name:");
constexpr auto min_length = N_("&Minimum length:");
constexpr auto max_length = N_("Ma&ximum length:");
constexpr auto max_repeating = N_("Most ali&ke in a row:");
constexpr auto max_sequential = N_("Most in se&quence:");
constexpr auto also_allowed = N_("&Also allowed:");
constexpr auto one_of = N_("Needs one of t&hese:");
constexpr auto forbidden = N_("&Forbidden characters:");
constexpr auto min_classes = N_("Classes needed (o&ut of 4):");
constexpr auto banned = N_("Banned &words:");
constexpr auto lowest_verdict = N_("Lowest &verdict:");
constexpr auto any_verdict = NC_("verdict", "Any");
constexpr auto allowed = N_("Allowed");
constexpr auto required = N_("Required");
constexpr auto everything = N_("An&y character, in any script");
constexpr auto rules_label =
    N_("The same as &rules, in Apple's language. You can paste a site's here:");
constexpr auto rules_name = N_("Rules");
constexpr auto save = N_("&Save and Use");
constexpr auto can_be_met = N_("This policy can be met.");
constexpr auto not_in_boxes =
    N_("The boxes cannot show all of it. The rules also require: {sets}.");
constexpr auto boxes_are_stale = N_("Until that is mended, the boxes do not show these rules.");
constexpr auto still_required =
    N_("The rules require {set}, so it must stay allowed. Change that in the rules.");
constexpr auto only_ascii =
    N_("{box} takes only English letters, digits and signs. For more, allow any character.");
constexpr auto name_taken =
    N_("There is already a policy named \"{policy}\". Choose another name.");

struct CharacterClass {
    Text label;
    Text count_name;
    Text count_in_errors;
    Text must_be_allowed;
};
/// One for each row of PolicyForm::classes.
inline constexpr std::array<CharacterClass, 4> classes = {{
    {N_("Cap&ital letters"), N_("Capital letters required"), N_("The count of capital letters"),
     N_("The policy requires capital letters, so it must allow them.")},
    {N_("&Lowercase letters"), N_("Lowercase letters required"),
     N_("The count of lowercase letters"),
     N_("The policy requires lowercase letters, so it must allow them.")},
    {N_("Num&bers"), N_("Numbers required"), N_("The count of numbers"),
     N_("The policy requires numbers, so it must allow them.")},
    {N_("Sp&ecial characters"), N_("Special characters required"),
     N_("The count of special characters"),
     N_("The policy requires special characters, so it must allow them.")},
}};
} // namespace policies

namespace deleting {
constexpr auto title = N_("Delete Policy");
constexpr auto question = N_("Delete the policy \"{policy}\"?");
constexpr auto action = N_("&Delete");
} // namespace deleting

namespace replacing {
constexpr auto title = N_("Replace Policy");
constexpr auto question = N_("Your policy \"{policy}\" differs from the site's rules. Replace it?");
constexpr auto question_of_file =
    N_("Your policy \"{policy}\" differs from the file's. Replace it?");
constexpr auto action = N_("&Replace");
} // namespace replacing

namespace renaming {
constexpr auto title = N_("Rename Policy");
constexpr auto question = N_("Rename the policy \"{policy}\" to \"{name}\"?");
constexpr auto action = N_("&Rename");
} // namespace renaming

namespace discarding {
constexpr auto title = N_("Discard Changes");
constexpr auto question = N_("Your changes to this policy are not saved. Discard them?");
constexpr auto action = N_("&Discard");
} // namespace discarding

namespace policy_file {
constexpr auto import_title = N_("Import Policy");
constexpr auto export_title = N_("Export Policy");
constexpr auto not_imported_title = N_("Cannot Import the Policy");
constexpr auto not_exported_title = N_("Cannot Export the Policy");
constexpr auto type = N_("Policy files (*.json)");
constexpr auto exported = N_("Exported to {file}.");
} // namespace policy_file

namespace site {
constexpr auto title = N_("Site Rules");
constexpr auto about = N_("password-rules.json lists the password rules of hundreds of sites. This "
                          "copy of Parlor was built without it. Download it from the "
                          "quirks folder of github.com/apple/password-manager-resources.");
constexpr auto about_built_in = N_(
    "Leave the file blank for the rules that Parlor carries. For newer ones, choose a "
    "password-rules.json from the quirks folder of github.com/apple/password-manager-resources.");
constexpr auto file = N_("&File:");
constexpr auto browse = N_("&Browse…");
constexpr auto browse_title = N_("Choose password-rules.json");
constexpr auto json_files = N_("JSON files (*.json)");
constexpr auto search = N_("&Name or address:");
constexpr auto sites = N_("&Sites:");
constexpr auto detail = N_("&Rules:");
constexpr auto no_file = N_("Choose your password-rules.json.");
constexpr auto no_site = N_("The list has no rules for that site.");
} // namespace site

namespace breach {
constexpr auto title = password_words::download_title;
constexpr auto about = password_words::about_download;
constexpr auto how_to_stop = N_("Leave the path blank to stop checking.");
constexpr auto path = N_("&Path:");
constexpr auto choose_file = password_words::choose_file;
constexpr auto choose_folder = password_words::choose_folder;
constexpr auto file_title = password_words::breach_file_title;
constexpr auto folder_title = password_words::breach_folder_title;
} // namespace breach

} // namespace parlor::password::words
