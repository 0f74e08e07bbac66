#pragma once

#include "model/audit/new_passwords.h"
#include "model/audit/reading/export_file.h"
#include "model/jobs/job.h"
#include "model/password/saving/password_settings.h"

#include <memory>

namespace parlor::audit {

/// The audit's session: an export being read, and then its findings. It keeps them in memory alone,
/// and takes from the settings only where the breach file and the site rules are.
class Audit {
public:
    Audit(Store& store, SiteDirectory sites) : settings_(store), sites_(std::move(sites)) {}

    /// Starts reading in the background. What was found before stays until that succeeds.
    /// Throws a FileError for a pipe or a device.
    void open(const std::filesystem::path& file);
    void cancel() { reading_->job->cancel(); }
    /// Is given the places, in the present listing, of accounts that a new reading lacks and whose
    /// new passwords are unsaved.
    using MayLose = std::function<bool(const std::vector<std::size_t>& places)>;
    /// Takes the reading's news, and its findings once it is done. New passwords follow their
    /// accounts. If an unsaved one cannot, the reading is cancelled unless `may_lose` agrees.
    /// There must be a reading.
    Job::Status poll(const MayLose& may_lose = {});
    /// Throws a FileError if it is no breach file. The password checker uses it too.
    void use_breach_file(const std::filesystem::path& file);

    // Each of these needs a selected account.
    void toggle_password_shown() { password_shown_ = !password_shown_; }
    [[nodiscard]] bool is_password_shown() const { return password_shown_; }
    /// The same one each time, since the site may have been given it already.
    [[nodiscard]] const NewPassword& new_password();
    void note_new_password_copied();

    /// The places of the accounts whose new password was copied, but that are not marked as done.
    /// Forgetting such a password may lock the user out.
    [[nodiscard]] std::vector<std::size_t> with_unsaved_password() const;

    /// Throws a FileError, also if `file` is an export.
    void save_report(const std::filesystem::path& file, std::string_view report) const;
    /// Those that were read and are still on the disk, unchanged.
    [[nodiscard]] std::vector<std::filesystem::path> exports_on_disk() const;
    /// Takes one of those. Throws a FileError, also if it has changed meanwhile.
    void delete_export(const std::filesystem::path& file) const { exports_.at(file).remove(); }

    /// Null until an export has been read.
    [[nodiscard]] const Listing* listing() const { return listing_.get(); }
    /// To change it. That hides a password that was shown.
    [[nodiscard]] Listing& edit_listing();
    [[nodiscard]] const SiteDirectory& sites() const { return sites_; }
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// Why the breach file was not searched, if there is one and it failed.
    [[nodiscard]] std::exception_ptr breach_fault() const { return breach_fault_; }
    /// Set while an export is being read.
    [[nodiscard]] std::optional<int> percent_done() const;

private:
    struct Reading {
        std::filesystem::path file;
        std::optional<ExportFile> on_disk;
        std::unique_ptr<Listing> listing;
        std::exception_ptr breach_fault;
        int percent = 0;
        std::optional<Job> job;

        void run(const SiteDirectory& sites, const std::string& breach_path,
                 const Progress& progress);
    };

    /// Returns false, and changes nothing, if `may_lose` refuses.
    bool carry_new_passwords_to(const Findings& findings, const MayLose& may_lose);

    PasswordSettings settings_;
    SiteDirectory sites_;
    std::filesystem::path file_;
    std::map<std::filesystem::path, ExportFile> exports_;
    std::unique_ptr<Listing> listing_;
    std::exception_ptr breach_fault_;
    bool password_shown_ = false;
    NewPasswords new_passwords_;
    std::unique_ptr<Reading> reading_;
};

} // namespace parlor::audit
