#include "model/audit/comparing/hiding.h"

#include "model/audit/comparing/substring_search.h"
#include "model/jobs/parallel.h"
#include "model/password/strength/lexicon/lexicon.h"
#include "model/text/unicode.h"

#include <unordered_set>

namespace parlor::audit {
namespace {

/// A shorter password would be found inside most texts by chance.
constexpr std::size_t shortest_hidden_part = 4;

bool is_letters_alone(const std::string& small_text) {
    return small_text.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
}

bool is_common_word(const std::string& small_text) {
    if (!is_letters_alone(small_text)) {
        return false;
    }
    const auto node = LexiconNode::built_in().after(small_text);
    return node && node->entry().value_or(LexiconEntry{}).password;
}

} // namespace

void hide_passwords(std::vector<Account>& accounts, const Export& read, const Progress& progress) {
    // A whole text is compared in any case, and a part of one as it was typed.
    std::unordered_set<std::string> wholes;
    std::vector<std::string> parts;
    const auto add = [&](const std::string& text) {
        std::string password = trim_white_space(text);
        std::string small_text = in_small_letters(password);
        if (password.empty() || is_common_word(small_text)) {
            return;
        }
        if (count_code_points(password) >= shortest_hidden_part) {
            parts.push_back(password);
            // A host is shown in small letters, which hardly disguises a password in it. But the
            // password "Fernbank" is no reason to hide fernbank.com.
            if (!is_letters_alone(small_text)) {
                parts.push_back(small_text);
            }
        }
        wholes.insert(std::move(small_text));
    };
    for (const Entry& entry : read.entries) {
        add(entry.password);
        add(entry.unescaped_password);
    }
    for (const std::string& password : read.unjudged_passwords) {
        add(password);
    }
    const SubstringSearch search(std::move(parts));
    const auto gives_one_away = [&](const std::string& text) {
        return wholes.contains(in_small_letters(trim_white_space(text))) ||
               search.finds_any_in(text);
    };

    const auto hide_in = [&](std::size_t place) {
        Account& account = accounts[place];
        Address& address = account.address;
        if (gives_one_away(address.site) || gives_one_away(address.host) ||
            gives_one_away(address.home_page)) {
            address.host.clear();
            address.home_page.clear();
        }
        for (std::string* text : {&account.name, &account.user, &account.folder, &address.site}) {
            if (gives_one_away(*text)) {
                *text = hidden_text;
            }
        }
    };
    for_each_in_parallel(accounts.size(), hide_in, progress);
}

} // namespace parlor::audit
