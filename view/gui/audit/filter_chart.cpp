#include "view/gui/audit/filter_chart.h"

#include "view/gui/platform/wx_text.h"
#include "view/gui/widgets/controls/controls.h"

namespace parlor::audit {

FilterChart::FilterChart(wxWindow* parent, std::function<void(Command)> chosen)
    : parent_(parent), chosen_(std::move(chosen)),
      sizer_(
          new wxFlexGridSizer(1, static_cast<int>(all_filters.size()), 0, parent->FromDIP(gap))) {
    for (std::size_t place = 0; place < all_filters.size(); ++place) {
        add_bar(place);
    }
}

void FilterChart::add_bar(std::size_t place) {
    const Bar& bar = bars_.emplace_back(Bar{
        {},
        new wxToggleButton(parent_, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT),
        new Meter(parent_, "", 100, Meter::Kind::level)});
    bar.button->Bind(wxEVT_TOGGLEBUTTON,
                     [this, place](wxCommandEvent&) { chosen_(bars_[place].command); });
    // Wide enough for the usual labels, so that the bars have one scale.
    bar.meter->SetMinSize({13 * parent_->GetTextExtent("n").x, parent_->FromDIP(10)});
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(bar.button, wxSizerFlags().Expand());
    column->Add(bar.meter, wxSizerFlags().Expand().Border(wxTOP, parent_->FromDIP(gap / 2)));
    sizer_->Add(column, wxSizerFlags().Expand());
    sizer_->AddGrowableCol(place);
}

bool FilterChart::show(const std::vector<ChartPart>& parts) {
    bool relabelled = false;
    for (std::size_t place = 0; place < bars_.size(); ++place) {
        Bar& bar = bars_[place];
        const ChartPart& part = parts.at(place);
        bar.command = part.command;
        if (bar.button->GetLabel() != to_wx(part.label)) {
            bar.button->SetLabel(to_wx(part.label));
            name_after(bar.meter, part.bar_name);
            relabelled = true;
        }
        bar.button->SetValue(part.chosen);
        bar.meter->show(part.percent);
    }
    return relabelled;
}

} // namespace parlor::audit
