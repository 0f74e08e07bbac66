#include "model/pig_latin/editing/options.h"

#include "model/text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace parlor::pig_latin {
namespace {

constexpr const char* suffix_key = "translator/suffix";
constexpr const char* hyphenated_key = "translator/hyphenated";
constexpr const char* qu_key = "translator/qu_as_one";
constexpr const char* kept_key = "translator/kept_words";
constexpr const char* as_you_type_key = "translator/as_you_type";
constexpr const char* zoom_key = "translator/zoom";

std::string as_line(const KeptWords& kept) {
    return fmt::to_string(fmt::join(kept.words(), " "));
}

Settings as_settings(const Options& options) {
    Settings settings;
    settings.set_text(suffix_key, std::string(spelling(options.dialect.suffix)));
    settings.set_flag(hyphenated_key, options.dialect.hyphenated);
    settings.set_flag(qu_key, options.dialect.qu_as_one);
    settings.set_text(kept_key, as_line(options.dialect.kept));
    settings.set_flag(as_you_type_key, options.as_you_type);
    settings.set_number(zoom_key, options.zoom);
    return settings;
}

} // namespace

Options read_options(const Settings& settings) {
    Options options;
    options.dialect.suffix =
        suffix_spelled(settings.text(suffix_key).value_or("")).value_or(Suffix::way);
    options.dialect.hyphenated = settings.flag(hyphenated_key);
    options.dialect.qu_as_one = settings.flag(qu_key);
    options.dialect.kept.add(settings.text(kept_key).value_or(""));
    options.as_you_type = settings.flag(as_you_type_key);
    if (const auto zoom = std::ranges::find(zoom_steps, settings.number(zoom_key).value_or(0));
        zoom != zoom_steps.end()) {
        options.zoom = *zoom;
    }
    return options;
}

bool may_save(const KeptWords& words, const KeptWords& saved) {
    return count_code_points(as_line(words)) <=
           std::max(most_kept_characters, count_code_points(as_line(saved)));
}

void write_options(Settings& settings, const Options& before, const Options& after) {
    const Settings old_values = as_settings(before);
    const Settings new_values = as_settings(after);
    for (const auto& [key, value] : new_values.all()) {
        if (old_values.text(key) != value) {
            settings.set_text(key, value);
        }
    }
}

} // namespace parlor::pig_latin
