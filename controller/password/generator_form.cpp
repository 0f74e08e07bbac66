#include "controller/password/generator_form.h"

#include "controller/password/number_field.h"

namespace parlor {
namespace {

constexpr int usual_word_count = 6;
/// Left as it is, this gives way to another mark under a policy with no hyphens.
constexpr auto usual_separator = "-";

} // namespace

GeneratorForm to_form(const GeneratorOptions& options) {
    return {write_number_field(options.length),
            options.excluded,
            options.no_lookalikes,
            options.words.has_value(),
            std::to_string(options.words.value_or(usual_word_count)),
            options.separator.value_or(usual_separator)};
}

GeneratorOptions to_options(const GeneratorForm& form) {
    GeneratorOptions options{.excluded = form.excluded, .no_lookalikes = form.no_lookalikes};
    if (form.passphrase) {
        options.words = read_number_field(form.words, "Words").value_or(usual_word_count);
    } else {
        options.length = read_number_field(form.length, "Length");
    }
    if (form.separator != usual_separator) {
        options.separator = form.separator;
    }
    return options;
}

} // namespace parlor
