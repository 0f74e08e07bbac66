// BackTranslator::translate, at the speed that whole books need. It asks `read` once for each run
// and situation, and remembers the answer. A property test holds it equal to `read` alone.
#include "model/pig_latin/back/back_translator.h"
#include "model/pig_latin/forward/fast_path.h"
#include "model/pig_latin/words/characters.h"

namespace parlor::pig_latin {
namespace {

constexpr std::size_t batch_size = 1024;
/// A window may begin at a batch's last byte, and a key may be read at the window's.
constexpr std::size_t beyond_batch = window_size + BackCache::key_size;

/// Bit N is set if `matches` is true of the window from its byte N on.
template <typename Matches>
std::uint64_t mask_where(const char* window, Matches matches) {
    std::array<std::uint8_t, window_size> flags{};
    for (unsigned index = 0; index < window_size; ++index) {
        flags[index] = matches(reinterpret_cast<const std::uint8_t*>(window + index));
    }
    // The product's top byte gathers one bit from each of eight bytes.
    constexpr std::uint64_t gather =
        std::endian::native == std::endian::little ? 0x0102'0408'1020'4080 : 0x8040'2010'0804'0201;
    std::uint64_t mask = 0;
#pragma GCC unroll 8
    for (unsigned group = 0; group < window_size; group += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &flags[group], sizeof eight);
        mask |= (eight * gather >> 56) << group;
    }
    return mask;
}

/// ASCII's and the no-break space. Runs with rarer spaces between them are remembered as one.
std::uint64_t spaces_in(const char* window) {
    const std::uint64_t ascii = mask_where(
        window, [](const std::uint8_t* at) { return *at == ' ' || (*at >= '\t' && *at <= '\r'); });
    const std::uint64_t no_break = mask_where(
        window, [](const std::uint8_t* at) { return ((at[0] ^ 0xC2) | (at[1] ^ 0xA0)) == 0; });
    const std::uint64_t second_bytes = no_break << 1;
    return ascii | second_bytes | second_bytes >> 1;
}

/// The runs that a text begins with. Finding them all first lets the waits for memory overlap.
struct Batch {
    struct Run {
        BackCache::Bytes key;
        const BackCache::Entry* first_try;
        std::uint32_t begin;
        std::uint32_t size;
    };

    Batch(std::string_view text, const BackCache& cache) {
        Run* next = room.data();
        std::uint32_t window = 0;
        while (window < batch_size && window + beyond_batch <= text.size()) {
            const std::uint64_t spaces = spaces_in(text.data() + window);
            if (spaces == 0) {
                break;
            }
            const std::uint64_t after_space = spaces << 1 | 1;
            std::uint64_t starts = ~spaces & after_space;
            std::uint64_t ends = spaces & ~after_space;
            for (; ends != 0; starts &= starts - 1, ends &= ends - 1, ++next) {
                const std::uint32_t begin = window + lowest_bit(starts);
                const std::uint32_t length = lowest_bit(ends) - lowest_bit(starts);
                const BackCache::Key key = BackCache::key_of({text.data() + begin, length});
                *next = {key.run, cache.first_try(key), begin, length};
                __builtin_prefetch(next->first_try);
            }
            window += static_cast<std::uint32_t>(std::bit_width(spaces));
        }
        runs = {room.data(), next};
        size = window;
    }

    std::array<Run, (batch_size + window_size) / 2> room; // Filled before it is read.
    std::span<const Run> runs;
    /// In bytes, to the end of some white space.
    std::uint32_t size = 0;
};

} // namespace

void BackTranslator::translate(std::string_view text, std::string& result) {
    while (!text.empty()) {
        std::size_t used = translate_batch(text, result);
        if (used == 0) { // The text is nearly over, or a run is longer than a window.
            const std::size_t run = end_of_run(text, 0);
            used = std::min(text.size(), run + character_at(text, run).size);
            translate_by_reading(text.substr(0, used), result);
        }
        text.remove_prefix(used);
    }
}

/// Returns how many bytes it translated.
std::size_t BackTranslator::translate_batch(std::string_view text, std::string& result) {
    runs_.make_room();
    const Batch batch(text, runs_);
    if (batch.size == 0) { // Even an empty gap is copied in a block, which the text may not hold.
        return 0;
    }
    // Filled before it is read. No entry is longer than its run.
    std::array<char, batch_size + beyond_batch> buffer;
    char* out = buffer.data();
    std::uint32_t copied = 0;
    for (const auto& [key, first_try, begin, size] : batch.runs) {
        const std::string_view run(text.data() + begin, size);
        out = copy_gap(text.data() + copied, begin - copied, out);
        copied = begin + size;
        const std::uint64_t language = situation_.bits() & Situation::language_bits;
        const bool at_hand =
            first_try->key == BackCache::Key{key, language} && first_try->is_ready();
        if (const BackCache::Entry* entry = at_hand ? first_try : entry_for(run)) {
            const bool hands_on = entry->kind == BackCache::Kind::hands_on;
            situation_ = Situation(entry->bits | (hands_on ? situation_.handed_on() : 0));
            std::memcpy(out, entry->english.data(), entry->english.size());
            out += entry->size;
        } else {
            result.append(buffer.data(), std::exchange(out, buffer.data()));
            translate_by_reading(run, result);
        }
    }
    result.append(buffer.data(), copy_gap(text.data() + copied, batch.size - copied, out));
    return batch.size;
}

/// In the present situation. Null if the run is too long to have one.
const BackCache::Entry* BackTranslator::entry_for(std::string_view run) {
    using enum BackCache::Kind;
    if (run.size() >= BackCache::key_size) {
        return nullptr;
    }
    BackCache::Key key = BackCache::key_of(run);
    key.situation = situation_.bits() & Situation::language_bits;
    const BackCache::Entry* entry = &recall(key, run);
    if (entry->kind == depends) {
        key.situation |= (situation_.bits() & entry->bits) | BackCache::in_situation;
        entry = &recall(key, run);
    }
    return entry->is_ready() ? entry : nullptr;
}

inline const BackCache::Entry& BackTranslator::recall(const BackCache::Key& key,
                                                      std::string_view run) {
    BackCache::Entry& entry = runs_.find(key);
    if (entry.kind == BackCache::Kind::empty) [[unlikely]] {
        learn(run, entry);
    }
    return entry;
}

void BackTranslator::learn(std::string_view run, BackCache::Entry& entry) {
    using enum BackCache::Kind;
    const Situation real = situation_;
    situation_ = Situation(entry.key.situation & ~BackCache::in_situation);
    consulted_ = {};
    std::string english;
    translate_by_reading(run, english);
    const Situation after = std::exchange(situation_, real);

    const std::uint64_t consulted = consulted_.words == 0 ? ~std::uint64_t{0} : consulted_.bits;
    if ((entry.key.situation & BackCache::in_situation) == 0 && consulted != 0) {
        entry.kind = depends;
        entry.bits = consulted;
    } else if (english.size() > std::min(run.size(), entry.english.size())) {
        entry.kind = too_long;
    } else {
        entry.kind = consulted_.words == 1 && !consulted_.punctuation ? hands_on : settled;
        entry.bits = after.bits();
        entry.size = static_cast<std::uint8_t>(english.copy(entry.english.data(), english.size()));
    }
}

} // namespace parlor::pig_latin
