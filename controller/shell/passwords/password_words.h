#pragma once

#include "controller/shell/language/text.h"
#include "model/password/strength/verdict.h"

#include <exception>
#include <string>

// What both the checker and the audit say about passwords.
namespace parlor::password_words {

constexpr auto breach_file_help = N_("Choose the file of breached passwords");
constexpr auto breach_file_title = N_("Choose the Breach File");
constexpr auto breach_folder_title = N_("Choose the Breach Folder");
constexpr auto breach_check_title = N_("Check for Breaches");
constexpr auto check_for_breaches = N_("Check for &Breaches…");
constexpr auto check_for_breaches_help =
    N_("Ask an online service, or a downloaded list, about breaches");
constexpr auto download_title = N_("Breach File");
constexpr auto about_download =
    N_("Pwned Passwords, from Have I Been Pwned, lists the hashes of passwords seen in breaches. "
       "With a copy of your own, Parlor searches that at every check, and sends nothing.\n\n"
       "Download it in SHA-1 form, as one file or as a folder of parts, with the downloader linked "
       "from haveibeenpwned.com/Passwords. It takes tens of gigabytes.");
constexpr auto choose_file = N_("Choose &File…");
constexpr auto choose_folder = N_("Choose Fol&der…");
constexpr auto asking_online = N_("Checking for breaches online…");
constexpr auto breach_check_cancelled = N_("The check for breaches was cancelled.");
constexpr auto try_again = N_("Try &Again");
constexpr auto over_megabytes = N_("it is over the limit of {size} MB");
constexpr auto nested_too_deeply = NN_("its nesting is over the limit of {count} level",
                                       "its nesting is over the limit of {count} levels");

/// Words a PasswordError, a RangeError, or a fault in a breach, policy or site-rules file. Any
/// other error goes to error_words::of.
[[nodiscard]] std::string of_error(const std::exception& error);

/// "Change it"
[[nodiscard]] std::string verdict_title(PasswordVerdict verdict);

} // namespace parlor::password_words
