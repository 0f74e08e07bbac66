#pragma once

#include <algorithm>
#include <cctype>
#include <map>
#include <string>
#include <utility>

namespace parlor::test {

/// A second, naive reading of well-formed rules. It shares no code with the product, so that a
/// misreading there cannot hide by being made in both the generator and the checker.
class RulesOracle {
public:
    explicit RulesOracle(const std::string& rules) {
        std::string name;
        std::string word;
        std::string set;
        const std::string text = rules + ";";
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] == '[') {
                std::size_t end = text.find(']', at);
                end += text[end + 1] == ']' ? 1U : 0U;
                for (std::size_t index = at + 1; index < end; ++index) {
                    set.append(text[index] != '-' || index == at + 1 ? 1 : 0, text[index]);
                }
                at = end;
            } else if (text[at] == ':') {
                name = std::exchange(word, "");
            } else if (text[at] == ',') {
                set += members(std::exchange(word, ""));
            } else if (text[at] == ';') {
                add_rule(std::exchange(name, ""), word, std::exchange(set, "") + members(word));
                word.clear();
            } else if (text[at] != ' ') {
                word += text[at];
            }
        }
    }

    [[nodiscard]] bool accepts(const std::string& password) const {
        const auto in = [&](const std::string& set) {
            return std::count_if(password.begin(), password.end(),
                                 [&](char one) { return set.find(one) != std::string::npos; });
        };
        return password.size() >= shortest_ && password.size() <= longest_ &&
               (allowed_.empty() || in(allowed_) == std::ssize(password)) &&
               std::all_of(required_.begin(), required_.end(),
                           [&](const auto& rule) { return in(rule.first) >= rule.second; }) &&
               !has_long_run(password);
    }

private:
    static std::string members(const std::string& name) {
        std::string set;
        for (char one = ' '; one <= '~'; ++one) {
            if ((name == "upper" && std::isupper(one) != 0) ||
                (name == "lower" && std::islower(one) != 0) ||
                (name == "digit" && std::isdigit(one) != 0) ||
                (name == "special" && std::isalnum(one) == 0) || name == "ascii-printable" ||
                name == "unicode") {
                set += one;
            }
        }
        return set;
    }

    void add_rule(const std::string& name, const std::string& number, std::string set) {
        std::sort(set.begin(), set.end());
        set.erase(std::unique(set.begin(), set.end()), set.end());
        allowed_ += set;
        const auto lower_to = [&](std::size_t& limit) {
            limit = std::min<std::size_t>(limit, std::stoul(number));
        };
        if (name == "required") {
            ++required_[set];
        } else if (name == "minlength") {
            shortest_ = std::max<std::size_t>(shortest_, std::stoul(number));
        } else if (name == "maxlength") {
            lower_to(longest_);
        }
        if (name == "max-repeating" || name == "max-consecutive") {
            lower_to(repeating_);
        }
        if (name == "max-sequential" || name == "max-consecutive") {
            lower_to(sequential_);
        }
    }

    [[nodiscard]] bool has_long_run(const std::string& password) const {
        static const std::string rising =
            members("lower") + '\n' + members("upper") + '\n' + members("digit");
        static const std::string both = rising + '\n' + std::string(rising.rbegin(), rising.rend());
        for (std::size_t at = 0; at < password.size(); ++at) {
            const std::size_t left = password.size() - at;
            if ((left > repeating_ &&
                 password.find_first_not_of(password[at], at) > at + repeating_) ||
                (left > sequential_ &&
                 both.find(password.substr(at, sequential_ + 1)) != std::string::npos)) {
                return true;
            }
        }
        return false;
    }

    std::size_t shortest_ = 1;
    std::size_t longest_ = 1024;
    std::size_t repeating_ = 1024;
    std::size_t sequential_ = 1024;
    std::string allowed_;
    std::map<std::string, int> required_;
};

} // namespace parlor::test
