#pragma once

#include "model/audit/progress.h"

#include <string>
#include <string_view>

namespace parlor::audit {

/// Takes JSON as it is parsed, since a tree of 64 MB of it would fill a gigabyte. A path is like
/// ".items[].name", where "[]" stands for any element of an array.
class JsonListener {
public:
    virtual ~JsonListener() = default;

    /// A number or a boolean comes as it was written, and a null does not come.
    virtual void take_value(std::string_view path, std::string value) = 0;
    /// An object or an array has ended.
    virtual void take_end(std::string_view path) = 0;
};

/// Throws a Refusal for bad JSON, or for too much nesting.
void walk_json(std::string_view text, JsonListener& listener, const Progress& progress);

} // namespace parlor::audit
