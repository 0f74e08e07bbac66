#include "model/password/generation/drawing_again.h"

#include "model/password/generation/sifting_generator.h"

namespace parlor {
namespace {

/// The quickest come first.
std::vector<Sieve> sieves_for(const CompanyRules& rules, bool letter_first, std::size_t length) {
    using enum GenerationFault::Kind;
    const std::size_t cost_of_a_look = 20 * length;
    const std::size_t cost_of_a_search = 200 * length;
    std::vector<Sieve> sieves;
    if (letter_first) {
        const CharacterSet letters = CharacterSet::upper() | CharacterSet::lower();
        sieves.push_back(
            {[letters](std::u32string_view password) { return letters.contains(password.front()); },
             cost_of_a_look,
             {rarely_letter_first}});
    }
    if (const int least = rules.min_classes; least > 1) {
        sieves.push_back(
            {[least](std::u32string_view password) { return count_classes(password) >= least; },
             cost_of_a_look,
             {.kind = rarely_enough_classes, .least = least}});
    }
    if (!rules.banned_words.empty()) {
        sieves.push_back({[banned = BannedWords(rules.banned_words)](std::u32string_view password) {
                              return !banned.found_in(password);
                          },
                          cost_of_a_search,
                          {rarely_unbanned}});
    }
    // The checker cannot know that a password was generated, so its estimate has to pass too.
    if (rules.lowest_verdict > PasswordVerdict::change) {
        sieves.push_back({[known = KnownWords(rules.banned_words),
                           lowest = rules.lowest_verdict](std::u32string_view password) {
                              return judge(known.rate(password)).verdict >= lowest;
                          },
                          cost_of_a_search,
                          {.kind = rarely_good_enough, .verdict = rules.lowest_verdict}});
    }
    return sieves;
}

} // namespace

std::unique_ptr<Generator> drawing_again(std::unique_ptr<Generator> source,
                                         const CompanyRules& rules, bool letter_first) {
    const auto require_entropy = [&] {
        if (judge_generated(source->entropy().bits).verdict < rules.lowest_verdict) {
            throw PasswordError(GenerationFault{.kind = GenerationFault::Kind::too_short,
                                                .verdict = rules.lowest_verdict});
        }
    };
    require_entropy();
    FairRandom for_measuring(seeded_random(1));
    for (Sieve& sieve : sieves_for(rules, letter_first, source->generate(for_measuring).size())) {
        source = std::make_unique<SiftingGenerator>(std::move(source), std::move(sieve));
        require_entropy();
    }
    return source;
}

} // namespace parlor
