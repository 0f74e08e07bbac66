#pragma once

#include "model/password/generation/spaces/stages.h"
#include "model/password/generation/spaces/string_space.h"

#include <array>
#include <optional>
#include <vector>

namespace parlor {

/// The strings that meet some requirements and keep within run limits. What may come next depends
/// on the stage of the requirements, the last character and the run that it ends.
class RunSpace final : public StringSpace {
public:
    RunSpace(CharacterSet alphabet, const std::vector<Requirement>& required, RunLimits limits);

    Ways count(std::size_t length) override;
    void draw(std::size_t length, FairRandom& random, std::u32string& text) const override;

private:
    /// Runs are numbered. This one is a character that continues nothing that has a limit.
    static constexpr std::size_t no_run = 0;
    /// For each RunStep, the run that it leads to; empty when that would break a limit.
    using NextRuns = std::array<std::optional<std::size_t>, 4>;

    void add_runs(RunStep step, std::optional<int> limit);
    void add_row();
    [[nodiscard]] std::optional<std::size_t> run_after(std::size_t last, std::size_t run,
                                                       std::size_t next) const;
    /// The ways to add the character `next`, which makes `run`, and then `left` more.
    [[nodiscard]] Ways ways_through(std::size_t stage, std::size_t next,
                                    std::optional<std::size_t> run, std::size_t left) const;
    [[nodiscard]] std::size_t cell(std::size_t stage, std::size_t last, std::size_t run) const {
        return (stage * alphabet_.size() + last) * runs_.size() + run;
    }

    Stages stages_;
    std::u32string alphabet_;
    std::vector<std::size_t> group_of_;
    std::vector<NextRuns> runs_;
    /// ways_[left][cell]: the ways to finish with so many characters left.
    std::vector<std::vector<Ways>> ways_;
};

} // namespace parlor
