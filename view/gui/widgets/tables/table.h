#pragma once

#include <wx/dataview.h>

#include <string>
#include <vector>

namespace parlor {

/// A read-only table of text, as wide as its content.
class Table final : public wxDataViewListCtrl {
public:
    using Row = std::vector<std::string>;

    Table(wxWindow* parent, const std::string& name, Row headings, int visible_rows);

    void set_rows(const std::vector<Row>& rows);

private:
    Row headings_;
    int visible_rows_;
};

} // namespace parlor
