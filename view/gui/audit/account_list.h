#pragma once

#include "controller/audit/controller.h"
#include "view/gui/widgets/tables/virtual_table.h"

#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

namespace parlor::audit {

/// The table of accounts, under the filter and the search box that narrow it.
class AccountList {
public:
    AccountList(wxWindow* parent, Controller& controller);

    [[nodiscard]] wxSizer* sizer() const { return sizer_; }
    [[nodiscard]] wxTextCtrl* search() const { return search_; }
    [[nodiscard]] wxWindow* table() const { return table_; }
    void show(const State& state);

private:
    wxSizer* sizer_ = new wxBoxSizer(wxVERTICAL);
    wxChoice* filter_;
    wxTextCtrl* search_;
    VirtualTable* table_;
};

} // namespace parlor::audit
