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
wxFont font_that_fits(wxDC& dc, std::size_t columns) {
    constexpr double trial_points = 36;
    wxFont font(wxFontInfo(trial_points).Family(wxFONTFAMILY_TELETYPE));
    dc.SetFont(font);
    const int width = dc.GetTextExtent(wxString('m', columns)).x;
    font.SetFractionalPointSize(trial_points * (page_size.x - 2 * page_margin) /
                                std::max(width, 1));
    return font;
}

} // namespace

void draw_page(wxDC& dc, const Page& page) {
    // The footer takes two lines.
    const int pitch = (page_size.y - 2 * page_margin) / static_cast<int>(page.most_lines + 2);
    const wxFont font = font_that_fits(dc, page.columns);
    const wxFont bold = font.Bold();
    dc.SetTextForeground(*wxBLACK);
    const auto write = [&](const Page::Line& line, std::size_t place) {
        if (!line.text.empty()) {
            dc.SetFont(line.bold ? bold : font);
            dc.DrawText(to_wx(line.text), page_margin,
                        page_margin + static_cast<int>(place) * pitch);
        }
    };
    for (std::size_t place = 0; place < page.lines.size(); ++place) {
        write(page.lines[place], place);
    }
    write({page.footer}, page.most_lines + 1);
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
