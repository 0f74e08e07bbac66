#include "model/files/atomic_file.h"

#include "model/files/file_error.h"
#include "model/files/paths.h"

#include <fmt/format.h>

#include <random>

namespace parlor {

namespace {

/// /dev/stdout and its like lead to a file that another program has open and goes on writing to.
bool names_an_open_descriptor(std::filesystem::path path) {
    std::error_code error;
    for (; !error && is_symlink(path, error);
         path = path.parent_path() / read_symlink(path, error)) {
        if (path_to_utf8(canonical(absolute(path).parent_path(), error)).starts_with("/proc/")) {
            return true;
        }
    }
    return false;
}

} // namespace

AtomicFile::AtomicFile(const std::filesystem::path& path) : name_(path_to_utf8(path)) {
    namespace fs = std::filesystem;
    as_file_error("save", name_, [&] {
        std::error_code ignored;
        const fs::file_status status = fs::status(path, ignored);
        if (path.empty()) {
            throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
        }
        if (fs::is_directory(status)) {
            throw std::system_error(std::make_error_code(std::errc::is_a_directory));
        }
        if (fs::exists(status)) {
            // Renaming would replace even a read-only file, so ask for the right to write first.
            file_ = system_calls::open_to_append(path);
            if (!system_calls::size(file_) || names_an_open_descriptor(path)) {
                return;
            }
        }
        target_ = fs::is_symlink(path, ignored) && fs::exists(status) ? fs::canonical(path)
                                                                      : fs::absolute(path);
        const fs::path draft =
            target_.parent_path() / fmt::format(".parlor-{:08x}.tmp", std::random_device()());
        file_ = system_calls::create_draft(draft, target_);
        draft_ = draft;
    });
}

AtomicFile::~AtomicFile() {
    file_ = system_calls::Descriptor();
    if (!draft_.empty()) {
        std::error_code ignored;
        std::filesystem::remove(draft_, ignored);
    }
}

void AtomicFile::write(std::string_view bytes) {
    as_file_error("save", name_, [&] { system_calls::write(file_, bytes); });
}

void AtomicFile::commit() {
    if (draft_.empty()) {
        return;
    }
    as_file_error("save", name_, [&] { system_calls::publish(std::move(file_), draft_, target_); });
    draft_.clear();
}

void save_atomically(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace parlor
