#include "view/gui/game/search_panel.h"

#include "controller/game/words.h"
#include "view/gui/game/pictures.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/form_fields.h"
#include "view/gui/widgets/drawing/art.h"

#include <utility>

namespace parlor::game {
namespace {

constexpr int picture_size = 112;

/// The SVG, and its name for screen readers.
std::pair<std::string_view, Text> picture_for(Mood mood) {
    switch (mood) {
    case Mood::waiting:
        return {embedded::game_svg(), words::picture::waiting};
    case Mood::too_low:
        return {embedded::too_low_svg(), words::picture::too_low};
    case Mood::too_high:
        return {embedded::too_high_svg(), words::picture::too_high};
    case Mood::puzzled:
        return {embedded::puzzled_svg(), words::picture::puzzled};
    case Mood::won:
        return {embedded::won_svg(), words::picture::won};
    case Mood::lost:
        return {embedded::lost_svg(), words::picture::lost};
    }
    return {};
}

} // namespace

SearchPanel::SearchPanel(wxWindow* parent, int detail_lines, int caption_lines,
                         std::optional<NumberLineView::Picker> picker)
    : picture_(new wxStaticBitmap(parent, wxID_ANY, wxBitmapBundle())),
      prompt_(make_paragraph(parent, 50, 1)), subject_(make_label(parent, "")),
      headline_(make_paragraph(parent, 1, 1)), detail_(make_paragraph(parent, 50, detail_lines)),
      line_(new NumberLineView(parent, std::move(picker))),
      caption_(make_paragraph(parent, 52, caption_lines)) {
    picture_->SetMinSize(parent->FromDIP(wxSize(picture_size, picture_size)));
    picture_->CallAfter([this] { show_picture(); }); // Drawing it would delay the window.
    make_bold(headline_, 1.6F);
    make_bold(subject_, 1.6F);
    const wxSize longest = headline_->GetTextExtent(to_wx(words::won(20) + "  "));
    subject_->SetMinSize({wxDefaultCoord, longest.y});
    headline_->SetMinSize({1, longest.y});
    prompt_->SetMinSize({std::max(prompt_->GetMinWidth(), longest.x), prompt_->GetMinHeight()});

    auto* verdict = new wxBoxSizer(wxHORIZONTAL);
    verdict->Add(subject_, wxSizerFlags().Border(wxRIGHT, parent->FromDIP(gap)));
    verdict->Add(headline_, wxSizerFlags(1));
    auto* lines = new wxBoxSizer(wxVERTICAL);
    lines->Add(prompt_, wxSizerFlags().Expand());
    lines->Add(verdict, row_below(parent, gap));
    lines->Add(detail_, row_below(parent, gap));
    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(picture_, wxSizerFlags().Border(wxRIGHT, parent->FromDIP(margin)));
    top->Add(lines, wxSizerFlags(1).CentreVertical());
    sizer_->Add(top, wxSizerFlags().Expand());
    sizer_->Add(line_, row_below(parent, gap, 1));
    sizer_->Add(caption_, row_below(parent, gap));
}

ScalingColumn* SearchPanel::make_scaling_column() {
    return new ScalingColumn([this](double scale) {
        scale_ = scale;
        show_picture();
    });
}

void SearchPanel::show_picture_and_line(bool shown) {
    picture_->Show(shown);
    line_->Show(shown);
}

wxListBox* SearchPanel::add_history(wxSizer* column, std::string_view label, wxSize characters) {
    return history_ = add_list_field(picture_->GetParent(), column, label, characters);
}

void SearchPanel::show(const SearchState& search) {
    if (std::exchange(mood_, search.mood) != search.mood) {
        show_picture();
    }
    set_text(prompt_, search.prompt);
    set_text(subject_, search.subject);
    subject_->Show(!search.subject.empty());
    set_text(headline_, search.headline);
    set_text(detail_, in_turn({search.detail, search.news}, "\n"));
    line_->show(search.line);
    set_text(caption_, search.line.caption);
    if (fill_items(history_, search.history) && !search.history.empty()) {
        history_->EnsureVisible(static_cast<int>(search.history.size()) - 1);
    }
}

void SearchPanel::show_picture() {
    const auto [svg, name] = picture_for(mood_);
    picture_->SetBitmap(picture_of(svg, static_cast<int>(scale_ * picture_size)));
    name_after(picture_, name());
}

} // namespace parlor::game
