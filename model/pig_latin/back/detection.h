#pragma once

#include "model/pig_latin/words/dialect.h"

#include <string>
#include <string_view>

namespace parlor::pig_latin {

/// Which parts of a dialect are to be worked out from the text.
struct Unknowns {
    bool suffix = true;
    bool hyphens = true;
    bool qu = true;
};

/// The dialect whose reading of `text` gives the most English; `usual` if none does better. It is
/// lenient, and keeps the words that `usual` keeps.
[[nodiscard]] Dialect detect_dialect(std::string_view text, const Dialect& usual,
                                     Unknowns unknowns = {});

/// Does the same for a text that comes in blocks, in little memory. Its answer may change until it
/// has seen 64 KB that hold Pig Latin.
class Detector {
public:
    Detector(const Dialect& usual, Unknowns unknowns)
        : dialect_(detect_dialect("", usual)), usual_(usual), unknowns_(unknowns) {}

    /// True if the block changed the dialect.
    bool read(std::string_view block);
    [[nodiscard]] const Dialect& dialect() const { return dialect_; }

private:
    Dialect dialect_;
    Dialect usual_;
    Unknowns unknowns_;
    std::string beginning_;
    std::size_t size_at_last_look_ = 0;
    bool settled_ = false;
};

} // namespace parlor::pig_latin
