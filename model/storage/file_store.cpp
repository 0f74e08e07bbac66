#include "model/storage/file_store.h"

#include "model/files/atomic_file.h"
#include "model/files/file_error.h"
#include "model/files/file_lock.h"
#include "model/files/input_file.h"
#include "model/files/paths.h"

#include <fmt/format.h>

namespace parlor {
namespace {

constexpr std::size_t largest_settings_file = std::size_t{16} << 20;
constexpr std::chrono::seconds lock_patience{10};

bool is_missing(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::status(file, ignored).type() == std::filesystem::file_type::not_found;
}

std::string bytes_of(const std::filesystem::path& file) {
    return is_missing(file) ? std::string() : InputFile(file).read_all(largest_settings_file);
}

} // namespace

FileStore::FileStore(std::filesystem::path file, Report report, ValueCheck is_sound)
    : file_(std::move(file)), report_(std::move(report)), is_sound_(std::move(is_sound)) {}

Settings FileStore::read() {
    try {
        // No lock is needed: the file is only ever replaced whole.
        const SettingsFile file = load();
        if (file.damaged) {
            return update([](Settings&) {});
        }
        last_read_ = file.settings;
    } catch (const FileError& error) {
        report_failure(error.what());
    }
    return with_unsaved(last_read_);
}

Settings FileStore::update(Change change) {
    try {
        // Read first, so that a folder which cannot be locked still gives its scores.
        last_read_ = load().settings;
        const auto lock = FileLock::take(lock_file("save"), lock_patience);
        if (!lock) {
            throw FileError("save", path_to_utf8(file_), "another copy of Parlor is holding it");
        }
        SettingsFile file = load();
        last_read_ = file.settings;
        if (file.damaged) {
            set_damaged_file_aside();
        }

        Settings before = with_unsaved(file.settings);
        file.settings = before;
        change(file.settings);
        if (file.damaged || file.settings != last_read_) {
            // A later version's number stands, as its keys do.
            file.settings.set_number(
                "format", std::max(format_version, file.settings.number("format").value_or(0)));
            save_atomically(file_, print_settings(file));
        }
        last_read_ = file.settings;
        unsaved_.clear();
        return before;
    } catch (const FileError& error) {
        report_failure(error.what());
    }
    Settings before = with_unsaved(last_read_);
    unsaved_.push_back(std::move(change));
    return before;
}

Store::Claim FileStore::claim(const std::string& name) {
    try {
        auto lock = FileLock::take(lock_file(name), std::chrono::milliseconds(0));
        return lock ? std::make_shared<FileLock>(std::move(*lock)) : nullptr;
    } catch (const FileError&) {
        // Where no lock can be made nothing can be saved either, so there is nothing to guard.
        return std::make_shared<std::string>(name);
    }
}

SettingsFile FileStore::load() const {
    SettingsFile file = parse_settings(bytes_of(file_));
    const Settings as_parsed = file.settings;
    for (const auto& [key, value] : as_parsed.all()) {
        if (!is_sound_(key, value)) {
            file.settings.remove(key);
            file.damaged = true;
        }
    }
    return file;
}

Settings FileStore::with_unsaved(Settings settings) const {
    for (const Change& change : unsaved_) {
        change(settings);
    }
    return settings;
}

std::filesystem::path FileStore::lock_file(const std::string& name) const {
    return file_.parent_path() / (name + ".lock");
}

/// Copies rather than moves, so that there is no moment without a settings file.
void FileStore::set_damaged_file_aside() {
    const std::string bytes = bytes_of(file_);
    if (bytes == bytes_set_aside_) {
        return;
    }
    std::filesystem::path aside;
    int number = 0;
    do {
        aside = file_;
        aside += fmt::format(".damaged-{}", ++number);
    } while (!is_missing(aside) && number < 1000);
    save_atomically(aside, bytes);
    bytes_set_aside_ = bytes;
    report_(fmt::format("Parlor's settings file was damaged. What could be read of it has been "
                        "kept, and the damaged file is set aside as \"{}\".",
                        path_to_utf8(aside)));
}

void FileStore::report_failure(const std::string& cause) {
    if (!std::exchange(failure_reported_, true)) {
        report_(cause + "\n\nYou can go on, but new scores and options will be lost when Parlor "
                        "closes, unless saving works again before then.");
    }
}

} // namespace parlor
