#pragma once

#include "controller/password/state.h"

#include <wx/scrolwin.h>
#include <wx/sizer.h>
#include <wx/statbmp.h>
#include <wx/stattext.h>

#include <map>

namespace parlor::password {

/// A row for each criterion: a check mark or a cross, the criterion, and the mark in words.
class ChecklistPanel final : public wxScrolledWindow {
public:
    explicit ChecklistPanel(wxWindow* parent);

    /// Returns whether the rows changed, and with them the panel's smallest size.
    bool show(std::vector<ChecklistLine> lines);

    /// Measured each time, since GTK knows the size of text only once it is on screen.
    [[nodiscard]] wxSize GetMinSize() const override;

private:
    struct Row {
        wxStaticBitmap* mark;
        wxStaticText* verdict;
    };

    void make_rows(const std::vector<ChecklistLine>& lines);
    [[nodiscard]] int tallest_unscrolled() const;
    [[nodiscard]] bool is_long() const { return grid_->GetMinSize().y > tallest_unscrolled(); }

    wxFlexGridSizer* grid_;
    std::map<std::optional<Mark>, wxBitmapBundle> pictures_;
    std::vector<Row> rows_;
    std::vector<ChecklistLine> shown_;
};

} // namespace parlor::password
