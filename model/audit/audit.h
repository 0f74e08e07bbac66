#pragma once

#include "model/audit/session/examination.h"
#include "model/audit/session/new_passwords.h"
#include "model/audit/session/saved_marks.h"

namespace parlor::audit {

/// The audit's session: the open exports, their findings, and how far the user has got. Exports and
/// passwords stay in memory alone. Only the marks are saved, as SavedMarks describes.
class Audit {
public:
    Audit(Store& store, SiteDirectory sites, RangeService service = RangeService::configured())
        : settings_(store), saved_marks_(store), sites_(std::move(sites)),
          online_(std::make_shared<OnlineBreaches>(std::move(service))) {}

    // Each of these starts work in the background. What was found before stays until that succeeds.
    /// Adds exports to those that are open. Throws a FileError for a pipe or a device.
    void open_all(const std::vector<std::filesystem::path>& files);
    void open(const std::filesystem::path& file) { open_all({file}); }
    /// Takes a place in `exports`. The file stays on the disk.
    void remove_export(std::size_t place);
    /// Throws a FileError if it is no breach file or folder. The password checker uses it too.
    void use_breach_file(const std::filesystem::path& file);
    /// The audit's only use of the network. It asks about the passwords that have no answer yet.
    void ask_online();

    /// Answers that have come from the online service are kept, and will be shown.
    void cancel() { work_->job->cancel(); }
    /// Is given the places, in the present listing, of accounts that the new one lacks and whose
    /// new passwords are unsaved.
    using MayLose = std::function<bool(const std::vector<std::size_t>& places)>;
    /// Takes the work's news, and its findings once it is done. New passwords follow their
    /// accounts. If an unsaved one cannot, the work is cancelled unless `may_lose` agrees.
    /// There must be such work.
    Job::Status poll(const MayLose& may_lose = {});

    // Each of these needs a selected account.
    /// Says that its new password is saved, or takes that back if it `is_settled`.
    void toggle_done();
    /// It is done, and no new password has been taken since.
    [[nodiscard]] bool is_settled() const;
    /// Of the account, or of its folder with those inside. Returns how many accounts changed.
    std::size_t toggle_left_out(bool whole_folder);
    void toggle_old_shown() { old_shown_ = !old_shown_; }
    void toggle_new_shown();
    /// The same one each time, since the site may have been given it already.
    [[nodiscard]] const NewPassword& new_password();
    void note_new_password_taken();
    [[nodiscard]] std::vector<Recipe> other_recipes() {
        return recipes_after(new_password(), settings_);
    }
    void replace_new_password(const Recipe& recipe);

    /// Null unless the selected account's has been made.
    [[nodiscard]] const NewPassword* made_password() const;
    [[nodiscard]] bool is_old_shown() const { return old_shown_; }
    [[nodiscard]] bool is_new_shown() const { return new_shown_; }
    /// The places of the accounts whose new password was taken, and not then marked as done.
    /// Forgetting such a password may lock the user out.
    [[nodiscard]] std::vector<std::size_t> with_unsaved_password() const;

    /// Takes back every Done and Leave Out, also of exports that are not open.
    void forget_marks();
    /// Throws a FileError, also if `file` is an export.
    void save_report(const std::filesystem::path& file, std::string_view report) const;
    /// Those that were read, even if they have been removed, and are still on the disk, unchanged.
    [[nodiscard]] std::vector<std::filesystem::path> exports_on_disk() const;
    /// Takes one of those. Throws a FileError, also if it has changed meanwhile.
    void delete_export(const std::filesystem::path& file) const { ever_read_.at(file).remove(); }

    /// Null while no export is open.
    [[nodiscard]] const Listing* listing() const { return found_.listing.get(); }
    /// To select, filter or sort. That hides any password that was shown.
    [[nodiscard]] Listing& edit_listing();
    [[nodiscard]] const std::vector<OpenExport>& exports() const { return found_.exports; }
    [[nodiscard]] const Outcomes& outcomes() const { return outcomes_; }
    [[nodiscard]] const SiteDirectory& sites() const { return sites_; }
    [[nodiscard]] const RangeService& service() const { return online_->service(); }
    /// Why the breach file was not searched, if there is one and it failed.
    [[nodiscard]] std::exception_ptr breach_fault() const { return found_.download_fault; }
    /// Why the online service left passwords unanswered, when it was last asked.
    [[nodiscard]] std::exception_ptr online_fault() const { return found_.online_fault; }
    /// Set while there is work in the background.
    [[nodiscard]] std::optional<int> percent_done() const;
    [[nodiscard]] bool is_asking_online() const { return work_ && work_->asks_online; }

private:
    struct Work {
        Examination examination;
        bool asks_online = false;
        int percent = 0;
        std::optional<Job> job;
    };

    void start(Examination examination);
    void take(Examination examination);
    /// Returns false, and changes nothing, if `may_lose` refuses.
    bool carry_new_passwords_to(const Findings& findings, const MayLose& may_lose);

    PasswordSettings settings_;
    SavedMarks saved_marks_;
    SiteDirectory sites_;
    std::shared_ptr<OnlineBreaches> online_;
    Examination found_;
    Outcomes outcomes_;
    std::map<std::filesystem::path, ExportFile> ever_read_;
    bool old_shown_ = false;
    bool new_shown_ = false;
    NewPasswords new_passwords_;
    std::unique_ptr<Work> work_;
};

} // namespace parlor::audit
