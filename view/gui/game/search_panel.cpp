#include "view/gui/game/search_panel.h"

#include "controller/game/words.h"
#include "view/gui/widgets/art.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/form_fields.h"
#include "view/gui/widgets/wx_text.h"

#include <utility>

namespace parlor::embedded {
std::string_view game_svg(), too_low_svg(), too_high_svg(), puzzled_svg(), won_svg(), lost_svg();
}

namespace parlor::game {
namespace {

constexpr int picture_size = 96;
/// In the order of Mood.
constexpr std::array pictures = {embedded::game_svg,     embedded::too_low_svg,
                                 embedded::too_high_svg, embedded::puzzled_svg,
                                 embedded::won_svg,      embedded::lost_svg};

} // namespace

SearchPanel::SearchPanel(wxWindow* parent, int detail_lines)
    : picture_(new wxStaticBitmap(parent, wxID_ANY, wxBitmapBundle())),
      prompt_(make_paragraph(parent, 40, 1)), headline_(make_paragraph(parent, 1, 1)),
      detail_(make_paragraph(parent, 40, detail_lines)), line_(new NumberLineView(parent)),
      caption_(make_paragraph(parent, 52, 1)), sizer_(new wxBoxSizer(wxVERTICAL)) {
    picture_->SetMinSize(parent->FromDIP(wxSize(picture_size, picture_size)));
    headline_->SetFont(headline_->GetFont().Bold().Scaled(1.4F));
    headline_->SetMinSize(headline_->GetTextExtent(to_wx(words::won(20) + "  ")));

    const wxSizerFlags below = wxSizerFlags().Expand().Border(wxTOP, parent->FromDIP(gap));
    auto* lines = new wxBoxSizer(wxVERTICAL);
    lines->Add(prompt_, wxSizerFlags().Expand());
    lines->Add(headline_, below);
    lines->Add(detail_, below);
    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(picture_, wxSizerFlags().Border(wxRIGHT, parent->FromDIP(margin)));
    top->Add(lines, wxSizerFlags(1).CentreVertical());
    sizer_->Add(top, wxSizerFlags().Expand());
    sizer_->Add(line_, below);
    sizer_->Add(caption_, below);
}

wxListBox* SearchPanel::add_history(wxSizer* column, std::string_view label, wxSize characters) {
    return history_ = add_list_field(picture_->GetParent(), column, label, characters);
}

void SearchPanel::show(const SearchState& search) {
    if (std::exchange(mood_, search.mood) != search.mood) {
        const auto mood = static_cast<std::size_t>(search.mood);
        picture_->SetBitmap(picture_of(pictures.at(mood)(), picture_size));
        name_after(picture_, words::pictures.at(mood));
    }
    set_text(prompt_, search.prompt);
    set_text(headline_, search.headline);
    set_text(detail_, in_turn({search.detail, search.news}, "\n"));
    line_->show(search.line);
    set_text(caption_, search.line.caption);
    if (fill_items(history_, search.history) && !search.history.empty()) {
        history_->EnsureVisible(static_cast<int>(search.history.size()) - 1);
    }
}

} // namespace parlor::game
