#include "model/password/generation/grouped_generator.h"

#include <cmath>

namespace parlor {

GroupedGenerator::GroupedGenerator(CharacterSet alphabet, int length, std::string separator)
    : alphabet_(alphabet.characters()), length_(length), separator_(std::move(separator)) {}

std::string GroupedGenerator::generate(FairRandom& random) const {
    std::string text;
    for (int index = 0; index < length_; ++index) {
        if (index > 0 && index % group_size == 0) {
            text += separator_;
        }
        text += alphabet_[random.below(alphabet_.size())];
    }
    return text;
}

Entropy GroupedGenerator::entropy() const {
    return {length_ * std::log2(alphabet_.size())};
}

} // namespace parlor
