#include "controller/shell/language_choice.h"

#include "controller/shell/language/language.h"
#include "controller/shell/words.h"

#include <algorithm>

namespace parlor {
namespace {

constexpr const char* language_key = "general/language";

} // namespace

std::string saved_language(const Settings& settings) {
    return settings.text(language_key).value_or("");
}

LanguageChoice chosen_language(Store& store) {
    const std::vector<OfferedLanguage>& offered = offered_languages();
    const auto found =
        std::ranges::find(offered, saved_language(store.read()), &OfferedLanguage::code);
    return found == offered.end() ? LanguageChoice::system
                                  : static_cast<LanguageChoice>(found - offered.begin() + 1);
}

void choose_language(LanguageChoice choice, Store& store, Prompts& prompts) {
    if (choice == chosen_language(store)) {
        return;
    }
    const auto place = static_cast<std::size_t>(choice);
    store.update([code = place == 0 ? "" : offered_languages().at(place - 1).code](
                     Settings& settings) { settings.set_text(language_key, code); });
    // Whoever chose a language may not read the present one.
    constexpr Text notice = shell_words::language_changes_later;
    const std::string in_new_language =
        place == 0 ? notice() : offered_languages().at(place - 1).word(notice.english());
    prompts.inform(shell_words::language,
                   in_turn({in_new_language, in_new_language == notice() ? "" : notice()}, "\n\n"));
}

} // namespace parlor
