#pragma once

#include "model/password/generation/generator.h"

#include <string_view>
#include <vector>

namespace parlor {

/// Words from EFF's long list, but for the crude ones. The first ones are capitalised and
/// characters are added at the end as far as the policy asks for them.
class PassphraseGenerator final : public Generator {
public:
    PassphraseGenerator(Policy policy, int words, const std::optional<std::string>& separator);

    [[nodiscard]] std::string generate(FairRandom& random) const override;
    [[nodiscard]] Entropy entropy() const override { return entropy_; }

private:
    void plan_additions();
    void choose_words();
    void count_phrases();
    void measure_losses();
    /// The ways to add a word of `size` letters to `letters`, and then `left` more words.
    [[nodiscard]] Ways ways_through(std::size_t letters, std::size_t size, std::size_t left) const;
    /// True when the phrase drawn into `text` is valid.
    bool attempt(FairRandom& random, std::u32string& text) const;

    Policy policy_;
    CharacterSet alphabet_;
    std::size_t word_count_;
    std::u32string separator_;
    /// The case of the words: upper only where the policy has no lowercase letters.
    CharacterSet letters_;
    std::size_t capitalised_words_ = 0;
    /// One character from each of these follows the last word.
    std::vector<CharacterSet> additions_;
    std::vector<std::vector<std::u32string>> words_by_size_;
    /// ways_[left][letters]: the ways to reach an allowed length with so many words left.
    std::vector<std::vector<Ways>> ways_;
    Entropy entropy_;
};

} // namespace parlor
