#include "controller/pig_latin/words.h"
#include "view/gui/pig_latin/printing.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/controls/form_fields.h"
#include "view/gui/widgets/drawing/drawing.h"

#include <wx/dcmemory.h>
#include <wx/image.h>

namespace parlor::pig_latin {
namespace {

class PagePreview final : public Drawing {
public:
    explicit PagePreview(wxWindow* parent) : Drawing(parent) {
        SetMinSize(FromDIP(wxSize(340, 480)));
    }

    void show(const Page& page, const std::string& description) {
        page_ = page;
        changed(description);
    }

private:
    void draw(wxDC& dc, wxSize size) override {
        const double scale = std::min(1.0 * size.x / page_size.x, 1.0 * size.y / page_size.y);
        const wxRect paper = wxRect(page_size * scale).CentreIn(wxRect(size));
        if (paper.IsEmpty()) {
            return;
        }
        dc.DrawBitmap(picture(paper.GetSize()), paper.GetTopLeft());
        dc.SetPen(faint_ink(0.4));
        dc.SetBrush(*wxTRANSPARENT_BRUSH);
        dc.DrawRectangle(paper);
    }

    /// Drawn large and shrunk, as Windows rounds the width of tiny letters up to whole pixels.
    [[nodiscard]] wxBitmap picture(wxSize size) const {
        wxBitmap large(size * 3);
        {
            wxMemoryDC canvas(large);
            canvas.SetBackground(*wxWHITE_BRUSH);
            canvas.Clear();
            const double scale = 1.0 * large.GetWidth() / page_size.x;
            canvas.SetUserScale(scale, scale);
            draw_page(canvas, page_);
        }
        const double density = GetContentScaleFactor();
        size *= density;
        return {large.ConvertToImage().Scale(size.x, size.y, wxIMAGE_QUALITY_BOX_AVERAGE),
                wxBITMAP_SCREEN_DEPTH, density};
    }

    Page page_;
};

class PrintDialog final : public ControlledDialog<PrintController> {
public:
    PrintDialog(wxWindow* parent, const Translation& translation)
        : ControlledDialog(parent, words::print::title(), resizable, translation) {
        namespace said = words::print;
        auto* content = new wxBoxSizer(wxVERTICAL);
        wxFlexGridSizer* grid = make_form_grid(this);
        kinds_ = add_choice_field(this, grid, said::kind(), 40);
        content->Add(grid, wxSizerFlags().Expand());
        preview_ = new PagePreview(this);
        content->Add(preview_, row_below(this, gap, 1));
        auto* turning = new wxBoxSizer(wxHORIZONTAL);
        turning->Add(make_button(Command::previous, said::previous()));
        turning->AddStretchSpacer();
        number_ = make_label(this, "");
        turning->Add(number_, wxSizerFlags().CentreVertical());
        turning->AddStretchSpacer();
        turning->Add(make_button(Command::next, said::next()));
        content->Add(turning, row_below(this, gap));
        finish_with_ok(content, Command::accept)->SetLabel(to_wx(said::print()));

        on_select(kinds_, [this](std::size_t kind) { controller().choose_kind(kind); });
        controller().choose_kind(0);
        CallAfter([this] { focus(); }); // GTK's drop-down takes no focus until it is shown.
    }

private:
    void show(const State& state) override {
        fill_items(kinds_, state.kinds, state.kind);
        preview_->show(state.page, state.description);
        set_text(number_, state.page.footer);
        show_on_controls(state.commands);
        lay_out_again(this);
    }

    void focus() override { kinds_->SetFocus(); }

    wxChoice* kinds_ = nullptr;
    PagePreview* preview_ = nullptr;
    wxStaticText* number_ = nullptr;
};

} // namespace

std::vector<Page> run_print_dialog(wxWindow* parent, const Translation& translation) {
    PrintDialog dialog(parent, translation);
    dialog.ShowModal();
    return dialog.controller().choice();
}

} // namespace parlor::pig_latin
