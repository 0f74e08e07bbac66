#include "model/pig_latin/markup/placeholders.h"

#include "model/pig_latin/words/characters.h"

#include <algorithm>
#include <optional>
#include <vector>

// Each size_of function gives the size of the thing that `text` begins with, or 0.
namespace parlor::pig_latin {
namespace {

/// Marks each { that its block does not close. Searching on from each of them would take time that
/// grows with the square.
std::vector<bool> unclosed_braces(std::string_view text) {
    std::vector<bool> unclosed(text.size());
    std::size_t closings = 0;
    for (std::size_t position = text.size(); position-- > 0;) {
        if (text[position] == block_mark) {
            closings = 0;
        } else if (text[position] == '}') {
            ++closings;
        } else if (text[position] == '{' && closings > 0) {
            --closings;
        } else if (text[position] == '{') {
            unclosed[position] = true;
        }
    }
    return unclosed;
}

std::size_t size_of_braces(std::string_view text) {
    int depth = 0;
    for (std::size_t size = 0; size < text.size(); ++size) {
        depth += text[size] == '{' ? 1 : text[size] == '}' ? -1 : 0;
        if (depth == 0) {
            return size + 1;
        }
    }
    return 0;
}

/// A name with no spaces, after an opening of `opening` bytes.
std::size_t size_of_name(std::string_view text, std::size_t opening, char closing) {
    std::size_t size = opening;
    while (size < text.size() && (is_ascii_alphanumeric(text[size]) || text[size] == '_' ||
                                  text[size] == '-' || text[size] == '+')) {
        ++size;
    }
    return size > opening && text.substr(size).starts_with(closing) ? size + 1 : 0;
}

/// The text from `opening` bytes in up to `closing`, if that comes soon and in the same block.
std::optional<std::string_view> enclosed(std::string_view text, std::size_t opening,
                                         std::string_view closing) {
    constexpr std::size_t longest = 500;
    const std::string_view near = text.substr(opening, longest);
    const std::string_view inside = near.substr(0, near.find(closing));
    return inside.size() < near.size() && inside.find(block_mark) == std::string_view::npos
               ? std::optional(inside)
               : std::nullopt;
}

/// $a = b$. Two prices, as in "$5 and $10", are told apart by the spaces and the digit beside their
/// signs.
std::size_t size_of_dollar_formula(std::string_view text) {
    const auto formula = enclosed(text, 1, "$");
    if (!formula || formula->empty() || formula->front() == ' ' || formula->back() == ' ') {
        return 0;
    }
    const std::size_t size = formula->size() + 2;
    return size < text.size() && is_ascii_alphanumeric(text[size]) && text[size] <= '9' ? 0 : size;
}

/// \( a + b \) or \[ a + b \]. Around mere words, only the backslash is hidden.
std::size_t size_of_bracket_formula(std::string_view text) {
    const std::string_view start = text.substr(0, 2);
    if (start == "\\)" || start == "\\]") {
        return 1;
    }
    if (start != "\\(" && start != "\\[") {
        return 0;
    }
    const auto formula = enclosed(text, 2, start == "\\(" ? "\\)" : "\\]");
    const bool is_formula =
        formula && (formula->find_first_of("=+^_\\{<>*") != std::string_view::npos ||
                    (start == "\\(" && formula->size() <= 4));
    return is_formula ? formula->size() + 4 : 1;
}

/// The "[[Seed List|" of [[Seed List|the list]], or all of a link that has no text of its own.
std::size_t size_of_wiki_target(std::string_view text) {
    constexpr std::size_t longest = 300;
    const std::string_view near = text.substr(0, longest);
    const std::size_t end = near.find("]]");
    // In a table, the bar ends a cell too.
    const std::size_t target_end = near.find_first_of("|[]\f", 2);
    if (end == std::string_view::npos || target_end > end || near[target_end] == '[') {
        return 0;
    }
    return near[target_end] == '|' ? target_end + 1 : target_end;
}

std::size_t size_of_markdown_extension(std::string_view text) {
    if (text.starts_with("[[")) {
        return size_of_wiki_target(text);
    }
    return text[0] == '$' && !text.starts_with("$$") ? size_of_dollar_formula(text) : 0;
}

std::size_t size_of_placeholder(std::string_view text, bool follows_letter) {
    switch (text[0]) {
    case code_mark:
        // Code is written as two marks. A lone mark is a character of the document, and must not
        // become a hyphen that joins two words.
        return text.size() > 1 && text[1] == code_mark
                   ? std::min(text.find_first_not_of(code_mark), text.size())
                   : 0;
    case '{':
        return size_of_braces(text);
    case ':':
        return follows_letter ? 0 : size_of_name(text, 1, ':');
    case '[':
        return text.starts_with("[^") || text.starts_with("[!") ? size_of_name(text, 2, ']') : 0;
    case '$': {
        const std::size_t end = text.starts_with("$$") ? text.find("$$", 2) : std::string::npos;
        return end != std::string::npos && text.substr(0, end).find(block_mark) == std::string::npos
                   ? end + 2
                   : 0;
    }
    case '\\':
        return size_of_bracket_formula(text);
    case 'w':
        // GitHub makes a link of this, dashes and all.
        return !follows_letter && text.starts_with("www.") ? end_of_run(text, 0) : 0;
    default:
        return 0;
    }
}

/// The s of `byte`s or of {user}'s is no word.
std::size_t size_of_ending(std::string_view text) {
    const Character first = character_at(text, 0);
    const std::size_t apostrophe = first.kind == Kind::apostrophe ? first.size : 0;
    for (const std::string_view ending : {"s", "es", "d", "ed", "ing", "th", "ll"}) {
        const std::size_t size = apostrophe + ending.size();
        if (text.substr(apostrophe).starts_with(ending) && !character_at(text, size).is_letter()) {
            return size;
        }
    }
    return 0;
}

} // namespace

void hide_placeholders(std::string& prose, Format format) {
    const std::string_view text = prose;
    const std::vector<bool> unclosed = unclosed_braces(text);
    for (std::size_t position = 0; position < text.size();) {
        const bool follows_letter = position > 0 && is_ascii_alphanumeric(text[position - 1]);
        std::size_t size =
            unclosed[position] ? 0 : size_of_placeholder(text.substr(position), follows_letter);
        if (size == 0 && format == Format::markdown && !follows_letter) {
            size = size_of_markdown_extension(text.substr(position));
        }
        if (size > 0) {
            size +=
                text[position + size - 1] == '|' ? 0 : size_of_ending(text.substr(position + size));
            std::fill_n(&prose[position], size, '-');
        }
        position += std::max<std::size_t>(size, 1);
    }
}

} // namespace parlor::pig_latin
