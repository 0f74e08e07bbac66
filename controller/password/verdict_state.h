#pragma once

#include "model/password/checker.h"

namespace parlor::password {

struct PieceText {
    std::string text;
    /// "a year"; may be empty.
    std::string label;

    bool operator==(const PieceText&) const = default;
};

/// The one thing that the window says of how good the password is.
struct VerdictState {
    /// Empty with no password.
    std::optional<PasswordVerdict> verdict;
    /// The title is then what must change.
    bool breaks_policy = false;
    std::string title;
    std::string time;
    /// A generated password is one piece.
    std::vector<PieceText> pieces;
    std::string advice;
    /// For typed digits: the verdict for a card or a phone.
    std::string as_pin;
    std::string breaches;
    /// Small print: the one figure, or a pasted line end.
    std::string detail;
    /// All of it as text, for a screen reader that is moved to it.
    std::string in_words;
    /// What is said aloud, which quotes nothing of the password.
    std::string spoken;

    bool operator==(const VerdictState&) const = default;
};

[[nodiscard]] VerdictState verdict_of(const Checker& checker);

} // namespace parlor::password
