#include "model/audit/audit.h"

#include "model/audit/listing/spreadsheet.h"
#include "model/files/atomic_file.h"
#include "model/files/paths.h"
#include "model/files/special_files.h"
#include "model/password/breaches/breach_list.h"

#include <algorithm>

namespace parlor::audit {

void Audit::open_all(const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files) {
        refuse_pipe_or_device(FileAction::read, file);
    }
    start({.exports = exports(), .new_files = files});
}

void Audit::remove_export(std::size_t place) {
    std::vector<OpenExport> rest = exports();
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(place));
    start({std::move(rest)});
}

void Audit::use_breach_file(const std::filesystem::path& file) {
    refuse_pipe_or_device(FileAction::read, file);
    const BreachList checked(file);
    settings_.set_breach_path(path_to_utf8(file));
    if (!exports().empty()) {
        start({exports()});
    }
}

void Audit::ask_online() {
    start({.exports = exports(), .asks_online = true});
}

void Audit::start(Examination examination) {
    examination.breach_path = settings_.breach_path();
    examination.online = online_;
    work_ = std::make_unique<Work>();
    work_->asks_online = examination.asks_online;
    work_->examination = std::move(examination);
    work_->job.emplace([&work = *work_, &sites = sites_](const Job::Step& step) {
        work.examination.run(sites, step);
    });
}

Job::Status Audit::poll(const MayLose& may_lose) {
    Job::Status status = work_->job->status();
    work_->percent = std::max(work_->percent, status.percent);
    if (status.state == Job::State::running) {
        return status;
    }
    // The work is over before anything is asked, since a window polls on behind its dialog.
    const std::unique_ptr<Work> ended = std::move(work_);
    if (status.state == Job::State::cancelled && ended->asks_online) {
        start({exports()});
        return {};
    }
    if (status.state != Job::State::done) {
        return status;
    }
    for (const OpenExport& read : ended->examination.exports) {
        ever_read_.insert_or_assign(read.file.path(), read.file);
    }
    if (!carry_new_passwords_to(ended->examination.listing->findings(), may_lose)) {
        return {Job::State::cancelled};
    }
    take(std::move(ended->examination));
    return status;
}

void Audit::take(Examination examination) {
    found_ = std::move(examination);
    if (exports().empty()) {
        found_ = {};
        outcomes_ = {};
        return;
    }
    outcomes_ = saved_marks_.restore(edit_listing());
}

bool Audit::carry_new_passwords_to(const Findings& findings, const MayLose& may_lose) {
    NewPasswords carried;
    std::vector<std::size_t> lost = with_unsaved_password();
    for (const auto& [place, password] : new_passwords_) {
        if (const auto found = find_again(listing()->account(place), findings, carried)) {
            std::erase(lost, place);
            // A newer export may show that it has been saved.
            if (findings.accounts[*found].password != password.text) {
                carried[*found] = password;
            }
        }
    }
    if (!lost.empty() && !(may_lose && may_lose(lost))) {
        return false;
    }
    new_passwords_ = std::move(carried);
    return true;
}

Listing& Audit::edit_listing() {
    old_shown_ = false;
    new_shown_ = false;
    return *found_.listing;
}

void Audit::toggle_done() {
    const std::size_t place = listing()->selected_place().value();
    const bool done = !is_settled();
    if (const auto found = new_passwords_.find(place); found != new_passwords_.end()) {
        found->second.saved = done && found->second.taken;
    }
    if (done != listing()->marks(place).done) {
        edit_listing().toggle_done();
        saved_marks_.save_done(*listing(), place);
    }
}

std::size_t Audit::toggle_left_out(bool whole_folder) {
    std::vector<std::size_t> changed{listing()->selected_place().value()};
    if (whole_folder) {
        changed = edit_listing().toggle_folder_left_out();
    } else {
        edit_listing().toggle_left_out();
    }
    saved_marks_.save_left_out(*listing(), changed);
    return changed.size();
}

void Audit::forget_marks() {
    saved_marks_.forget_all();
    outcomes_ = {};
    if (listing() != nullptr) {
        saved_marks_.restore(edit_listing());
    }
}

void Audit::toggle_new_shown() {
    if (!new_shown_) {
        static_cast<void>(new_password());
        note_new_password_taken();
    }
    new_shown_ = !new_shown_;
}

const NewPassword& Audit::new_password() {
    const std::size_t place = listing()->selected_place().value();
    if (!new_passwords_.contains(place)) {
        replace_new_password(first_recipe_for(listing()->account(place), settings_));
    }
    return new_passwords_.at(place);
}

void Audit::note_new_password_taken() {
    new_passwords_.at(listing()->selected_place().value()).taken = true;
}

void Audit::replace_new_password(const Recipe& recipe) {
    NewPassword made = make_new_password(recipe);
    made.taken = new_shown_;
    new_passwords_[listing()->selected_place().value()] = std::move(made);
}

bool Audit::is_settled() const {
    const NewPassword* made = made_password();
    return listing()->marks(listing()->selected_place().value()).done &&
           (made == nullptr || !made->is_unsaved());
}

const NewPassword* Audit::made_password() const {
    const auto place = listing()->selected_place();
    return place && new_passwords_.contains(*place) ? &new_passwords_.at(*place) : nullptr;
}

std::vector<std::size_t> Audit::with_unsaved_password() const {
    std::vector<std::size_t> places;
    for (const auto& [place, password] : new_passwords_) {
        if (password.is_unsaved()) {
            places.push_back(place);
        }
    }
    return places;
}

void Audit::save_report(const std::filesystem::path& file, std::string_view report) const {
    refuse_pipe(FileAction::save, file);
    for (const auto& [path, read] : ever_read_) {
        refuse_to_replace_input(path, file);
    }
    refuse_to_replace_input(path_from_utf8(settings_.breach_path()), file);
    save_atomically(file, report);
}

std::vector<std::filesystem::path> Audit::exports_on_disk() const {
    std::vector<std::filesystem::path> files;
    for (const auto& [path, read] : ever_read_) {
        if (read.is_unchanged()) {
            files.push_back(path);
        }
    }
    return files;
}

std::optional<int> Audit::percent_done() const {
    return work_ ? std::optional(work_->percent) : std::nullopt;
}

} // namespace parlor::audit
