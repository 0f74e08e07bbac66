#pragma once

#include <gumbo.h>

#include <memory_resource>
#include <span>
#include <string_view>
#include <unordered_set>

namespace parlor::pig_latin {

/// A page as Gumbo parses it. The page must outlive the tree, which points into it.
///
/// Gumbo's time grows with the square of the nesting, and of one tag's attributes, and it has no
/// limits of its own. So its allocator watches the tree grow, and throws a MarkupError to stop it.
class HtmlTree {
public:
    explicit HtmlTree(std::string_view page);

    /// The html element.
    [[nodiscard]] const GumboNode& root() const { return *output_->root; }

private:
    [[nodiscard]] void* allocate(std::size_t size);
    void release(void* block);
    void check_growth();

    /// It frees the tree, whole or not.
    std::pmr::unsynchronized_pool_resource memory_;
    /// The blocks that have the size of a node. Nearly all are nodes.
    std::pmr::unordered_set<const void*> nodes_{&memory_};
    const GumboNode* last_node_ = nullptr;
    std::size_t nodes_made_ = 0;
    std::size_t parts_ = 0;
    std::size_t most_nodes_;
    long blocks_since_last_node_ = 0;
    const GumboOutput* output_ = nullptr;
};

[[nodiscard]] inline std::span<const GumboNode* const> children_of(const GumboNode& element) {
    const GumboVector& children = element.v.element.children;
    return {reinterpret_cast<const GumboNode* const*>(children.data), children.length};
}

} // namespace parlor::pig_latin
