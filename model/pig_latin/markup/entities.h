#pragma once

#include <map>
#include <string>
#include <string_view>

namespace parlor::pig_latin {

/// Reads HTML's character references, such as &eacute; and &#233;, by asking Gumbo.
class Entities {
public:
    struct Entity {
        /// In the source. It is 0 if the ampersand there is only an ampersand.
        std::size_t size = 0;
        std::string characters;
    };

    /// The entity that `text` begins with.
    [[nodiscard]] Entity read(std::string_view text);

private:
    std::map<std::string, Entity, std::less<>> known_;
};

/// An entity for `character` in the manner of `model`, which stands for it in either case.
[[nodiscard]] std::string entity_like(std::string_view model, std::string_view character);

} // namespace parlor::pig_latin
