#include "model/pig_latin/markup/pieces.h"
#include "model/pig_latin/markup/markup_error.h"

#include <functional>
#include <utility>

namespace parlor::pig_latin {

void Pieces::add(Range range, Piece::Kind kind) {
    if (range.begin == range.end) {
        return;
    }
    const Gap gap = std::exchange(gap_, Gap::none);
    const std::size_t last_end = list.empty() ? 0 : list.back().source.end;
    if (gap == Gap::none && !list.empty() && last_end == range.begin && kind != Piece::entity &&
        kind == list.back().kind) {
        list.back().source.end = range.end;
    } else if (list.size() == most_document_parts) {
        throw MarkupError(MarkupError::Cause::too_many_parts);
    } else {
        list.push_back({range, last_end, gap, kind});
    }
}

void Pieces::add_with_entities(Range range) {
    const std::string_view text = source_.substr(0, range.end);
    for (std::size_t ampersand = text.find('&', range.begin); ampersand != std::string_view::npos;
         ampersand = text.find('&', ampersand + 1)) {
        if (const std::size_t size = entities.read(text.substr(ampersand)).size; size > 0) {
            add({range.begin, ampersand});
            add({ampersand, ampersand + size}, Piece::entity);
            range.begin = ampersand + size;
        }
    }
    add(range);
}

void Pieces::add_link(Range address) {
    if (address.end > address.begin + 1 && source_[address.begin] == '#') {
        outline.anchors.push_back({address.begin + 1, address.end});
    }
}

std::optional<Range> place_in(std::string_view whole, std::string_view part) {
    const std::less<> before;
    if (before(part.data(), whole.data()) ||
        before(whole.data() + whole.size(), part.data() + part.size())) {
        return std::nullopt;
    }
    const auto begin = static_cast<std::size_t>(part.data() - whole.data());
    return Range{begin, begin + part.size()};
}

} // namespace parlor::pig_latin
