#include "model/audit/audit.h"

#include "model/audit/listing/spreadsheet.h"
#include "model/files/atomic_file.h"
#include "model/files/file_error.h"
#include "model/files/paths.h"
#include "model/files/special_files.h"
#include "model/password/breaches/breach_list.h"
#include "model/password/policy/rules_language.h"
#include "model/password/policy/site_rules.h"

#include <algorithm>

namespace parlor::audit {
namespace {

/// By the user's own file of site rules, or else by the build's.
std::optional<Site> rules_for(const std::string& host, const std::string& own_file) {
    std::optional<SiteRules> sites;
    if (std::error_code ignored; is_regular_file(path_from_utf8(own_file), ignored)) {
        sites = SiteRules::open(path_from_utf8(own_file));
    } else {
        sites = SiteRules::built_in();
    }
    const Site* site = sites ? sites->covering(host) : nullptr;
    return site == nullptr ? std::nullopt : std::optional(*site);
}

} // namespace

void Audit::Reading::run(const SiteDirectory& sites, const std::string& breach_path,
                         const Progress& progress) {
    const Export read = read_export(InputFile(file), part_of(progress, 0, 5));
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
    } catch (const FileError& error) {
        breach_fault = error.what(); // Its disk may be unplugged, and the rest is worth having.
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

Job::Status Audit::poll() {
    Job::Status status = reading_->job->status();
    reading_->percent = std::max(reading_->percent, status.percent);
    if (status.state == Job::State::done) {
        file_ = reading_->file;
        listing_ = std::move(reading_->listing);
        breach_fault_ = reading_->breach_fault;
        password_shown_ = false;
        new_passwords_.clear();
        // Deleting a link would leave the passwords where they are.
        std::error_code gone;
        const std::filesystem::path target = canonical(file_, gone);
        if (!gone && std::ranges::find(exports_, target) == exports_.end()) {
            exports_.push_back(target);
        }
    }
    if (status.state != Job::State::running) {
        reading_.reset();
    }
    return status;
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
        const auto site =
            rules_for(listing_->account(place).address.host, settings_.site_rules_path());
        const Policy policy =
            site ? read_rules(site->rules) : standard_policy(usual_generated_length);
        FairRandom random(system_random);
        new_passwords_[place] = {make_generator(policy, {})->generate(random),
                                 site ? site->domain : ""};
    }
    return new_passwords_.at(place);
}

void Audit::save_report(const std::filesystem::path& file, std::string_view report) const {
    refuse_pipe(FileAction::save, file);
    for (const std::filesystem::path& read : exports_) {
        refuse_to_replace_input(read, file);
    }
    refuse_to_replace_input(path_from_utf8(settings_.breach_path()), file);
    save_atomically(file, report);
}

std::vector<std::filesystem::path> Audit::exports_on_disk() const {
    std::vector<std::filesystem::path> files;
    std::ranges::copy_if(exports_, std::back_inserter(files),
                         [](const std::filesystem::path& file) {
                             std::error_code ignored;
                             return is_regular_file(file, ignored);
                         });
    return files;
}

void Audit::delete_export(const std::filesystem::path& file) {
    as_file_error(FileAction::remove, path_to_utf8(file), [&] { std::filesystem::remove(file); });
}

std::optional<int> Audit::percent_done() const {
    return reading_ ? std::optional(reading_->percent) : std::nullopt;
}

} // namespace parlor::audit
