#include "view/gui/game/search_panel.h"

#include "view/gui/platform/platform.h"
#include "view/gui/shell/art.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/wx_text.h"

namespace parlor {
namespace {

constexpr int picture_size = 96;

struct MoodPicture {
    Picture picture;
    const char* in_words;
};

MoodPicture picture_for(Mood mood) {
    // In the order of Mood.
    constexpr std::array<MoodPicture, 6> pictures = {{
        {Picture::game, "A crystal ball with a question mark"},
        {Picture::too_low, "A crystal ball pointing up"},
        {Picture::too_high, "A crystal ball pointing down"},
        {Picture::puzzled, "A puzzled crystal ball"},
        {Picture::won, "A crystal ball with a star"},
        {Picture::lost, "A sad crystal ball"},
    }};
    return pictures.at(static_cast<std::size_t>(mood));
}

} // namespace

SearchPanel::SearchPanel(wxWindow* parent, int detail_lines)
    : picture_(new wxStaticBitmap(parent, wxID_ANY, wxBitmapBundle())),
      prompt_(make_paragraph(parent, 40, 1)), headline_(make_paragraph(parent, 1, 1)),
      detail_(make_paragraph(parent, 40, detail_lines)), line_(new NumberLineView(parent)),
      caption_(make_paragraph(parent, 52, 1)), sizer_(new wxBoxSizer(wxVERTICAL)) {
    picture_->SetMinSize(parent->FromDIP(wxSize(picture_size, picture_size)));
    headline_->SetFont(headline_->GetFont().Bold().Scaled(1.4F));
    headline_->SetMinSize(headline_->GetTextExtent("You Guessed it in 20 attempts.  "));

    const wxSizerFlags below = wxSizerFlags().Expand().Border(wxTOP, parent->FromDIP(gap));
    auto* words = new wxBoxSizer(wxVERTICAL);
    words->Add(prompt_, wxSizerFlags().Expand());
    words->Add(headline_, below);
    words->Add(detail_, below);
    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(picture_, wxSizerFlags().Border(wxRIGHT, parent->FromDIP(margin)));
    top->Add(words, wxSizerFlags(1).CentreVertical());
    sizer_->Add(top, wxSizerFlags().Expand());
    sizer_->Add(line_, below);
    sizer_->Add(caption_, below);
}

void SearchPanel::show(Mood mood, const std::string& prompt, const std::string& headline,
                       const std::string& detail, const NumberLine& line) {
    if (std::exchange(mood_, mood) != mood) {
        picture_->SetBitmap(picture_of(picture_for(mood).picture, picture_size));
        name_after(picture_, picture_for(mood).in_words);
    }
    set_text(prompt_, prompt);
    line_->show(line);
    // "Too Low" twice running is news too, which the caption tells.
    const std::array changes = {set_text(headline_, headline), set_text(detail_, detail),
                                set_text(caption_, line.caption)};
    if (std::ranges::count(changes, true) > 0) {
        announce(headline_, headline + "\n" + detail + "\n" + line.caption);
    }
}

wxListBox* make_guess_list(wxWindow* parent, std::string_view label, std::string_view widest) {
    auto* list = new wxListBox(parent, wxID_ANY);
    list->SetMinSize({list->GetTextExtent(to_wx(widest)).x + list->FromDIP(3 * margin),
                      4 * list->GetCharHeight()});
    name_after(list, label);
    return list;
}

bool show_guesses(wxListBox* list, const std::vector<std::string>& guesses) {
    wxArrayString lines;
    for (const std::string& guess : guesses) {
        lines.push_back(to_wx(guess));
    }
    if (lines == list->GetStrings()) {
        return false;
    }
    list->Set(lines);
    if (!lines.empty()) {
        list->EnsureVisible(static_cast<int>(lines.size()) - 1);
    }
    return true;
}

} // namespace parlor
