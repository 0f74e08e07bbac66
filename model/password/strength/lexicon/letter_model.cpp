#include "model/password/strength/lexicon/letter_model.h"

#include <cmath>

namespace parlor {

namespace embedded {
/// From make_letter_model.py: for each three letters, the cost of the last in eighths of a bit.
std::string_view letter_model();
} // namespace embedded

double likeness_to_words(std::string_view letters) {
    constexpr std::size_t alphabet = 26;
    constexpr double steps_per_bit = 8;
    const std::string_view costs = embedded::letter_model();
    double likeness = 0;
    std::size_t last_three = 0;
    for (std::size_t index = 0; index < letters.size(); ++index) {
        last_three =
            (last_three * alphabet + static_cast<std::size_t>(letters[index] - 'a')) % costs.size();
        if (index >= 2) {
            likeness +=
                std::log2(alphabet) - static_cast<unsigned char>(costs[last_three]) / steps_per_bit;
        }
    }
    return likeness;
}

} // namespace parlor
