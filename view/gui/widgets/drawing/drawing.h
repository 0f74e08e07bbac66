#pragma once

#include <wx/dc.h>
#include <wx/window.h>

namespace parlor {

/// A picture that is painted in the theme's colours, and named in words for screen readers.
class Drawing : public wxWindow {
public:
    explicit Drawing(wxWindow* parent);

    [[nodiscard]] bool AcceptsFocus() const override { return false; }

protected:
    virtual void draw(wxDC& dc, wxSize size) = 0;

    /// Repaints, and says what is now shown.
    void changed(const std::string& in_words);

    [[nodiscard]] static wxColour ink();
    /// A colour mixed into the background: 0 is none of it, 1 is all.
    [[nodiscard]] wxColour faint(const wxColour& full, double strength) const;
    [[nodiscard]] wxColour faint_ink(double strength) const { return faint(ink(), strength); }
    [[nodiscard]] static wxColour accent();
    static void fill(wxDC& dc, wxRect area, const wxColour& colour);
};

} // namespace parlor
