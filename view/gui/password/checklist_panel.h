#pragma once

#include "controller/password/state.h"

#include <wx/scrolwin.h>

namespace parlor::password {

/// A row for each criterion, with its check mark or cross. Five always fit, and more may scroll.
class ChecklistPanel final : public wxScrolledWindow {
public:
    explicit ChecklistPanel(wxWindow* parent);

    void show(const std::string& heading, const std::vector<ChecklistLine>& lines);
    [[nodiscard]] bool AcceptsFocus() const override { return scrolls_; }

private:
    class Rows;

    /// Wraps the rows to the width, and scrolls only if they are then too tall.
    void fit_rows();

    Rows* rows_;
    bool scrolls_ = false;
};

} // namespace parlor::password
