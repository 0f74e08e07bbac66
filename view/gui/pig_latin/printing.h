#pragma once

#include "controller/pig_latin/view.h"

#include <wx/dc.h>
#include <wx/window.h>

namespace parlor::pig_latin {

/// The units that a page is drawn in: tenths of a millimetre of A4, which Letter also fits.
inline const wxSize page_size(2100, 2970);

/// The preview and the printer both draw a page with this, once they have scaled `dc` to it.
void draw_page(wxDC& dc, const Page& page);

[[nodiscard]] std::vector<Page> run_print_dialog(wxWindow* parent, const Translation& translation,
                                                 PrintOptions& options);
/// Asks for a printer, in the system's dialog.
[[nodiscard]] Printed print_pages(wxWindow* parent, const std::vector<Page>& pages);

} // namespace parlor::pig_latin
