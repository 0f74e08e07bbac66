#pragma once

#include "view/gui/platform/wx_text.h"

#include <wx/dnd.h>
#include <wx/window.h>

#include <functional>
#include <vector>

namespace parlor {

class FileDropTarget final : public wxFileDropTarget {
public:
    using Paths = std::vector<std::filesystem::path>;

    FileDropTarget(wxWindow& window, std::function<void(const Paths&)> dropped)
        : window_(window), dropped_(std::move(dropped)) {}

    bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& names) override {
        Paths files;
        std::transform(names.begin(), names.end(), std::back_inserter(files), to_path);
        // The program that the file came from waits until this returns, so no dialog may open yet.
        window_.CallAfter([dropped = dropped_, files] { dropped(files); });
        return true;
    }

    /// A file manager would delete a file that it believed to have been moved here.
    wxDragResult OnDragOver(wxCoord /*x*/, wxCoord /*y*/, wxDragResult /*usual*/) override {
        return wxDragCopy;
    }

private:
    wxWindow& window_;
    std::function<void(const Paths&)> dropped_;
};

} // namespace parlor
