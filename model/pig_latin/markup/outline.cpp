#include "model/pig_latin/markup/outline.h"

#include "model/pig_latin/markup/pieces.h"
#include "model/text/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <unordered_map>

namespace parlor::pig_latin {
namespace {

/// As GitHub names a heading: in small letters, with hyphens for spaces and no other punctuation.
std::string slug_of(std::string_view heading) {
    std::string slug;
    for (const char32_t character : to_code_points(heading)) {
        const auto code = static_cast<utf8proc_int32_t>(character);
        const utf8proc_category_t category = utf8proc_category(code);
        if (character == U' ' || character == U'-') {
            slug += '-';
        } else if ((category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NL) ||
                   category == UTF8PROC_CATEGORY_PC) {
            append_utf8(slug, static_cast<char32_t>(utf8proc_tolower(code)));
        }
    }
    return slug;
}

/// A second "usage" is "usage-1".
std::vector<std::string> slugs_of(const Outline& outline) {
    std::vector<std::string> slugs;
    std::unordered_map<std::string, int> repeats;
    for (const Outline::Heading& heading : outline.headings) {
        const std::string plain = slug_of(heading.text);
        std::string slug = plain;
        while (!repeats.try_emplace(slug).second) {
            slug = plain + "-" + std::to_string(++repeats[plain]);
        }
        slugs.push_back(std::move(slug));
    }
    return slugs;
}

std::string without_percent_codes(std::string_view anchor) {
    std::string plain;
    while (!anchor.empty()) {
        unsigned byte = 0;
        const bool coded = anchor.size() >= 3 && anchor[0] == '%' &&
                           std::from_chars(anchor.data() + 1, anchor.data() + 3, byte, 16).ptr ==
                               anchor.data() + 3;
        plain += coded ? static_cast<char>(byte) : anchor[0];
        anchor.remove_prefix(coded ? 3 : 1);
    }
    return plain;
}

/// The HTML of a document is read after its Markdown, and several links may share one definition.
Outline in_reading_order(Outline outline) {
    std::ranges::stable_sort(outline.headings, {}, &Outline::Heading::place);
    std::ranges::sort(outline.anchors, {}, &Range::begin);
    const auto is_same = [](Range one, Range other) { return one.begin == other.begin; };
    outline.anchors.erase(std::unique(outline.anchors.begin(), outline.anchors.end(), is_same),
                          outline.anchors.end());
    return outline;
}

} // namespace

HeadingLinks::HeadingLinks(std::string_view source, Outline outline) {
    if (outline.anchors.empty()) {
        return;
    }
    outline = in_reading_order(std::move(outline));
    anchors_ = outline.anchors.size();
    headings_ = outline.headings.size();
    std::unordered_map<std::string, std::size_t> places;
    for (std::string& slug : slugs_of(outline)) {
        places.emplace(std::move(slug), places.size());
    }
    for (std::size_t link = 0; link < anchors_; ++link) {
        const auto heading =
            places.find(ascii_lower_case(without_percent_codes(outline.anchors[link].of(source))));
        if (heading != places.end()) {
            targets_.emplace_back(link, heading->second);
        }
    }
}

std::vector<Relinking> HeadingLinks::changes_to(std::string_view translation) const {
    if (!any()) {
        return {};
    }
    Pieces pieces(translation);
    read_markdown(pieces);
    const Outline outline = in_reading_order(std::move(pieces.outline));
    std::vector<Relinking> changes;
    if (outline.anchors.size() == anchors_ && outline.headings.size() == headings_) {
        const std::vector<std::string> slugs = slugs_of(outline);
        for (const auto& [link, heading] : targets_) {
            const Range anchor = outline.anchors[link];
            if (ascii_lower_case(without_percent_codes(anchor.of(translation))) != slugs[heading]) {
                changes.push_back({anchor, slugs[heading]});
            }
        }
    }
    return changes;
}

std::string relinked(std::string_view text, const std::vector<Relinking>& changes) {
    std::string result;
    std::size_t copied = 0;
    for (const auto& [anchor, name] : changes) {
        result.append(Range{copied, anchor.begin}.of(text)).append(name);
        copied = anchor.end;
    }
    return result.append(text.substr(copied));
}

} // namespace parlor::pig_latin
