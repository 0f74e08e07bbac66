#include "model/password/strength/lexicon/lexicon.h"

#include "model/password/password_error.h"

#include <algorithm>
#include <span>

namespace parlor {
namespace embedded {
std::string_view lexicon();
} // namespace embedded

namespace {

/// Whether the enumerators have the numbers from `first` up.
template <typename... Enum>
constexpr bool numbered_from(int first, Enum... values) {
    return ((static_cast<int>(values) == first++) && ...);
}

// make_lexicon.py stores these numbers, as Kind and as places in LANGUAGES and FAMILIES.
static_assert(numbered_from(1, PieceKind::common_password, PieceKind::word, PieceKind::name,
                            PieceKind::famous_example));
static_assert(numbered_from(8, PieceKind::sequence, PieceKind::word_sequence));
static_assert(numbered_from(0, Language::english, Language::german, Language::french,
                            Language::spanish, Language::portuguese, Language::italian,
                            Language::dutch, Language::polish, Language::russian, Language::czech,
                            Language::finnish, Language::indonesian, Language::japanese));
static_assert(numbered_from(1, WordFamily::number, WordFamily::day, WordFamily::month,
                            WordFamily::colour));

constexpr unsigned has_entry = 0x80;
constexpr unsigned is_password = 0x80;
constexpr unsigned is_listed = 0x40;
constexpr unsigned is_grammar = 0x80;
constexpr unsigned is_remote = 0x40;
constexpr unsigned no_language = 0x0F;
constexpr std::size_t entry_bytes = 3;
constexpr std::size_t offset_bytes = 3;
constexpr std::size_t most_edges = has_entry - 1;

unsigned byte_at(const char* bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

/// Writes the node for sorted keys that share `depth` letters, and returns its offset.
std::string write_node(std::span<const std::string> keys, std::size_t depth, std::string& packed) {
    const bool word_ends = !keys.empty() && keys.front().size() == depth;
    std::string letters;
    std::string offsets;
    for (auto first = keys.begin() + (word_ends ? 1 : 0);
         first != keys.end() && letters.size() < most_edges;) {
        letters += (*first)[depth];
        const auto last = std::find_if(first, keys.end(), [&](const std::string& key) {
            return key[depth] != letters.back();
        });
        offsets += write_node({first, last}, depth + 1, packed);
        first = last;
    }
    const std::size_t offset = packed.size();
    packed += static_cast<char>(letters.size() | (word_ends ? has_entry : 0));
    if (word_ends) {
        constexpr char two_bits = 4;
        packed += two_bits;
        packed +=
            static_cast<char>(static_cast<unsigned>(PieceKind::known_word) << 4 | no_language);
        packed += static_cast<char>(WordFamily::none);
    }
    packed += letters + offsets;
    return {static_cast<char>(offset), static_cast<char>(offset >> 8),
            static_cast<char>(offset >> 16)};
}

} // namespace

LexiconNode::LexiconNode(const char* packed, const char* offset)
    : packed_(packed),
      node_(packed + (byte_at(offset, 0) | byte_at(offset, 1) << 8 | byte_at(offset, 2) << 16)) {}

LexiconNode LexiconNode::built_in() {
    return root_of(embedded::lexicon());
}

LexiconNode LexiconNode::root_of(std::string_view packed) {
    return {packed.data(), packed.data() + packed.size() - offset_bytes};
}

std::optional<LexiconNode> LexiconNode::after(std::string_view letters) const {
    LexiconNode place = *this;
    for (const char letter : letters) {
        const unsigned head = byte_at(place.node_, 0);
        const std::string_view edges(place.node_ + 1 + ((head & has_entry) != 0 ? entry_bytes : 0),
                                     head & most_edges);
        const std::size_t edge = edges.find(letter);
        if (edge == std::string_view::npos) {
            return std::nullopt;
        }
        place = {packed_, edges.data() + edges.size() + offset_bytes * edge};
    }
    return place;
}

std::optional<LexiconEntry> LexiconNode::entry() const {
    if ((byte_at(node_, 0) & has_entry) == 0) {
        return std::nullopt;
    }
    const unsigned half_bits_and_flags = byte_at(node_, 1);
    const unsigned language = byte_at(node_, 2) & no_language;
    const unsigned family_and_flags = byte_at(node_, 3);
    return LexiconEntry{(half_bits_and_flags & ~(is_password | is_listed)) / 2.0,
                        static_cast<PieceKind>(byte_at(node_, 2) >> 4),
                        language == no_language ? std::nullopt
                                                : std::optional(static_cast<Language>(language)),
                        (half_bits_and_flags & is_password) != 0,
                        (half_bits_and_flags & is_listed) != 0,
                        static_cast<WordFamily>(family_and_flags & ~(is_grammar | is_remote)),
                        (family_and_flags & is_grammar) != 0,
                        (family_and_flags & is_remote) != 0};
}

std::string pack_known_words(std::vector<std::string> keys) {
    std::erase(keys, "");
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    std::string packed;
    const std::string root = write_node(keys, 0, packed);
    if (packed.size() >> (8 * offset_bytes) != 0) {
        throw PasswordError(LimitFault{LimitFault::Kind::known_words});
    }
    return packed + root;
}

} // namespace parlor
