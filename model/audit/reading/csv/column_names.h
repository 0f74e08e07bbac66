#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor::audit {

/// What an export's column may hold.
enum class Field { name, address, user, password, folder, type, archived };

struct ColumnMeaning {
    Field field;
    /// Of two columns for one field, the lower is read first.
    std::size_t rank;
};

/// In small letters, without spaces, underscores or hyphens: the form in which names are compared.
[[nodiscard]] std::string plain_column_name(std::string_view name);

/// Takes a plain name.
[[nodiscard]] std::optional<ColumnMeaning> meaning_of_column(const std::string& name);

/// A quick test, which spares reading every row as a header.
[[nodiscard]] bool mentions_a_password_column(std::string_view line);

} // namespace parlor::audit
