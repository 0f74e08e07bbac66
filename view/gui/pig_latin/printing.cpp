#include "view/gui/pig_latin/printing.h"

#include "controller/pig_latin/words.h"
#include "view/gui/platform/wx_text.h"

#include <wx/log.h>
#include <wx/print.h>

namespace parlor::pig_latin {
namespace {

constexpr int page_margin = 180;

class Printout final : public wxPrintout {
public:
    explicit Printout(const std::vector<Page>& pages)
        : wxPrintout(to_wx(words::pig_latin())), pages_(pages) {}

    void GetPageInfo(int* least, int* most, int* from, int* to) override {
        *least = *from = 1;
        *most = *to = static_cast<int>(pages_.size());
    }

    bool HasPage(int number) override { return number >= 1 && number <= std::ssize(pages_); }

    bool OnPrintPage(int number) override {
        FitThisSizeToPage(page_size);
        draw_page(*GetDC(), pages_.at(static_cast<std::size_t>(number - 1)));
        return true;
    }

private:
    const std::vector<Page>& pages_;
};

/// Screens and printers size a point differently, so the font is found by measuring.
wxFont font_that_fits(wxDC& dc) {
    constexpr double trial_points = 36;
    wxFont font(wxFontInfo(trial_points).Family(wxFONTFAMILY_TELETYPE));
    dc.SetFont(font);
    const int width = dc.GetTextExtent(wxString('m', Page::columns)).x;
    font.SetFractionalPointSize(trial_points * (page_size.x - 2 * page_margin) /
                                std::max(width, 1));
    return font;
}

} // namespace

void draw_page(wxDC& dc, const Page& page) {
    // The heading and the footer each take two rows.
    const int pitch = (page_size.y - 2 * page_margin) / static_cast<int>(Page::most_rows + 4);
    const wxFont font = font_that_fits(dc);
    const wxFont bold = font.Bold();
    dc.SetTextForeground(*wxBLACK);
    const auto write = [&](const std::string& text, int row, const wxFont& face) {
        if (!text.empty()) {
            dc.SetFont(face);
            dc.DrawText(to_wx(text), page_margin, page_margin + row * pitch);
        }
    };
    write(page.heading, 0, bold);
    int row = 2;
    bool under_source = false;
    for (const Row& line : page.rows) {
        // A blank stands lower, to leave room for writing on it.
        if (line.kind == Row::blanks) {
            dc.SetFont(font);
            dc.DrawText(to_wx(line.text), page_margin, page_margin + row * pitch + pitch / 3);
        } else {
            write(line.text, row, under_source ? bold : font);
        }
        under_source = line.kind == Row::source;
        ++row;
    }
    write(page.footer, Page::most_rows + 3, font);
}

Printed print_pages(wxWindow* parent, const std::vector<Page>& pages) {
    const wxLogNull controller_reports_it;
    wxPrintDialogData choices;
    choices.SetAllPages(true);
    wxPrinter printer(&choices);
    Printout printout(pages);
    if (printer.Print(parent, &printout)) {
        return Printed::sent;
    }
    return wxPrinter::GetLastError() == wxPRINTER_ERROR ? Printed::failed : Printed::cancelled;
}

} // namespace parlor::pig_latin
