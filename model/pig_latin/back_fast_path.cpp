// BackTranslator::translate, at the speed that whole books need. It asks `read` once for each run
// and situation, and remembers the answer. A property test holds it equal to `read` alone.
#include "model/pig_latin/back_translator.h"
#include "model/pig_latin/characters.h"

namespace parlor::pig_latin {
namespace {

bool is_ascii_space(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

} // namespace

void BackTranslator::translate(std::string_view text, std::string& result) {
    using enum BackCache::Kind;
    std::array<char, 4096> buffer; // Filled before it is read.
    while (!text.empty()) {
        char* out = buffer.data();
        const char* const last_out = buffer.data() + buffer.size() - 2 * BackCache::key_size;
        while (text.size() >= BackCache::key_size && out < last_out) {
            if (is_ascii_space(text.front())) {
                *out++ = text.front();
                text.remove_prefix(1);
                continue;
            }
            BackCache::Key key;
            const std::size_t size = BackCache::read_key(text.data(), key);
            if (size == BackCache::key_size || !is_ascii_space(text[size])) {
                break;
            }
            const BackCache::Entry* entry = &recall(key, text.substr(0, size));
            if (entry->kind == depends) {
                key.situation = (situation_.bits() & entry->bits) | BackCache::in_situation;
                entry = &recall(key, text.substr(0, size));
            }
            if (entry->kind == too_long) {
                break;
            }
            situation_ =
                Situation(entry->bits | (entry->kind == hands_on ? situation_.handed_on() : 0));
            std::memcpy(out, entry->english.data(), entry->english.size());
            out += entry->size;
            *out++ = text[size];
            text.remove_prefix(size + 1);
        }
        result.append(buffer.data(), out);

        // The text is nearly over, or a run is long, or the buffer was full.
        const std::size_t run = end_of_run(text, 0);
        const std::string_view rest = text.substr(0, run + character_at(text, run).size);
        translate_by_reading(rest, result);
        text.remove_prefix(rest.size());
    }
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
    if (entry.key.situation == 0 && consulted != 0) {
        entry.kind = depends;
        entry.bits = consulted;
    } else if (english.size() > entry.english.size()) {
        entry.kind = too_long;
    } else {
        entry.kind = consulted_.words == 1 && !consulted_.punctuation ? hands_on : settled;
        entry.bits = after.bits();
        entry.size = static_cast<std::uint8_t>(english.copy(entry.english.data(), english.size()));
    }
}

} // namespace parlor::pig_latin
