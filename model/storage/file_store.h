#pragma once

#include "model/storage/settings_file.h"
#include "model/storage/store.h"

#include <filesystem>

namespace parlor {

/// The store in parlor.ini. It never throws: what goes wrong is reported, once, and the changes
/// stay in memory until a save succeeds.
class FileStore final : public Store {
public:
    using Report = std::function<void(const std::string& message)>;
    /// False for a known key whose value makes no sense, which counts as damage.
    using ValueCheck = std::function<bool(const std::string& key, const std::string& value)>;

    static constexpr int format_version = 1;

    FileStore(std::filesystem::path file, Report report, ValueCheck is_sound);

    Settings read() override;
    Settings update(Change change) override;
    Claim claim(const std::string& name) override;

private:
    [[nodiscard]] SettingsFile load() const;
    [[nodiscard]] Settings with_unsaved(Settings settings) const;
    [[nodiscard]] std::filesystem::path lock_file(const std::string& name) const;
    void set_damaged_file_aside();
    void report_failure(const std::string& cause);

    std::filesystem::path file_;
    Report report_;
    ValueCheck is_sound_;
    /// What the file held when it could last be read.
    Settings last_read_;
    std::vector<Change> unsaved_;
    std::string bytes_set_aside_;
    bool failure_reported_ = false;
};

} // namespace parlor
