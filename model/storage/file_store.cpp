#include "model/storage/file_store.h"

#include "model/files/atomic_file.h"
#include "model/files/file_error.h"
#include "model/files/file_lock.h"
#include "model/files/input_file.h"
#include "model/files/paths.h"
#include "model/files/special_files.h"

#include <fmt/format.h>

#include <algorithm>

namespace parlor {
namespace {

constexpr std::chrono::seconds lock_patience{10};

bool is_missing(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::status(file, ignored).type() == std::filesystem::file_type::not_found;
}

std::string bytes_of(const std::filesystem::path& file) {
    refuse_pipe(FileAction::read, file);
    return is_missing(file) ? std::string() : InputFile(file).read_all(FileStore::largest_file);
}

int format_of(const Settings& settings) {
    return std::max(FileStore::format_version, settings.number("format").value_or(0));
}

} // namespace

FileStore::FileStore(std::filesystem::path file, Report report, ValueCheck is_sound)
    : file_(std::move(file)), report_(std::move(report)), is_sound_(std::move(is_sound)) {}

Settings FileStore::read() {
    try {
        // No lock is needed: the file is only ever replaced whole.
        if (load().damaged) {
            return update([](Settings&) {});
        }
    } catch (const FileError& error) {
        report_failure(error);
    }
    return with_unsaved(last_read_.settings);
}

Settings FileStore::update(Change change) {
    try {
        // Read first, so that a folder which cannot be locked still gives its scores.
        static_cast<void>(load());
        const auto lock = FileLock::take(lock_file("save"), lock_patience);
        if (!lock) {
            throw FileError(FileAction::save, path_to_utf8(file_),
                            {FileFault::Kind::held_by_parlor});
        }
        SettingsFile file = load();
        Settings before = with_unsaved(file.settings);
        file.settings = before;
        change(file.settings);

        if (file.damaged) {
            set_file_aside(StoreTrouble::Kind::damaged);
        } else if (overwrites_later_values(file.settings)) {
            set_file_aside(StoreTrouble::Kind::newer);
        }
        if (file.damaged || file.settings != last_read_.settings) {
            save(file);
        }
        unsaved_.clear();
        return before;
    } catch (const FileError& error) {
        report_failure(error);
    }
    Settings before = with_unsaved(last_read_.settings);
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

const SettingsFile& FileStore::load() {
    std::string bytes = bytes_of(file_);
    if (bytes == last_bytes_) {
        return last_read_;
    }
    last_read_ = parse_settings(bytes);
    last_bytes_ = std::move(bytes);
    if (format_of(last_read_.settings) == format_version) {
        const Settings as_parsed = last_read_.settings;
        for (const auto& [key, value] : as_parsed.all()) {
            if (!is_sound_(key, value)) {
                last_read_.settings.remove(key);
                last_read_.damaged = true;
            }
        }
    }
    return last_read_;
}

void FileStore::save(SettingsFile& file) {
    // A later version's number stands, as its keys do.
    file.settings.set_number("format", format_of(file.settings));
    // Printing takes seconds at that size, so what clearly cannot fit is not printed.
    std::size_t least_size = 0;
    for (const auto& [key, value] : file.settings.all()) {
        least_size += value.size() + 1;
    }
    const std::string bytes = least_size > largest_file ? "" : print_settings(file);
    if (std::max(least_size, bytes.size()) > largest_file) {
        report_full();
        return;
    }
    fullness_reported_ = false;
    // This save holds all that the one beside the file did.
    std::error_code ignored;
    std::filesystem::remove(std::exchange(saved_aside_, {}), ignored);
    try {
        save_atomically(file_, bytes);
    } catch (const FileError& error) {
        if (error.fault().kind == FileFault::Kind::saved_aside) {
            saved_aside_ = path_from_utf8(error.fault().name);
        }
        throw;
    }
    last_bytes_ = bytes;
    last_read_ = file;
    last_read_.damaged = false;
}

bool FileStore::overwrites_later_values(const Settings& changed) const {
    return format_of(last_read_.settings) > format_version &&
           std::ranges::any_of(last_read_.settings.all(), [&](const auto& entry) {
               return changed.text(entry.first) != entry.second &&
                      !is_sound_(entry.first, entry.second);
           });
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
void FileStore::set_file_aside(StoreTrouble::Kind why) {
    if (last_bytes_ == bytes_set_aside_) {
        return;
    }
    std::filesystem::path aside;
    int number = 0;
    do {
        aside = file_;
        aside +=
            fmt::format(".{}-{}", why == StoreTrouble::Kind::newer ? "newer" : "damaged", ++number);
    } while (!is_missing(aside) && number < 1000);
    save_atomically(aside, last_bytes_);
    bytes_set_aside_ = last_bytes_;
    report_({why, aside});
}

void FileStore::report_full() {
    if (!std::exchange(fullness_reported_, true)) {
        report_({StoreTrouble::Kind::full, file_});
    }
}

void FileStore::report_failure(const FileError& error) {
    if (!std::exchange(failure_reported_, true)) {
        report_({StoreTrouble::Kind::failed, file_, error});
    }
}

} // namespace parlor
