#include "view/gui/password/piece_flow.h"

#include "view/gui/platform/wx_text.h"

#include <algorithm>

namespace parlor::password {
namespace {

struct PlacedText {
    wxString text;
    wxPoint place;
    bool is_label = false;
};

struct Flow {
    wxFont text_font;
    wxFont label_font;
    std::vector<PlacedText> placed;
    int height = 0;
};

/// Breaks after a mark where one is near, so that a passphrase's words stay whole.
std::vector<wxString> broken_to_width(wxDC& dc, const wxString& text, int width) {
    constexpr std::size_t longest_word = 10;
    wxArrayInt ends;
    dc.GetPartialTextExtents(text, ends);
    std::vector<wxString> lines;
    for (std::size_t start = 0; start < ends.size();) {
        const int most = width + (start > 0 ? ends[start - 1] : 0);
        std::size_t end = start + 1;
        while (end < ends.size() && ends[end] <= most) {
            ++end;
        }
        if (const std::size_t mark = text.find_last_of("-_.+ ", end - 1);
            end < ends.size() && mark != wxString::npos && mark > start &&
            end - mark <= longest_word) {
            end = mark + 1;
        }
        lines.push_back(text.substr(start, end - start));
        start = end;
    }
    return lines;
}

Flow flow_of(wxDC& dc, int width, const std::vector<PieceText>& pieces, const wxFont& font,
             double enlarged) {
    const double points = font.GetFractionalPointSize();
    // In a fixed-width font, l and I and 1 look different.
    Flow flow{wxFontInfo(points * enlarged).Family(wxFONTFAMILY_TELETYPE),
              font.Scaled(static_cast<float>(std::min(enlarged, 1.0)))};
    wxPoint next;
    for (const PieceText& piece : pieces) {
        dc.SetFont(flow.label_font);
        const wxSize label = piece.label.empty() ? wxSize() : dc.GetTextExtent(to_wx(piece.label));
        const int joint = &piece == pieces.data() ? 0 : dc.GetTextExtent("  +  ").x;
        const int joint_height = dc.GetCharHeight();
        dc.SetFont(flow.text_font);
        const int line_height = dc.GetCharHeight();
        const int cell = std::max(dc.GetTextExtent(to_wx(piece.text)).x, label.x);
        if (next.x > 0 && next.x + joint + cell > width) {
            next = {0, flow.height + line_height / 6};
        }
        if (joint > 0) {
            flow.placed.push_back(
                {"  +  ", {next.x, next.y + (line_height - joint_height) / 2}, true});
            next.x += joint;
        }
        int bottom = next.y;
        for (const wxString& line : broken_to_width(dc, to_wx(piece.text), width - next.x)) {
            flow.placed.push_back({line, {next.x, bottom}});
            bottom += line_height;
        }
        flow.placed.push_back({to_wx(piece.label), {next.x, bottom}, true});
        flow.height = std::max(flow.height, bottom + label.y);
        next.x += cell;
    }
    return flow;
}

} // namespace

void draw_pieces(wxDC& dc, wxRect room, const std::vector<PieceText>& pieces,
                 const PieceStyle& style) {
    Flow flow;
    for (const double enlarged : {1.6, 1.3, 1.1, 0.95, 0.8, 0.7, 0.6, 0.5, 0.4}) {
        flow = flow_of(dc, room.width, pieces, style.font, enlarged);
        if (flow.height <= room.height) {
            break;
        }
    }
    const wxDCClipper within_room(dc, room);
    const wxPoint origin(room.x, room.y + std::max(room.height - flow.height, 0) / 2);
    for (const PlacedText& one : flow.placed) {
        dc.SetFont(one.is_label ? flow.label_font : flow.text_font);
        dc.SetTextForeground(one.is_label ? style.faint_ink : style.ink);
        dc.DrawText(one.text, origin + one.place);
    }
}

} // namespace parlor::password
