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
        SetMinSize(FromDIP(wxSize(300, 420)));
    }

    void show(const Page& page, const std::string& description) {
        page_ = page;
        changed(description);
    }

private:
    void draw(wxDC& dc, wxSize size) override {
        const double scale = std::min(1.0 * size.x / page_size.x, 1.0 * size.y / page_size.y);
        const wxRect paper = wxRect(page_size * scale).CentreIn(wxRect(size));
        if (paper.IsEmpty() || page_.columns == 0) {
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
    PrintDialog(wxWindow* parent, const Translation& translation, PrintOptions& options)
        : ControlledDialog(parent, words::print::title(), resizable, translation, options) {
        namespace said = words::print;
        auto* content = new wxBoxSizer(wxVERTICAL);
        wxFlexGridSizer* grid = make_form_grid(this);
        kinds_ = add_choice_field(this, grid, said::kind(), 40);
        sizes_ = add_choice_field(this, grid, said::size(), 20);
        title_ = add_text_field(this, grid, said::title_label());
        title_->SetMaxLength(100);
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

        for (wxChoice* list : {kinds_, sizes_}) {
            on_select(list, [this](std::size_t) { report_options(); });
        }
        on_edit(title_, [this](const std::string&) { report_options(); });
        controller().show();
        CallAfter([this] { focus(); }); // GTK's drop-down takes no focus until it is shown.
    }

private:
    void report_options() {
        controller().choose({static_cast<Printable>(kinds_->GetSelection()),
                             static_cast<TypeSize>(sizes_->GetSelection()),
                             from_wx(title_->GetValue())});
    }

    void show(const State& state) override {
        fill_items(kinds_, state.kinds, static_cast<std::size_t>(state.options.what));
        fill_items(sizes_, state.sizes, static_cast<std::size_t>(state.options.size));
        fill_box(title_, state.options.title);
        title_->Enable(state.has_title);
        preview_->show(state.page, state.description);
        set_text(number_, state.page.footer);
        show_on_controls(state.commands);
        lay_out_again(this);
    }

    void focus() override { kinds_->SetFocus(); }

    wxChoice* kinds_ = nullptr;
    wxChoice* sizes_ = nullptr;
    wxTextCtrl* title_ = nullptr;
    PagePreview* preview_ = nullptr;
    wxStaticText* number_ = nullptr;
};

} // namespace

std::vector<Page> run_print_dialog(wxWindow* parent, const Translation& translation,
                                   PrintOptions& options) {
    PrintDialog dialog(parent, translation, options);
    dialog.ShowModal();
    return dialog.controller().choice();
}

} // namespace parlor::pig_latin
