#include "model/password/strength/folding.h"
#include "model/password/strength/search/search.h"

#include <algorithm>

// Patterns that show only when every second, third or fourth character is read.
namespace parlor {
namespace {

constexpr std::size_t widest_stride = 4;

std::u32string every(std::size_t stride, const Letters& text, std::size_t start, std::size_t end) {
    std::u32string picked;
    for (std::size_t index = start; index < end; index += stride) {
        picked += text.typed[index];
    }
    return picked;
}

/// A piece of the picked characters, as a piece of the text that reaches over `tail` of the
/// characters after its last.
void offer_widened(Search& search, Candidate step, std::size_t start, std::size_t stride,
                   std::size_t tail, Disguise disguise) {
    step.piece.start = start + stride * step.piece.start;
    step.piece.length = stride * (step.piece.length - 1) + 1 + tail;
    step.piece.disguise = step.piece.kind == PieceKind::random ? Disguise::none : disguise;
    if (step.end() <= search.text.size()) {
        search.candidates.push_back(step);
    }
}

/// Calls `found` with the first and last place of each longest chain of places, `stride` apart,
/// in which `linked` holds of all but the last.
void for_each_chain(const Letters& text, std::size_t stride, const auto& linked,
                    const auto& found) {
    for (std::size_t phase = 0; phase < stride; ++phase) {
        for (std::size_t first = phase; first < text.size();) {
            std::size_t last = first;
            while (last + stride < text.size() && linked(first, last)) {
                last += stride;
            }
            if (last > first) {
                found(first, last);
            }
            first = last > first ? last : first + stride;
        }
    }
}

void offer_interleaved(Search& search, std::size_t start, std::size_t end) {
    constexpr std::size_t shortest = 6;
    if (end > search.text.size() || end - start < shortest) {
        return;
    }
    double bits = 3;
    for (const std::size_t first : {start, start + 1}) {
        const PieceGuess strand = search.guess_within(every(2, search.text, first, end));
        bits += strand.bits;
    }
    search.offer(PieceKind::interleaved, start, end, bits);
}

} // namespace

void find_spaced_out(Search& search) {
    const Letters& text = search.text;
    for (std::size_t stride = 2; stride <= widest_stride; ++stride) {
        const auto filler = [&](std::size_t place) {
            return std::u32string_view(text.plain).substr(place + 1, stride - 1);
        };
        const auto linked = [&](std::size_t first, std::size_t place) {
            return (stride == 2 || text.is(LetterClass::symbol, place + 1)) &&
                   filler(place) == filler(first) && text.plain[place] != text.plain[place + 1];
        };
        for_each_chain(text, stride, linked, [&](std::size_t first, std::size_t last) {
            const bool marks = text.is(LetterClass::symbol, first + 1);
            if ((last - first) / stride < (marks ? 2 : 3)) {
                return;
            }
            const bool usual =
                filler(first).find_first_not_of(U" -_.") == std::u32string_view::npos;
            const double filler_bits = usual ? 3 : 6;
            for (Candidate step : search.guess_within(every(stride, text, first, last + 1)).steps) {
                step.bits += filler_bits;
                offer_widened(search, step, first, stride, 0, Disguise::spaced_out);
                if (filler(first + stride * (step.end() - 1)) == filler(first)) {
                    offer_widened(search, step, first, stride, stride - 1, Disguise::spaced_out);
                }
            }
        });
    }
}

void find_doubled(Search& search) {
    const Letters& text = search.text;
    for (std::size_t stride = 2; stride <= widest_stride + 1; ++stride) {
        const auto is_block = [&](std::size_t place) {
            const auto block = std::u32string_view(text.plain).substr(place, stride);
            return block.size() == stride &&
                   block.find_first_not_of(block[0]) == std::u32string_view::npos;
        };
        const auto linked = [&](std::size_t, std::size_t place) {
            return is_block(place) && is_block(place + stride);
        };
        for_each_chain(text, stride, linked, [&](std::size_t first, std::size_t last) {
            std::u32string picked = every(stride, text, first, last + 1);
            std::ranges::transform(picked, picked.begin(), small_letter);
            if (picked.find_first_not_of(picked[0]) == std::u32string::npos) {
                return; // That is one key held down.
            }
            for (Candidate step : search.guess_within(picked).steps) {
                step.bits += 2 + text.capital_bits(first + stride * step.piece.start,
                                                   first + stride * step.end());
                offer_widened(search, step, first, stride, stride - 1, Disguise::doubled);
            }
        });
    }
}

void find_interleaved(Search& search) {
    const Letters& text = search.text;
    // "j1o9h8n5": two kinds of character take turns.
    const auto take_turns = [&](std::size_t first, std::size_t place) {
        return text.class_at(place + 1) != text.class_at(place) &&
               (place == first || text.class_at(place + 1) == text.class_at(place - 1));
    };
    for_each_chain(text, 1, take_turns, [&](std::size_t first, std::size_t last) {
        offer_interleaved(search, first, last + 1);
    });

    // "azbycx": one of the two counts, or runs along the keyboard.
    const auto runs_on = [&](std::size_t, std::size_t place) {
        const char32_t here = text.plain[place];
        const char32_t next = text.plain[place + 2];
        return here + 1 == next || next + 1 == here ||
               are_row_neighbours(text.typed[place], text.typed[place + 2]);
    };
    for_each_chain(text, 2, runs_on, [&](std::size_t first, std::size_t last) {
        if (last - first >= 4) {
            offer_interleaved(search, first, last + 1);
            offer_interleaved(search, first, last + 2);
            if (first > 0) {
                offer_interleaved(search, first - 1, last + 1);
            }
        }
    });
}

} // namespace parlor
