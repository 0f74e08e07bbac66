#include "model/password/generation/spaces/required_space.h"

namespace parlor {

RequiredSpace::RequiredSpace(CharacterSet alphabet, const std::vector<Requirement>& required)
    : stages_(alphabet, required), ways_(1, std::vector<Ways>(stages_.size())) {
    for (const CharacterSet& group : stages_.groups()) {
        groups_.push_back(group.characters());
    }
    ways_[0][0] = 1;
}

Ways RequiredSpace::count(std::size_t length) {
    constexpr std::size_t most_steps = 50'000'000;
    const std::size_t cells = length * stages_.size();
    if (cells > largest_count_table || cells * groups_.size() > most_steps) {
        throw TooComplex();
    }
    while (ways_.size() <= length) {
        std::vector<Ways> row(stages_.size());
        for (std::size_t stage = 0; stage < row.size(); ++stage) {
            Ways ways = 0;
            for (std::size_t group = 0; group < groups_.size(); ++group) {
                ways += ways_through(stage, group, ways_.size() - 1);
            }
            row[stage] = ways;
        }
        ways_.push_back(std::move(row));
    }
    return ways_[length][stages_.start()];
}

void RequiredSpace::draw(std::size_t length, FairRandom& random, std::u32string& text) const {
    std::vector<Ways> weights(groups_.size());
    std::size_t stage = stages_.start();
    for (std::size_t left = length; left-- > 0;) {
        std::size_t group = 0;
        if (groups_.size() > 1) {
            for (std::size_t index = 0; index < groups_.size(); ++index) {
                weights[index] = ways_through(stage, index, left);
            }
            group = random.weighted(weights);
        }
        text += static_cast<char32_t>(groups_[group][random.below(groups_[group].size())]);
        stage = stages_.after(stage, group);
    }
}

Ways RequiredSpace::ways_through(std::size_t stage, std::size_t group, std::size_t left) const {
    return static_cast<int>(groups_[group].size()) * ways_[left][stages_.after(stage, group)];
}

} // namespace parlor
