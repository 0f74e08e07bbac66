// The least that a wxWidgets program can be, to compare Parlor's start with.
#include <wx/app.h>
#include <wx/frame.h>

class BareApp final : public wxApp {
public:
    bool OnInit() override { return (new wxFrame(nullptr, wxID_ANY, "Bare"))->Show(); }
};

wxIMPLEMENT_APP(BareApp);
