#include "controller/game/player_names.h"

#include "controller/game/words.h"

namespace parlor::game {
namespace {

std::string ask_name(Prompts& prompts, Text title, const std::string& message,
                     const std::string& offered) {
    const TextRequest request{.title = title,
                              .message = message,
                              .label = words::naming::label,
                              .text = shown_name(offered),
                              .longest = longest_name};
    const std::string name = tidy_name(prompts.ask_text(request).value_or(""));
    return name == words::anonymous() ? std::string(unnamed_mark) : name;
}

} // namespace

std::string shown_name(const std::string& saved) {
    return saved == unnamed_mark ? words::anonymous() : saved;
}

std::string ask_champions_name(Prompts& prompts, const Entry& entry, const std::string& last_name) {
    return ask_name(prompts, words::naming::champion_title,
                    words::naming::best_yet(entry.score.attempts, "mode"_a = words::of(entry.mode)),
                    last_name);
}

std::string ask_new_name(Prompts& prompts, const Entry& entry) {
    return ask_name(prompts, words::naming::rename_title,
                    words::naming::entry(entry.score.attempts, "place"_a = entry.place + 1),
                    entry.score.name);
}

} // namespace parlor::game
