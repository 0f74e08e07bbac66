#include "controller/game/review_state.h"

#include "controller/game/game_words.h"
#include "model/game/review.h"
#include "model/text/wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace parlor {
namespace {

std::string quality_words(GuessQuality quality) {
    switch (quality) {
    case GuessQuality::best:
        return "Best guess";
    case GuessQuality::lucky:
        return "Lucky";
    case GuessQuality::off_centre:
        return "Off centre";
    case GuessQuality::already_excluded:
        return "Already excluded";
    case GuessQuality::no_number:
        break;
    }
    return "Wasted";
}

std::string share_of(int count, Range possible) {
    return fmt::format("{} ({})", with_commas(count), percentage(count, possible.size()));
}

} // namespace

ReviewState review_state(const Round& round) {
    const std::vector<ReviewStep> steps = review(round);
    ReviewState state{
        .summary = fmt::format(
            "The number was {}. You made the best guess in {} of {}. The best guess is the middle "
            "of what is still possible: whatever the answer, it rules out half.",
            with_commas(round.secret()),
            std::ranges::count(steps, GuessQuality::best, &ReviewStep::quality),
            counted(round.attempts_used(), "attempt")),
        .headings = {"Possible", "Guess", "Answer", "Ruled out", "Best", "Sure to rule out",
                     "Rating"}};
    for (const ReviewStep& step : steps) {
        state.rows.push_back({with_commas(step.possible.size()), guess_words(step.attempt.guess),
                              marked_verdict(step.attempt.verdict),
                              share_of(step.ruled_out, step.possible), with_commas(step.best_guess),
                              share_of(step.best_rules_out, step.possible),
                              quality_words(step.quality)});
    }
    return state;
}

} // namespace parlor
