#include "model/audit/audit.h"

#include "model/audit/listing/spreadsheet.h"
#include "model/files/atomic_file.h"
#include "model/files/file_error.h"
#include "model/files/paths.h"
#include "model/files/special_files.h"
#include "model/password/breaches/breach_list.h"

#include <algorithm>

namespace parlor::audit {

void Audit::Reading::run(const SiteDirectory& sites, const std::string& breach_path,
                         const Progress& progress) {
    const Progress reading = part_of(progress, 0, 5);
    const Export read = [&] {
        InputFile input(file);
        std::string bytes = read_export_bytes(input, reading);
        on_disk.emplace(file, input, bytes);
        return parse_export(std::move(bytes), input.name(), reading);
    }();
    const auto examine_with = [&](BreachList* breaches) {
        listing =
            std::make_unique<Listing>(examine(read, sites, breaches, part_of(progress, 5, 100)));
    };
    try {
        if (!breach_path.empty()) {
            refuse_pipe_or_device(FileAction::read, path_from_utf8(breach_path));
            BreachList breaches(path_from_utf8(breach_path));
            return examine_with(&breaches);
        }
    } catch (const FileError&) {
        // Its disk may be unplugged, and the rest is worth having.
        breach_fault = std::current_exception();
    }
    examine_with(nullptr);
}

void Audit::open(const std::filesystem::path& file) {
    refuse_pipe_or_device(FileAction::read, file);
    reading_ = std::make_unique<Reading>();
    reading_->file = file;
    reading_->job.emplace([&reading = *reading_, &sites = sites_,
                           breach_path = settings_.breach_path()](const Job::Step& step) {
        reading.run(sites, breach_path, step);
    });
}

Job::Status Audit::poll(const MayLose& may_lose) {
    Job::Status status = reading_->job->status();
    reading_->percent = std::max(reading_->percent, status.percent);
    if (status.state == Job::State::running) {
        return status;
    }
    // The reading is over before anything is asked, since a window polls on behind its dialog.
    const std::unique_ptr<Reading> ended = std::move(reading_);
    if (status.state != Job::State::done) {
        return status;
    }
    exports_.insert_or_assign(ended->on_disk.value().path(), ended->on_disk.value());
    if (!carry_new_passwords_to(ended->listing->findings(), may_lose)) {
        return {Job::State::cancelled};
    }
    file_ = ended->file;
    listing_ = std::move(ended->listing);
    breach_fault_ = ended->breach_fault;
    password_shown_ = false;
    return status;
}

bool Audit::carry_new_passwords_to(const Findings& findings, const MayLose& may_lose) {
    NewPasswords carried;
    std::vector<std::size_t> lost = with_unsaved_password();
    for (const auto& [place, password] : new_passwords_) {
        if (const auto found = find_again(listing_->account(place), findings, carried)) {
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

void Audit::use_breach_file(const std::filesystem::path& file) {
    refuse_pipe_or_device(FileAction::read, file);
    const BreachList checked(file);
    settings_.set_breach_path(path_to_utf8(file));
}

Listing& Audit::edit_listing() {
    password_shown_ = false;
    return *listing_;
}

const NewPassword& Audit::new_password() {
    const std::size_t place = listing_->selected_place().value();
    if (!new_passwords_.contains(place)) {
        new_passwords_[place] =
            make_new_password(listing_->account(place), settings_.site_rules_path());
    }
    return new_passwords_.at(place);
}

void Audit::note_new_password_copied() {
    new_passwords_.at(listing_->selected_place().value()).copied = true;
}

std::vector<std::size_t> Audit::with_unsaved_password() const {
    std::vector<std::size_t> places;
    for (const auto& [place, password] : new_passwords_) {
        if (password.copied && !listing_->marks(place).done) {
            places.push_back(place);
        }
    }
    return places;
}

void Audit::save_report(const std::filesystem::path& file, std::string_view report) const {
    refuse_pipe(FileAction::save, file);
    for (const auto& [path, read] : exports_) {
        refuse_to_replace_input(path, file);
    }
    refuse_to_replace_input(path_from_utf8(settings_.breach_path()), file);
    save_atomically(file, report);
}

std::vector<std::filesystem::path> Audit::exports_on_disk() const {
    std::vector<std::filesystem::path> files;
    for (const auto& [path, read] : exports_) {
        if (read.is_unchanged()) {
            files.push_back(path);
        }
    }
    return files;
}

std::optional<int> Audit::percent_done() const {
    return reading_ ? std::optional(reading_->percent) : std::nullopt;
}

} // namespace parlor::audit
