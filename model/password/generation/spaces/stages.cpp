#include "model/password/generation/spaces/stages.h"

#include "model/password/generation/spaces/string_space.h"

namespace parlor {
namespace {

constexpr std::size_t most_stages = 65'536;

std::vector<CharacterSet> split_groups(const std::vector<CharacterSet>& groups, CharacterSet by) {
    std::vector<CharacterSet> parts;
    for (const CharacterSet& group : groups) {
        parts.push_back(group & by);
        parts.push_back(group - by);
    }
    std::erase(parts, CharacterSet());
    return parts;
}

} // namespace

Stages::Stages(CharacterSet alphabet, const std::vector<Requirement>& required)
    : groups_{alphabet} {
    for (const Requirement& requirement : required) {
        size_ *= static_cast<std::size_t>(requirement.count) + 1;
        if (size_ > most_stages) {
            throw TooComplex();
        }
        groups_ = split_groups(groups_, requirement.characters);
    }

    // A stage is a number with one digit for each requirement, each in a base of its own.
    after_.reserve(size_ * groups_.size());
    std::vector<int> lacking(required.size());
    for (std::size_t stage = 0; stage < size_; ++stage) {
        for (const CharacterSet& group : groups_) {
            std::size_t next = stage;
            std::size_t place = 1;
            for (std::size_t digit = 0; digit < required.size(); ++digit) {
                if (lacking[digit] > 0 && required[digit].characters.overlaps(group)) {
                    next -= place;
                }
                place *= static_cast<std::size_t>(required[digit].count) + 1;
            }
            after_.push_back(static_cast<std::uint16_t>(next));
        }
        for (std::size_t digit = 0;
             digit < required.size() && ++lacking[digit] > required[digit].count; ++digit) {
            lacking[digit] = 0;
        }
    }
}

} // namespace parlor
