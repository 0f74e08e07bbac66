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

    /// For a picture that takes the focus: a dotted frame round `area` while it has it.
    void draw_focus(wxDC& dc, wxRect area) const;
    /// Repaints, and says what is now shown.
    void changed(const std::string& in_words);

    [[nodiscard]] static wxColour ink();
    /// A colour mixed into the background: 0 is none of it, 1 is all.
    [[nodiscard]] wxColour faint(const wxColour& full, double strength) const;
    [[nodiscard]] wxColour faint_ink(double strength) const { return faint(ink(), strength); }
    [[nodiscard]] static wxColour accent();
    static void fill(wxDC& dc, wxRect area, const wxColour& colour);
    /// Sets the font, or a smaller one if the text would be wider than `width` in that.
    static void fit_font(wxDC& dc, const wxFont& font, const wxString& text, int width);
};

} // namespace parlor
