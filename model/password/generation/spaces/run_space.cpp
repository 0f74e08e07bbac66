#include "model/password/generation/spaces/run_space.h"

#include <algorithm>

namespace parlor {

RunSpace::RunSpace(CharacterSet alphabet, const std::vector<Requirement>& required,
                   RunLimits limits)
    : stages_(alphabet, required), runs_{NextRuns{no_run, no_run, no_run, no_run}} {
    const auto& groups = stages_.groups();
    for (const char character : alphabet.characters()) {
        const auto group = std::ranges::find_if(
            groups, [&](CharacterSet members) { return members.contains(character); });
        alphabet_ += static_cast<char32_t>(character);
        group_of_.push_back(static_cast<std::size_t>(group - groups.begin()));
    }
    add_runs(RunStep::same, limits.repeating);
    add_runs(RunStep::rising, limits.sequential);
    add_runs(RunStep::falling, limits.sequential);
}

Ways RunSpace::count(std::size_t length) {
    if (length * cell(stages_.size(), 0, no_run) > largest_count_table) {
        throw TooComplex();
    }
    while (ways_.size() < length) {
        add_row();
    }
    Ways ways = 0;
    for (std::size_t first = 0; first < alphabet_.size(); ++first) {
        ways += ways_through(stages_.start(), first, no_run, length - 1);
    }
    return ways;
}

void RunSpace::draw(std::size_t length, FairRandom& random, std::u32string& text) const {
    std::vector<Ways> weights(alphabet_.size());
    std::size_t stage = stages_.start();
    std::size_t run = no_run;
    std::optional<std::size_t> last;
    const auto run_with = [&](std::size_t next) {
        return last ? run_after(*last, run, next) : no_run;
    };
    for (std::size_t left = length; left-- > 0;) {
        for (std::size_t next = 0; next < alphabet_.size(); ++next) {
            weights[next] = ways_through(stage, next, run_with(next), left);
        }
        const std::size_t next = random.weighted(weights);
        text += alphabet_[next];
        stage = stages_.after(stage, group_of_[next]);
        run = run_with(next).value_or(no_run);
        last = next;
    }
}

/// Numbers the runs of one kind, from two characters up to the limit.
void RunSpace::add_runs(RunStep step, std::optional<int> limit) {
    if (!limit) {
        return;
    }
    const auto column = static_cast<std::size_t>(step);
    for (NextRuns& other_kind : runs_) {
        other_kind[column] = *limit > 1 ? std::optional(runs_.size()) : std::nullopt;
    }
    for (int length = 2; length <= *limit; ++length) {
        NextRuns next = runs_[no_run];
        next[column] = length < *limit ? std::optional(runs_.size() + 1) : std::nullopt;
        runs_.push_back(next);
    }
}

void RunSpace::add_row() {
    std::vector<Ways> row(cell(stages_.size(), 0, no_run));
    if (ways_.empty()) {
        std::fill_n(row.begin(), cell(1, 0, no_run), 1);
        ways_.push_back(std::move(row));
        return;
    }

    // Only a character's neighbours can continue its run. The rest are summed once, from either
    // end: taking the neighbours from a total would leave rounding errors where there must be 0.
    const std::size_t left = ways_.size() - 1;
    const std::size_t size = alphabet_.size();
    std::vector<Ways> before(size + 1);
    std::vector<Ways> from(size + 1);
    for (std::size_t stage = 0; stage < stages_.size(); ++stage) {
        for (std::size_t low = 0, high = size; low < size; ++low, --high) {
            before[low + 1] = before[low] + ways_through(stage, low, no_run, left);
            from[high - 1] = from[high] + ways_through(stage, high - 1, no_run, left);
        }
        for (std::size_t last = 0; last < size; ++last) {
            const std::size_t near_begin = last == 0 ? 0 : last - 1;
            const std::size_t near_end = std::min(last + 2, size);
            for (std::size_t run = 0; run < runs_.size(); ++run) {
                Ways ways = before[near_begin] + from[near_end];
                for (std::size_t next = near_begin; next < near_end; ++next) {
                    ways += ways_through(stage, next, run_after(last, run, next), left);
                }
                row[cell(stage, last, run)] = ways;
            }
        }
    }
    ways_.push_back(std::move(row));
}

std::optional<std::size_t> RunSpace::run_after(std::size_t last, std::size_t run,
                                               std::size_t next) const {
    return runs_[run][static_cast<std::size_t>(run_step(alphabet_[last], alphabet_[next]))];
}

Ways RunSpace::ways_through(std::size_t stage, std::size_t next, std::optional<std::size_t> run,
                            std::size_t left) const {
    return run ? ways_[left][cell(stages_.after(stage, group_of_[next]), next, *run)] : 0;
}

} // namespace parlor
