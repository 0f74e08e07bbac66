#include "controller/game/controller.h"
#include "controller/game/real_world.h"
#include "controller/game/words.h"
#include "model/storage/memory_store.h"
#include "model/text/line_reader.h"
#include "view/cli/console.h"
#include "view/cli/subcommands.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace parlor::cli {
namespace {

using game::Command;

/// A second view of the game. A terminal has no scores, so it has nothing to ask.
class TerminalGame final : private game::View,
                           private Prompts,
                           private Clipboard,
                           private SoundPlayer {
public:
    explicit TerminalGame(Difficulty difficulty) { controller_.run(game::command_for(difficulty)); }

    void play_round() {
        constexpr std::size_t longest_line = 4096;
        TextReader input(InputFile::standard_input());
        LineReader lines(input, longest_line);

        controller_.run(Command::start);
        const game::SearchState& search = state_.search;
        write_output(in_turn({search.prompt, game::words::terminal::how_to_hint}) + "\n");
        while (state_.can_guess) {
            write_output(fmt::format(game::words::terminal::prompt,
                                     "attempts_left"_a = state_.attempts_left));
            const std::optional<std::string> line = lines.read();
            if (!line || !input.file().is_terminal()) {
                write_output("\n"); // No typed Enter has ended the prompt's line.
            }
            controller_.edit_guess(line.value_or(""));
            controller_.run(!line         ? Command::give_up
                            : line == "?" ? Command::hint
                                          : Command::submit);
            const bool plain_miss = search.detail.empty() && state_.can_guess;
            write_output(
                in_turn({search.headline, plain_miss ? search.line.caption : search.detail}, "\n") +
                "\n");
        }
    }

private:
    void show(const game::State& state) override { state_ = state; }
    void focus_guess() override {}
    void open_review(const game::ReviewState&) override {}
    void open_scores(Difficulty) override {}
    void open_swap_roles(Difficulty) override {}
    void announce(const std::string&) override {}
    void warn(const std::string&, const std::string&) override {}
    bool confirm(const Question&) override { return true; }
    std::optional<std::string> ask_text(const TextRequest&) override { return {}; }
    std::optional<std::filesystem::path> choose_file(const FileRequest&) override { return {}; }
    bool copy(const std::string&) override { return false; }
    bool copy_secret(const std::string&) override { return false; }
    void play(const std::string&) override {}

    game::State state_;
    MemoryStore store_;
    game::Controller controller_{*this, {store_, *this, *this, *this}, game::real_world()};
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
                TerminalGame(difficulty_with_id(*id).value()).play_round();
                return 0;
            }};
}

} // namespace parlor::cli
