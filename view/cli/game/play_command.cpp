#include "controller/game/controller.h"
#include "controller/game/real_world.h"
#include "controller/game/words.h"
#include "model/storage/memory_store.h"
#include "model/text/line_reader.h"
#include "view/cli/console.h"
#include "view/cli/subcommands.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace parlor::cli {
namespace {

using game::Command;

/// A second view of the game. A terminal has no scores, so it has nothing to ask.
class TerminalGame final : private game::View,
                           private Prompts,
                           private Clipboard,
                           private SoundPlayer {
public:
    explicit TerminalGame(GameMode mode) {
        controller_.run(mode.game);
        controller_.run(mode.difficulty);
    }

    void play_round() {
        constexpr std::size_t longest_line = 4096;
        TextReader input(InputFile::standard_input());
        LineReader lines(input, longest_line);

        controller_.run(Command::start);
        const game::SearchState& search = state_.search;
        write_output(in_turn({search.prompt, search.detail, "Type ? for a hint."}) + "\n");
        while (state_.can_guess) {
            write_output(fmt::format("Your guess ({}): ", state_.attempts_left));
            const std::optional<std::string> line = lines.read();
            if (!line || !input.file().is_terminal()) {
                write_output("\n"); // No typed Enter has ended the prompt's line.
            }
            controller_.edit_guess(line.value_or(""));
            controller_.run(!line         ? Command::give_up
                            : line == "?" ? Command::hint
                                          : Command::submit);
            const bool plain_miss =
                state_.can_guess && (search.detail.empty() || !search.subject.empty());
            write_output(
                in_turn({search.headline, plain_miss ? search.line.caption : search.detail}, "\n") +
                "\n");
        }
    }

private:
    void show(const game::State& state) override { state_ = state; }
    void focus_guess() override {}
    void focus_digit_keys() override {}
    void toggle_full_screen() override {}
    void open_review(const game::ReviewState&) override {}
    void open_scores(GameMode) override {}
    void open_swap_roles(Difficulty) override {}
    std::optional<game::FriendsNumber> ask_friends_number(Range) override { return {}; }
    void announce(const std::string&) override {}
    void inform(const std::string&, const std::string&) override {}
    void warn(const std::string&, const std::string&) override {}
    bool confirm(const Question&) override { return true; }
    std::optional<std::string> ask_text(const TextRequest&) override { return {}; }
    std::optional<std::filesystem::path> choose_file(const FileRequest&) override { return {}; }
    std::optional<std::size_t> choose(const Choice& /*choice*/) override { return std::nullopt; }
    SaveAnswer ask_to_save(const std::string&, const std::string&) override {
        return SaveAnswer::cancel;
    }
    bool copy(const std::string&) override { return false; }
    bool copy_secret(const std::string&) override { return false; }
    void play(const std::string&) override {}

    game::State state_;
    MemoryStore store_;
    game::Controller controller_{*this, {store_, *this, *this, *this}, game::real_world()};
};

struct PlayOptions {
    std::string game{id_of(GameKind::classic)};
    std::string difficulty{rules_of(Difficulty::classic).id};
};

std::vector<std::string> difficulty_ids(GameKind kind) {
    std::vector<std::string> ids;
    for (const Difficulty difficulty : difficulties_of(kind)) {
        ids.emplace_back(rules_of(difficulty).id);
    }
    return ids;
}

GameMode mode_of(const PlayOptions& options) {
    const GameMode mode{game_with_id(options.game).value(),
                        difficulty_with_id(options.difficulty).value()};
    if (!is_offered(mode)) {
        throw std::invalid_argument(fmt::format("{} has no difficulty \"{}\". Choose from: {}.",
                                                game::words::name_of(mode.game), options.difficulty,
                                                fmt::join(difficulty_ids(mode.game), ", ")));
    }
    return mode;
}

} // namespace

Subcommand add_play(CLI::App& app) {
    CLI::App* parser = app.add_subcommand("play", "Play one round of Guess the Number");
    parser->footer("Type ? for a hint. The end of input gives up. No scores are kept.");
    std::vector<std::string> game_ids;
    game_ids.reserve(all_games.size());
    for (const GameKind kind : all_games) {
        game_ids.emplace_back(id_of(kind));
    }
    const auto options = std::make_shared<PlayOptions>();
    parser->add_option("--game", options->game, "Classic, One Lie, or Bulls and Cows")
        ->check(CLI::IsMember(game_ids))
        ->capture_default_str();
    parser
        ->add_option("--difficulty", options->difficulty,
                     "The range of numbers and the attempts allowed; lie has easy and classic, "
                     "and bulls only classic")
        ->check(CLI::IsMember(difficulty_ids(GameKind::classic)))
        ->capture_default_str();
    return {parser, [options] {
                TerminalGame(mode_of(*options)).play_round();
                return 0;
            }};
}

} // namespace parlor::cli
