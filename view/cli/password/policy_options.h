#pragma once

#include "model/password/saving/policy_choice.h"

#include <array>
#include <optional>
#include <string>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace parlor::cli {

/// The options with which `check`, `generate` and `audit` name a policy.
class PolicyOptions {
public:
    /// The parser writes into this object, so it must stay where it is.
    void add_to(CLI::App& parser);

    /// Throws unless the options name one policy, which may be one that cannot be met.
    /// `unless_named` takes the place of Standard as the default. Any notice goes to standard
    /// error.
    [[nodiscard]] Policy policy(const std::optional<Policy>& unless_named = {}) const;
    [[nodiscard]] bool is_given() const {
        return built_in_ || min_length_ || rules_ || site_ || file_;
    }
    /// The paths that the options name; empty for none.
    [[nodiscard]] std::array<std::string, 2> files() const {
        return {file_.value_or(""), site_rules_.value_or("")};
    }

private:
    [[nodiscard]] PolicyChoice choice() const;

    std::optional<std::string> built_in_;
    std::optional<int> min_length_;
    std::optional<std::string> rules_;
    std::optional<std::string> site_;
    std::optional<std::string> site_rules_;
    std::optional<std::string> file_;
};

/// An option that takes a whole number in decimal. CLI11 alone would read "010" as eight.
CLI::Option* add_count_option(CLI::App& parser, const std::string& name, std::optional<int>& count,
                              const std::string& help);

/// An option whose text may be empty. CLI11 alone would take that for the option's absence.
CLI::Option* add_text_option(CLI::App& parser, const std::string& name,
                             std::optional<std::string>& text, const std::string& help);

} // namespace parlor::cli
