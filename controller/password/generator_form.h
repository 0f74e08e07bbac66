#pragma once

#include "model/password/generation/generator.h"

#include <functional>
#include <string>

namespace parlor {

/// The Generator Options dialog, as typed.
struct GeneratorForm {
    std::string length;
    std::string excluded;
    bool no_lookalikes = false;
    bool passphrase = false;
    std::string words;
    std::string separator;
};

struct GeneratorPreview {
    bool usable = false;
    /// The entropy, or else what is wrong.
    std::string text;
};

using PreviewGenerator = std::function<GeneratorPreview(const GeneratorForm&)>;

[[nodiscard]] GeneratorForm to_form(const GeneratorOptions& options);
/// Throws PasswordError for a number that is none.
[[nodiscard]] GeneratorOptions to_options(const GeneratorForm& form);

} // namespace parlor
