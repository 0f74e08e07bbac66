#include "controller/game/game_controller.h"
#include "controller/game/real_world.h"
#include "model/storage/memory_store.h"
#include "model/text/line_reader.h"
#include "view/cli/console.h"
#include "view/cli/subcommands.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace parlor::cli {
namespace {

/// A second view of the game. A terminal has no scores, so it has nothing to ask.
class TerminalGame final : private GameView, private SoundPlayer {
public:
    void play_round(Difficulty difficulty) {
        constexpr std::size_t longest_line = 4096;
        TextReader input(InputFile::standard_input());
        LineReader lines(input, longest_line);

        controller_.choose_difficulty(difficulty);
        controller_.start();
        write_output(state_.prompt + " Type ? for a hint.\n");
        while (state_.playing) {
            write_output(fmt::format("Your guess ({}): ", state_.attempts_left));
            const std::optional<std::string> line = lines.read();
            if (!line || !input.file().is_terminal()) {
                write_output("\n"); // No typed Enter has ended the prompt's line.
            }
            if (!line) {
                controller_.give_up();
            } else if (*line == "?") {
                controller_.hint();
            } else {
                controller_.submit(*line);
            }
            write_output(state_.verdict + "\n");
            if (const std::string& more =
                    state_.detail.empty() && state_.playing ? state_.line.caption : state_.detail;
                !more.empty()) {
                write_output(more + "\n");
            }
        }
    }

private:
    void show(const GameState& state) override { state_ = state; }
    void set_guess(const std::string& /*text*/) override {}
    void show_review(const ReviewState& /*review*/) override {}
    std::optional<std::string> ask_name(const NameRequest& /*request*/) override { return {}; }
    bool confirm(const Confirmation& /*confirmation*/) override { return true; }
    void play(Sound /*sound*/) override {}

    GameState state_;
    MemoryStore store_;
    GameController controller_{*this, store_, real_world(), *this};
};

} // namespace

Subcommand add_play(CLI::App& app) {
    CLI::App* parser = app.add_subcommand("play", "Play one round of Guess the Number");
    parser->footer("Type ? for a hint. The end of input gives up. No scores are kept.");
    std::vector<std::string> ids;
    ids.reserve(all_difficulties.size());
    for (const Difficulty difficulty : all_difficulties) {
        ids.emplace_back(rules_of(difficulty).id);
    }
    const auto id = std::make_shared<std::string>(rules_of(Difficulty::classic).id);
    parser->add_option("--difficulty", *id, "The range of numbers and the attempts allowed")
        ->check(CLI::IsMember(ids))
        ->capture_default_str();
    return {parser, [id] {
                TerminalGame().play_round(difficulty_with_id(*id).value());
                return 0;
            }};
}

} // namespace parlor::cli
