#include "controller/shell/passwords/breach_consent.h"

#include "controller/shell/passwords/password_words.h"

namespace parlor {
namespace {

constexpr auto what_is_sent = N_(
    "Parlor can ask {host} whether a password has appeared in a data breach.\n\n"
    "It sends only the first five characters of each password's hash, a scrambled form of it. "
    "Hundreds of known passwords share those five, and Parlor compares the rest on this computer. "
    "It never sends a password, a name or a site.\n\n"
    "That host can learn your IP address, when you check, how many passwords you check, and those "
    "five characters.");
constexpr auto offline_way = N_("To send nothing at all, download the Pwned Passwords list "
                                "yourself (tens of gigabytes), and choose its file or folder.");

std::optional<std::filesystem::path> browse_for_download(Prompts& prompts, bool as_folder) {
    return as_folder
               ? prompts.choose_file(
                     {FileRequest::Kind::folder, password_words::breach_folder_title})
               : prompts.choose_file({FileRequest::Kind::open, password_words::breach_file_title});
}

} // namespace

std::optional<std::filesystem::path> choose_download(Prompts& prompts) {
    const auto chosen =
        prompts.choose({password_words::download_title,
                        password_words::about_download,
                        {password_words::choose_file, password_words::choose_folder}});
    return chosen ? browse_for_download(prompts, chosen == 1U) : std::nullopt;
}

BreachChoice BreachConsent::ask(Prompts& prompts, const RangeService& service) {
    if (given_) {
        return {.online = true};
    }
    Choice choice{.title = password_words::breach_check_title,
                  .actions = {password_words::choose_file, password_words::choose_folder}};
    try {
        choice.text = what_is_sent("host"_a = service.address().host);
        choice.actions.insert(choice.actions.begin(), tr("Check &Online"));
    } catch (const RangeError& error) {
        choice.text = password_words::of_error(error);
    }
    choice.text = in_turn({choice.text, offline_way()}, "\n\n");

    const std::optional<std::size_t> chosen = prompts.choose(choice);
    if (!chosen) {
        return {};
    }
    if (*chosen + 2 >= choice.actions.size()) {
        return {.download = browse_for_download(prompts, *chosen + 1 == choice.actions.size())};
    }
    given_ = true;
    return {.online = true};
}

} // namespace parlor
