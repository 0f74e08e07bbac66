#include "controller/password/generator_controller.h"

#include "controller/password/number_field.h"

namespace parlor::password {
namespace {

/// Left as it is, this gives way to another mark under a policy with no hyphens.
constexpr auto usual_separator = "-";

} // namespace

GeneratorController::GeneratorController(View& view, Prompts& /*prompts*/, Checker& checker)
    : view_(view), checker_(checker),
      shown_(static_cast<std::size_t>(checker.settings().kind_in_use())) {
    std::ranges::transform(password_kinds, pages_.begin(), [&](PasswordKind kind) {
        const GeneratorOptions saved = checker.settings().options_of(kind);
        const Form form{
            write_number_field(kind == PasswordKind::passphrase ? saved.words : saved.length),
            saved.excluded, saved.no_lookalikes, saved.separator.value_or(usual_separator)};
        return Page{kind, form, form};
    });
}

void GeneratorController::run(Command command) {
    if (!state().commands.allows(command)) {
        return;
    }
    for (const Page& page : pages_) {
        if (page.typed != page.saved) {
            checker_.settings().set_options_of_kind(page.options());
        }
    }
    view_.close();
}

void GeneratorController::choose_kind(std::size_t place) {
    shown_ = place;
    show();
}

void GeneratorController::edit(Form form) {
    pages_.at(shown_).typed = std::move(form);
    show();
}

GeneratorController::State GeneratorController::state() const {
    namespace said = words::generator;
    const Page& shown = pages_.at(shown_);
    State state{.kind = shown_,
                .form = shown.typed,
                .length_note = said::of_kind(shown.kind).length_note,
                .has_separator = shown.kind == PasswordKind::passphrase};
    std::string fault_elsewhere;
    for (const Page& page : pages_) {
        state.kinds.push_back(said::of_kind(page.kind).name);
        const bool changed = page.typed != page.saved;
        try {
            if (&page == &shown) {
                state.message = said::entropy(static_cast<long long>(entropy_of(page).bits));
            } else if (changed) {
                static_cast<void>(entropy_of(page));
            }
        } catch (const std::runtime_error& error) {
            if (&page == &shown) {
                state.message = words::of_error(error);
            } else {
                fault_elsewhere = said::fault_of_kind("kind"_a = state.kinds.back(),
                                                      "fault"_a = words::of_error(error));
            }
            if (changed) {
                state.commands.enabled[Command::accept] = false;
            }
        }
    }
    state.message = fault_elsewhere.empty() ? state.message : fault_elsewhere;
    return state;
}

Entropy GeneratorController::entropy_of(const Page& page) const {
    checker_.settings().require_savable(page.options());
    return checker_.entropy_with(page.options());
}

GeneratorOptions GeneratorController::Page::options() const {
    GeneratorOptions wanted{
        .excluded = typed.excluded, .no_lookalikes = typed.no_lookalikes, .kind = kind};
    (kind == PasswordKind::passphrase ? wanted.words : wanted.length) =
        read_number_field(typed.length, words::generator::length);
    if (kind == PasswordKind::passphrase && typed.separator != usual_separator) {
        wanted.separator = typed.separator;
    }
    return wanted;
}

} // namespace parlor::password
