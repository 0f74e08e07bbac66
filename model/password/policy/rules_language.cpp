#include "model/password/policy/rules_language.h"

#include "model/password/password_error.h"
#include "model/text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace parlor {
namespace {

struct NamedClass {
    std::string_view name;
    CharacterSet characters;
};

/// The widest come first, so that writing a set takes the fewest names.
std::array<NamedClass, 6> named_classes() {
    return {{{"unicode", CharacterSet::unicode()},
             {"ascii-printable", CharacterSet::printable()},
             {"upper", CharacterSet::upper()},
             {"lower", CharacterSet::lower()},
             {"digit", CharacterSet::digit()},
             {"special", CharacterSet::special()}}};
}

void tighten(std::optional<int>& limit, int value) {
    limit = std::min(limit.value_or(value), value);
}

class RulesReader {
public:
    explicit RulesReader(std::u32string text) : text_(std::move(text)) {}

    Policy read() {
        while (skip_space()) {
            if (take(U';')) {
                continue;
            }
            read_rule();
            if (skip_space() && !take(U';')) {
                fail(next_, Kind::no_semicolon);
            }
        }
        policy_.allowed = allowed_.value_or(CharacterSet::printable());
        return policy_;
    }

    [[nodiscard]] const std::optional<std::u32string>& seeming_range() const {
        return seeming_range_;
    }

private:
    using Kind = RulesFault::Kind;

    void read_rule() {
        const std::size_t start = next_;
        const std::string name = read_name();
        if (name == "required") {
            read_colon();
            require(read_classes(), start);
        } else if (name == "allowed") {
            read_colon();
            read_classes();
        } else if (name == "minlength") {
            policy_.min_length = std::max(policy_.min_length, read_limit());
        } else if (name == "maxlength") {
            policy_.max_length = std::min(policy_.max_length, read_limit());
        } else if (name == "max-repeating") {
            tighten(policy_.runs.repeating, read_limit());
        } else if (name == "max-sequential") {
            tighten(policy_.runs.sequential, read_limit());
        } else if (name == "max-consecutive") {
            const int limit = read_limit();
            tighten(policy_.runs.repeating, limit);
            tighten(policy_.runs.sequential, limit);
        } else {
            fail(start, Kind::unknown_rule, name);
        }
    }

    void require(CharacterSet characters, std::size_t position) {
        const auto same = std::ranges::find(policy_.required, characters, &Requirement::characters);
        if (same != policy_.required.end()) {
            ++same->count;
        } else if (policy_.required.size() < most_required_sets) {
            policy_.required.push_back({characters});
        } else {
            fail(position, Kind::too_many_sets);
        }
    }

    /// Whatever a rule names, required or not, becomes allowed.
    CharacterSet read_classes() {
        CharacterSet characters;
        do {
            skip_space();
            characters = characters | (take(U'[') ? read_brackets() : read_named_class());
        } while (skip_space() && take(U','));
        allowed_ = allowed_.value_or(CharacterSet()) | characters;
        return characters;
    }

    CharacterSet read_named_class() {
        const std::size_t start = next_;
        const std::string name = read_name();
        for (const NamedClass& named : named_classes()) {
            if (named.name == name) {
                return named.characters;
            }
        }
        fail(start, Kind::unknown_class, name);
    }

    CharacterSet read_brackets() {
        const std::size_t end = text_.find(U']', next_);
        if (end == std::u32string::npos) {
            fail(next_ - 1, Kind::unclosed_bracket);
        }
        CharacterSet characters(to_utf8(text_.substr(next_, end - next_)));
        if (const std::size_t dash = text_.find(U'-', next_ + 1);
            !seeming_range_ && dash < end - 1) {
            seeming_range_ = text_.substr(dash - 1, 3);
        }
        if (text_[next_] != U'-') {
            characters = characters - CharacterSet("-");
        }
        next_ = end + 1;
        return take(U']') ? characters | CharacterSet("]") : characters;
    }

    int read_limit() {
        // Anything larger means the same: more than a password can hold.
        constexpr int largest = 99'999'999;
        read_colon();
        skip_space();
        const std::size_t start = next_;
        int number = 0;
        for (; next_ < text_.size() && CharacterSet::digit().contains(text_[next_]); ++next_) {
            number = std::min(number * 10 + static_cast<int>(text_[next_] - U'0'), largest);
        }
        if (next_ == start) {
            fail(start, Kind::no_number);
        }
        return number;
    }

    /// In lower case.
    std::string read_name() {
        std::string name;
        for (; next_ < text_.size(); ++next_) {
            const char32_t character = text_[next_];
            if (CharacterSet::upper().contains(character)) {
                name += static_cast<char>(character - U'A' + U'a');
            } else if (CharacterSet::lower().contains(character) || character == U'-') {
                name += static_cast<char>(character);
            } else {
                break;
            }
        }
        return name;
    }

    void read_colon() {
        skip_space();
        if (!take(U':')) {
            fail(next_, Kind::no_colon);
        }
    }

    /// False at the end of the text.
    bool skip_space() {
        while (next_ < text_.size() && is_white_space(text_[next_])) {
            ++next_;
        }
        return next_ < text_.size();
    }

    bool take(char32_t character) {
        const bool found = next_ < text_.size() && text_[next_] == character;
        next_ += found ? 1 : 0;
        return found;
    }

    [[noreturn]] static void fail(std::size_t index, Kind kind, const std::string& found = "") {
        throw PasswordError(RulesFault{kind, index + 1, found});
    }

    std::u32string text_;
    std::size_t next_ = 0;
    Policy policy_;
    std::optional<CharacterSet> allowed_;
    std::optional<std::u32string> seeming_range_;
};

std::u32string rules_characters(std::string_view text) {
    // No character takes over four bytes, so huge text is refused without decoding all of it.
    std::u32string characters = to_code_points(text.substr(0, 4 * longest_rules + 1));
    if (characters.size() > longest_rules) {
        throw PasswordError(RulesFault{RulesFault::Kind::too_long});
    }
    if (std::ranges::all_of(characters, is_white_space)) {
        throw PasswordError(RulesFault{RulesFault::Kind::empty});
    }
    return characters;
}

} // namespace

Policy read_rules(std::string_view text) {
    return RulesReader(rules_characters(text)).read();
}

std::optional<std::u32string> find_seeming_range(std::string_view text) {
    RulesReader reader(rules_characters(text));
    reader.read();
    return reader.seeming_range();
}

std::string write_rules(const Policy& policy) {
    std::vector<std::string> rules{fmt::format("minlength: {};", policy.min_length)};
    if (policy.max_length < longest_password) {
        rules.push_back(fmt::format("maxlength: {};", policy.max_length));
    }
    for (const Requirement& requirement : policy.required) {
        rules.insert(rules.end(), static_cast<std::size_t>(requirement.count),
                     "required: " + write_classes(requirement.characters) + ";");
    }
    rules.push_back("allowed: " + write_classes(policy.allowed) + ";");
    if (policy.runs.repeating) {
        rules.push_back(fmt::format("max-repeating: {};", *policy.runs.repeating));
    }
    if (policy.runs.sequential) {
        rules.push_back(fmt::format("max-sequential: {};", *policy.runs.sequential));
    }
    return fmt::to_string(fmt::join(rules, " "));
}

std::string write_classes(CharacterSet characters) {
    std::vector<std::string> classes;
    for (const NamedClass& named : named_classes()) {
        if (characters.includes(named.characters)) {
            classes.emplace_back(named.name);
            characters = characters - named.characters;
        }
    }
    if (!characters.empty() || classes.empty()) {
        classes.push_back(fmt::format("[{}{}{}]", characters.contains('-') ? "-" : "",
                                      (characters - CharacterSet("-]")).characters(),
                                      characters.contains(']') ? "]" : ""));
    }
    return fmt::to_string(fmt::join(classes, ", "));
}

} // namespace parlor
