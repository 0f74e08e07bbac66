#pragma once

#include "view/gui/widgets/drawing/signs.h"

#include <wx/dataview.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace parlor {

/// A read-only table that asks only for the cells on screen, so it may have any number of rows.
/// It reports clicks on its headings, and leaves the sorting to whoever has the rows.
class VirtualTable final : public wxDataViewCtrl {
public:
    using CellText = std::function<std::string(std::size_t row, std::size_t column)>;
    using RowSign = std::function<Sign(std::size_t row)>;

    struct Heading {
        std::string text;
        /// The column's first width, in characters.
        int width;
        /// Its cells have their row's sign, and that sign's colour.
        bool has_sign = false;
    };

    struct Handlers {
        std::function<void(std::size_t row)> selected;
        std::function<void(std::size_t column)> heading_clicked;
    };

    VirtualTable(wxWindow* parent, std::string_view name, const std::vector<Heading>& headings,
                 const Handlers& handlers);

    void show_rows(std::size_t count, CellText cell, RowSign sign,
                   std::optional<std::size_t> selected);
    /// Takes one for each heading.
    void show_columns(const std::vector<bool>& shown);
    /// Call it after `show_rows`, which on GTK may clear the arrow.
    void show_sorting(std::size_t column, bool reversed);

private:
    class Rows;

    void move_cursor_to(std::size_t row);

    Rows* rows_;
    std::optional<std::pair<std::size_t, bool>> sorting_;
};

} // namespace parlor
