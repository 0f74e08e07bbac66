#include "model/pig_latin/markup/entities.h"

#include "model/pig_latin/markup/html_tree.h"
#include "model/pig_latin/words/characters.h"

#include <fmt/format.h>

#include <mutex>

namespace parlor::pig_latin {
namespace {

constexpr std::size_t longest_entity = 34;

std::string as_gumbo_reads(std::string_view candidate) {
    // White space would be dropped at the start of a page, but not after a letter.
    const std::string page = "x" + std::string(candidate);
    const HtmlTree tree(page);
    const GumboNode& body = *children_of(tree.root()).back();
    return children_of(body).front()->v.text.text + 1;
}

} // namespace

Entities::Entity Entities::read(std::string_view text) {
    std::size_t size = text.starts_with("&#") ? 2 : 1;
    while (size < std::min(text.size(), longest_entity) && is_ascii_alphanumeric(text[size])) {
        ++size;
    }
    std::string_view candidate =
        text.substr(0, text.substr(size).starts_with(';') ? size + 1 : size);
    if (const auto known = known_.find(candidate); known != known_.end()) {
        return known->second;
    }
    if (constexpr std::size_t most_known = 10'000; known_.size() > most_known) {
        known_.clear();
    }
    Entity& entity = known_[std::string(candidate)];
    if (std::string read = as_gumbo_reads(candidate); read != candidate) {
        // Some names need no semicolon, so the candidate may have run on: "&nbspand".
        while (read.size() > 1 && read.back() == candidate.back()) {
            read.pop_back();
            candidate.remove_suffix(1);
        }
        entity = {candidate.size(), std::move(read)};
    }
    return entity;
}

std::string entity_like(std::string_view model, std::string_view character) {
    // Without its semicolon, an entity could run into the letters that now follow it.
    std::string entity = std::string(model) + (model.ends_with(';') ? "" : ";");
    static Entities entities;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (entities.read(entity).characters == character) {
        return entity;
    }
    constexpr char case_bit = 0x20;
    entity[1] ^= case_bit;
    if (entities.read(entity).characters == character) {
        return entity;
    }
    const auto code = static_cast<std::uint32_t>(character_at(character, 0).code);
    return model.starts_with("&#x") ? fmt::format("&#x{:X};", code) : fmt::format("&#{};", code);
}

} // namespace parlor::pig_latin
