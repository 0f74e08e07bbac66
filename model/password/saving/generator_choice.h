#pragma once

#include "model/password/saving/password_settings.h"

namespace parlor {

/// The kind of password that the user wants, with the options that it remembers.
class GeneratorChoice {
public:
    explicit GeneratorChoice(Store& store);

    void use_kind(PasswordKind kind);
    /// Remembers them for their kind, and uses it. Throws PasswordError if they are over a limit.
    void use_options(const GeneratorOptions& options);
    /// As typed: a passphrase's words, or another kind's characters. Blank is the usual.
    void set_length(std::string typed) { length_ = std::move(typed); }
    /// Puts a sound length in force and remembers it. False if it is not one.
    bool accept_length();

    [[nodiscard]] const GeneratorOptions& options() const { return options_; }
    [[nodiscard]] const std::string& length() const { return length_; }

private:
    void load(PasswordKind kind);

    PasswordSettings settings_;
    GeneratorOptions options_;
    std::string length_;
};

} // namespace parlor
