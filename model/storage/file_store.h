#pragma once

#include "model/files/file_error.h"
#include "model/storage/settings_file.h"
#include "model/storage/store.h"

#include <filesystem>

namespace parlor {

struct StoreTrouble {
    enum class Kind {
        /// What could be read is kept, and the damaged file is set aside.
        damaged,
        /// A newer Parlor's values had to be replaced, and its file is set aside.
        newer,
        /// A change was dropped, as it would take the file over its limit.
        full,
        failed
    };

    Kind kind;
    /// The copy that was set aside, or else the settings file.
    std::filesystem::path file;
    /// Why it failed.
    std::optional<FileError> error;
};

/// The store in parlor.ini. It never throws: what goes wrong is reported, once, and the changes
/// stay in memory until a save succeeds.
class FileStore final : public Store {
public:
    using Report = std::function<void(const StoreTrouble&)>;
    /// False for a known key whose value makes no sense, which counts as damage unless a later
    /// version wrote the file.
    using ValueCheck = std::function<bool(const std::string& key, const std::string& value)>;

    static constexpr int format_version = 1;
    /// In bytes. A larger file is not read, and a change that would make one is dropped.
    static constexpr std::size_t largest_file = std::size_t{64} << 20;

    FileStore(std::filesystem::path file, Report report, ValueCheck is_sound);

    Settings read() override;
    Settings update(Change change) override;
    Claim claim(const std::string& name) override;

private:
    [[nodiscard]] const SettingsFile& load();
    void save(SettingsFile& file);
    [[nodiscard]] bool overwrites_later_values(const Settings& changed) const;
    [[nodiscard]] Settings with_unsaved(Settings settings) const;
    [[nodiscard]] std::filesystem::path lock_file(const std::string& name) const;
    void set_file_aside(StoreTrouble::Kind why);
    void report_full();
    void report_failure(const FileError& error);

    std::filesystem::path file_;
    Report report_;
    ValueCheck is_sound_;
    /// What the file held when it could last be read. It is parsed again only when it changes.
    std::string last_bytes_;
    SettingsFile last_read_;
    std::vector<Change> unsaved_;
    std::string bytes_set_aside_;
    /// What the last save left beside a file that another program was holding.
    std::filesystem::path saved_aside_;
    bool failure_reported_ = false;
    bool fullness_reported_ = false;
};

} // namespace parlor
