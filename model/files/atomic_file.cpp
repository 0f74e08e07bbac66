#include "model/files/atomic_file.h"

#include "model/files/drafts.h"
#include "model/files/paths.h"

#include <fmt/format.h>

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

bool is_held(const std::system_error& error) {
    return error.code() == std::errc::device_or_resource_busy;
}

/// "notes (2).txt" for "notes.txt".
std::filesystem::path free_name_beside(const std::filesystem::path& file) {
    for (int number = 2;; ++number) {
        std::filesystem::path name = file.parent_path() / file.stem();
        name.concat(fmt::format(" ({})", number)) += file.extension();
        if (!exists(symlink_status(name))) {
            return name;
        }
    }
}

} // namespace

AtomicFile::AtomicFile(const std::filesystem::path& path) : name_(path_to_utf8(path)) {
    as_file_error(FileAction::save, name_, [&] {
        if (!may_replace(path)) {
            return;
        }
        target_ = system_calls::end_of_links(path);
        sweep_drafts(target_.parent_path());
        const std::filesystem::path draft = new_draft_name(target_.parent_path());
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
    as_file_error(FileAction::save, name_, [&] { system_calls::write(file_, bytes); });
}

void AtomicFile::commit() {
    if (draft_.empty()) {
        return;
    }
    as_file_error(FileAction::save, name_, [&] {
        try {
            system_calls::publish(std::move(file_), draft_, target_);
        } catch (const std::system_error& error) {
            if (is_held(error)) {
                save_aside();
            }
            throw;
        }
    });
    draft_.clear();
}

bool AtomicFile::may_replace(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::file_status found = status(path, ignored);
    if (path.empty()) {
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    }
    if (is_directory(found)) {
        throw std::system_error(std::make_error_code(std::errc::is_a_directory));
    }
    if (!exists(found)) {
        return true;
    }
    try {
        // Renaming would replace even a read-only file, so ask for the right to write first.
        file_ = system_calls::open_to_append(path);
    } catch (const std::system_error& error) {
        if (is_held(error) && is_regular_file(found)) {
            return true; // `commit` waits for the holder
        }
        throw;
    }
    return system_calls::size(file_) && !names_an_open_descriptor(path);
}

/// Copies rather than renames, since it may be the draft that is held.
void AtomicFile::save_aside() {
    const std::filesystem::path aside = free_name_beside(target_);
    copy_file(draft_, aside);
    throw FileError(FileAction::save, name_,
                    {.kind = FileFault::Kind::saved_aside, .name = path_to_utf8(aside)});
}

void save_atomically(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace parlor
