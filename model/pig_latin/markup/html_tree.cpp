#include "model/pig_latin/markup/html_tree.h"

#include "model/pig_latin/markup/markup_error.h"

#include <cstring>

namespace parlor::pig_latin {
namespace {

/// Each block begins with its size, which Gumbo does not give back.
constexpr std::size_t block_header = sizeof(std::size_t);
/// Gumbo needs no more, and GCC 12's pools do not always give the default.
constexpr std::size_t alignment = alignof(void*);
constexpr long blocks_in_an_attribute = 3;
constexpr std::size_t nodes_between_checks = 61;

} // namespace

HtmlTree::HtmlTree(std::string_view page) : most_nodes_(page.size() / 2 + 1'000) {
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    options.userdata = this;
    options.allocator = [](void* tree, std::size_t size) {
        return static_cast<HtmlTree*>(tree)->allocate(size);
    };
    options.deallocator = [](void* tree, void* block) {
        static_cast<HtmlTree*>(tree)->release(block);
    };
    output_ = gumbo_parse_with_options(&options, page.empty() ? "" : page.data(), page.size());
}

void* HtmlTree::allocate(std::size_t size) {
    if (++blocks_since_last_node_ > blocks_in_an_attribute * most_attributes + 20) {
        throw MarkupError(MarkupError::Cause::too_many_attributes);
    }
    if ((size == sizeof(GumboNode) || size == sizeof(GumboAttribute)) &&
        ++parts_ > most_document_parts) {
        throw MarkupError(MarkupError::Cause::too_many_parts);
    }
    auto* const header = static_cast<char*>(memory_.allocate(block_header + size, alignment));
    std::memcpy(header, &size, sizeof size);
    void* const block = header + block_header;
    if (size == sizeof(GumboNode)) {
        check_growth();
        last_node_ = new (block) GumboNode{};
        nodes_.insert(block);
        blocks_since_last_node_ = 0;
    }
    return block;
}

void HtmlTree::release(void* block) {
    if (block == nullptr) {
        return;
    }
    char* const header = static_cast<char*>(block) - block_header;
    std::size_t size = 0;
    std::memcpy(&size, header, sizeof size);
    if (size == sizeof(GumboNode)) {
        nodes_.erase(block);
    }
    --blocks_since_last_node_;
    memory_.deallocate(header, block_header + size, alignment);
}

void HtmlTree::check_growth() {
    // Each formatting tag that is left open is made again in every later paragraph.
    if (++nodes_made_ > most_nodes_) {
        throw MarkupError(MarkupError::Cause::too_many_open_tags);
    }
    if (nodes_made_ % nodes_between_checks != 0) {
        return;
    }
    // The document, html, body and a text are not nesting.
    int depth = -4;
    for (const GumboNode* node = last_node_; nodes_.contains(node); node = node->parent) {
        if (++depth > deepest_nesting) {
            throw MarkupError(MarkupError::Cause::too_deep);
        }
    }
}

} // namespace parlor::pig_latin
