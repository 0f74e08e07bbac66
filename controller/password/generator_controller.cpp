#include "controller/password/generator_controller.h"

#include "controller/password/number_field.h"

namespace parlor::password {
namespace {

/// Left as it is, this gives way to another mark under a policy with no hyphens.
constexpr auto usual_separator = "-";

} // namespace

GeneratorController::GeneratorController(View& view, Prompts& /*prompts*/, Checker& checker)
    : view_(view), checker_(checker) {
    const GeneratorOptions& saved = checker.wanted().options();
    const bool passphrase = saved.kind == PasswordKind::passphrase;
    plain_kind_ = passphrase ? PasswordKind::password : saved.kind;
    const GeneratorOptions phrase = checker.settings().options_of(PasswordKind::passphrase);
    form_ = {write_number_field(checker.settings().options_of(plain_kind_).length),
             saved.excluded,
             saved.no_lookalikes,
             passphrase,
             std::to_string(phrase.words.value_or(usual_passphrase_words)),
             phrase.separator.value_or(usual_separator)};
}

void GeneratorController::run(Command command) {
    if (state().commands.allows(command)) {
        checker_.wanted().use_options(options());
        view_.close();
    }
}

void GeneratorController::edit(Form form) {
    form_ = std::move(form);
    show();
}

GeneratorController::State GeneratorController::state() const {
    namespace said = words::generator;
    State state{form_, !form_.passphrase, form_.passphrase};
    state.heading = said::kind("kind"_a = words::of_kind(kind()).name());
    try {
        checker_.settings().require_savable(options());
        const auto [bits, exact] = checker_.entropy_with(options());
        state.message =
            exact ? said::entropy("bits"_a = bits) : said::entropy_about("bits"_a = bits);
    } catch (const std::runtime_error& error) {
        state.message = words::of_error(error);
        state.commands.enabled[Command::accept] = false;
    }
    return state;
}

GeneratorOptions GeneratorController::options() const {
    GeneratorOptions options{
        .excluded = form_.excluded, .no_lookalikes = form_.no_lookalikes, .kind = kind()};
    if (form_.passphrase) {
        options.words = read_number_field(form_.word_count, words::generator::word_count)
                            .value_or(usual_passphrase_words);
    } else {
        options.length = read_number_field(form_.length, words::generator::length);
    }
    if (form_.passphrase && form_.separator != usual_separator) {
        options.separator = form_.separator;
    }
    return options;
}

} // namespace parlor::password
