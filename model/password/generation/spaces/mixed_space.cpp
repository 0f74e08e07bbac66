#include "model/password/generation/spaces/mixed_space.h"

namespace parlor {
namespace {

/// Joins overlapping required sets. What no requirement mentions is one more part.
std::vector<CharacterSet> independent_parts(CharacterSet alphabet,
                                            const std::vector<Requirement>& required) {
    std::vector<CharacterSet> parts;
    CharacterSet free = alphabet;
    for (const Requirement& requirement : required) {
        CharacterSet joined = requirement.characters;
        for (const CharacterSet& part : parts) {
            joined = part.overlaps(joined) ? joined | part : joined;
        }
        std::erase_if(parts, [&](CharacterSet part) { return part.overlaps(joined); });
        parts.push_back(joined);
        free = free - joined;
    }
    parts.push_back(free);
    return parts;
}

} // namespace

MixedSpace::MixedSpace(CharacterSet alphabet, const std::vector<Requirement>& required) {
    for (const CharacterSet& part : independent_parts(alphabet, required)) {
        std::vector<Requirement> own = required;
        std::erase_if(own, [&](const Requirement& one) { return !one.characters.overlaps(part); });
        parts_.push_back({RequiredSpace(part, own)});
    }
}

Ways MixedSpace::count(std::size_t length) {
    // Asking for the whole length first lets a part refuse before any smaller work is done.
    for (Part& part : parts_) {
        static_cast<void>(part.space.count(length));
    }
    for (std::size_t size = factorials_.size(); size <= length; ++size) {
        factorials_.push_back(size == 0 ? 1 : factorials_.back() * static_cast<Ways>(size));
        for (std::size_t index = 0; index < parts_.size(); ++index) {
            Part& part = parts_[index];
            part.alone.push_back(part.space.count(size) / factorials_.back());
            Ways ways = 0;
            for (std::size_t share = 0; share <= size; ++share) {
                ways += ways_with_share(index, share, size);
            }
            part.with_earlier_parts.push_back(ways);
        }
    }
    return parts_.back().with_earlier_parts[length] * factorials_[length];
}

void MixedSpace::draw(std::size_t length, FairRandom& random, std::u32string& text) const {
    const std::size_t start = text.size();
    std::vector<Ways> weights;
    std::size_t left = length;
    for (std::size_t part = parts_.size(); part-- > 0;) {
        weights.resize(left + 1);
        for (std::size_t share = 0; share <= left; ++share) {
            weights[share] = ways_with_share(part, share, left);
        }
        const std::size_t share = random.weighted(weights);
        parts_[part].space.draw(share, random, text);
        left -= share;
    }
    for (std::size_t unplaced = length; unplaced > 1; --unplaced) {
        std::swap(text[start + unplaced - 1], text[start + random.below(unplaced)]);
    }
}

Ways MixedSpace::ways_with_share(std::size_t part, std::size_t share, std::size_t length) const {
    if (part == 0) {
        return share == length ? parts_[0].alone[share] : 0;
    }
    return parts_[part].alone[share] * parts_[part - 1].with_earlier_parts[length - share];
}

} // namespace parlor
