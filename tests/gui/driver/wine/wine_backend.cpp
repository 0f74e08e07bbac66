#include "tests/gui/driver/backend.h"
#include "tests/gui/driver/wine/screen_text.h"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace parlor::test {
namespace {

class WineBackend final : public Backend {
public:
    explicit WineBackend(std::filesystem::path program) : program_(std::move(program)) {}

    std::unique_ptr<Process> start(const std::filesystem::path& home,
                                   const std::vector<std::string>& arguments,
                                   std::vector<std::string> environment) override {
        const char* reader = std::getenv("PARLOR_SCREEN_READER");
        if (reader == nullptr) {
            throw std::runtime_error("run this suite through tests/gui/driver/wine/prefix.sh");
        }
        // Wine ignores case, so the program's "Parlor" is this folder once it exists.
        std::error_code blocked_by_the_test;
        std::filesystem::create_directory(home / "parlor", blocked_by_the_test);

        std::vector<std::string> command = {"wine", reader, native_path(home),
                                            native_path(program_)};
        command.insert(command.end(), arguments.begin(), arguments.end());
        auto process = std::make_unique<Process>(command, environment);
        reader_ = process.get();
        return process;
    }

    Screen read() override {
        if (!reader_->write("\n")) {
            return {};
        }
        std::stringstream text;
        try {
            for (int lines = std::stoi(reader_->read_line()); lines > 0; --lines) {
                text << reader_->read_line() << '\n';
            }
        } catch (const std::runtime_error&) {
            return {}; // The program has ended, and the reader with it.
        }
        return read_screen(text);
    }

    std::string native_path(const std::filesystem::path& path) override {
        std::string text = "Z:" + std::filesystem::absolute(path).string();
        std::ranges::replace(text, '/', '\\');
        return text;
    }

private:
    std::filesystem::path program_;
    Process* reader_ = nullptr;
};

} // namespace

std::unique_ptr<Backend> make_wine_backend(const std::string& program) {
    return std::make_unique<WineBackend>(program);
}

} // namespace parlor::test
