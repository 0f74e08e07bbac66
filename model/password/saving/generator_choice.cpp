#include "model/password/saving/generator_choice.h"

#include "model/text/unicode.h"

namespace parlor {
namespace {

std::optional<int>& length_in(GeneratorOptions& options) {
    return options.kind == PasswordKind::passphrase ? options.words : options.length;
}

} // namespace

GeneratorChoice::GeneratorChoice(Store& store) : settings_(store) {
    load(settings_.kind_in_use());
}

void GeneratorChoice::use_kind(PasswordKind kind) {
    accept_length();
    settings_.set_kind_in_use(kind);
    load(kind);
}

void GeneratorChoice::use_options(const GeneratorOptions& options) {
    settings_.set_options_of_kind(options);
    settings_.set_kind_in_use(options.kind);
    load(options.kind);
}

bool GeneratorChoice::accept_length() {
    const std::optional<int> length = read_typed_count(length_);
    if (length ? *length < 1 || *length > longest_password : !trim_white_space(length_).empty()) {
        return false;
    }
    if (length != length_in(options_)) {
        options_ = settings_.options_of(options_.kind);
        length_in(options_) = length;
        settings_.set_options_of_kind(options_);
    }
    return true;
}

void GeneratorChoice::load(PasswordKind kind) {
    options_ = settings_.options_of(kind);
    const std::optional<int> length = length_in(options_);
    length_ = length ? std::to_string(*length) : "";
}

} // namespace parlor
