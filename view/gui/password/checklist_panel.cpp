#include "view/gui/password/checklist_panel.h"

#include "controller/password/words.h"
#include "view/gui/platform/platform.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/drawing/art.h"

#include <wx/settings.h>

#include <algorithm>

namespace parlor::password {
namespace {

constexpr int label_columns = 28;
constexpr int most_rows_unscrolled = 5;

/// Drawn, since not every font has these signs. White on a disc reads in any theme.
wxBitmapBundle mark_picture(std::optional<Mark> mark, int size) {
    const char* shape = R"(<circle cx="10" cy="10" r="2.5" fill="#8a8a8a"/>)";
    if (mark == Mark::met) {
        shape = R"(<circle cx="10" cy="10" r="9" fill="#238551"/>
                   <path d="M5.5 10.5l3 3l6-7" fill="none" stroke="#fff"/>)";
    } else if (mark == Mark::failed) {
        shape = R"(<circle cx="10" cy="10" r="9" fill="#d13438"/>
                   <path d="M6.5 6.5l7 7m0-7l-7 7" stroke="#fff"/>)";
    } else if (mark == Mark::not_checked) {
        shape =
            R"(<circle cx="10" cy="10" r="9" fill="#767676"/><path d="M6 10h8" stroke="#fff"/>)";
    }
    std::string svg = R"(<svg viewBox="0 0 20 20" width="20" height="20">
                         <g stroke-width="2" stroke-linecap="round">)";
    svg.append(shape).append("</g></svg>");
    return picture_of(svg, size);
}

} // namespace

ChecklistPanel::ChecklistPanel(wxWindow* parent)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL),
      grid_(new wxFlexGridSizer(3, FromDIP(wxSize(margin, gap)))) {
    SetSizer(grid_);
    never_fade_scroll_bar(this);
    name_after(this, words::criteria_label());
}

bool ChecklistPanel::show(std::vector<ChecklistLine> lines) {
    // In a list that scrolls, the ticks must not hide a cross.
    if (is_long()) {
        std::stable_partition(lines.begin(), lines.end(),
                              [](const ChecklistLine& line) { return line.mark == Mark::failed; });
    }
    if (lines == shown_) {
        return false;
    }
    const bool new_rows =
        !std::ranges::equal(lines, shown_, {}, &ChecklistLine::label, &ChecklistLine::label);
    shown_ = lines;
    if (new_rows) {
        Scroll(0, 0);
        make_rows(lines);
    }
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const ChecklistLine& line = lines[index];
        wxBitmapBundle& picture = pictures_[line.mark];
        if (!picture.IsOk()) {
            picture = mark_picture(line.mark, ToDIP(GetCharHeight()) + 2);
        }
        rows_[index].mark->SetBitmap(picture);
        set_accessible_name(
            rows_[index].mark,
            words::marked_criterion("criterion"_a = line.label,
                                    "mark"_a = line.mark ? line.verdict : words::no_mark()));
        set_text(rows_[index].verdict, line.verdict);
    }
    if (new_rows) {
        SetScrollRate(0, is_long() ? GetCharHeight() : 0);
        FitInside();
        wipe_traces(this);
    }
    lay_out_again(this);
    return new_rows;
}

wxSize ChecklistPanel::GetMinSize() const {
    const wxSize whole = grid_->GetMinSize();
    return is_long() ? wxSize(whole.x + wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this),
                              tallest_unscrolled())
                     : whole;
}

int ChecklistPanel::tallest_unscrolled() const {
    return most_rows_unscrolled * (GetCharHeight() + FromDIP(gap + 2));
}

void ChecklistPanel::make_rows(const std::vector<ChecklistLine>& lines) {
    grid_->Clear(true);
    rows_.clear();
    for (const ChecklistLine& line : lines) {
        auto* mark = new wxStaticBitmap(this, wxID_ANY, wxBitmapBundle());
        wxStaticText* label = make_wrapped_text(this, line.label, label_columns);
        wxStaticText* verdict = make_paragraph(this, 11, 1);
        for (wxWindow* cell : std::initializer_list<wxWindow*>{mark, label, verdict}) {
            grid_->Add(cell, wxSizerFlags().CentreVertical());
        }
        rows_.push_back({mark, verdict});
    }
}

} // namespace parlor::password
