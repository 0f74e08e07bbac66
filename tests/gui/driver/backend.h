#pragma once

#include "tests/gui/driver/screen.h"
#include "tests/support/process.h"

#include <filesystem>

namespace parlor::test {

/// What differs between driving the GTK program and driving the Windows one under Wine.
/// There is one for each running copy.
class Backend {
public:
    virtual ~Backend() = default;

    /// Starts the program so that its settings are in `home`/parlor.
    virtual std::unique_ptr<Process> start(const std::filesystem::path& home,
                                           const std::vector<std::string>& arguments,
                                           std::vector<std::string> environment) = 0;
    /// The windows of the copy that was started.
    virtual Screen read() = 0;
    virtual void shrink() = 0;
    /// A path as the user would type it into this program.
    virtual std::string native_path(const std::filesystem::path& path) = 0;
};

std::unique_ptr<Backend> make_gtk_backend(const std::string& program);
std::unique_ptr<Backend> make_wine_backend(const std::string& program);

} // namespace parlor::test
