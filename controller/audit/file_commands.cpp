// The controller's commands for exports, breaches and the report.
#include "controller/audit/controller.h"
#include "controller/audit/description.h"
#include "controller/audit/report.h"
#include "controller/audit/words.h"
#include "model/files/paths.h"

namespace parlor::audit {

void Controller::open_files(const std::vector<std::filesystem::path>& files) {
    if (audit_.percent_done()) {
        services_.prompts.warn(words::warning_title, words::still_working);
    } else if (!files.empty()) {
        act([&] { audit_.open_all(files); });
    }
}

void Controller::choose_export() {
    if (const auto file = services_.prompts.choose_file(
            {.kind = FileRequest::Kind::open,
             .title = words::open_title,
             .type = words::exports,
             .patterns = "*.csv;*.CSV;*.json;*.JSON;*.zip;*.ZIP;*.1pux;*.tsv;*.txt",
             .is_secret = true})) {
        audit_.open(*file);
    }
}

void Controller::remove_export() {
    namespace said = words::removing;
    Choice choice{.title = said::title, .text = said::text, .list_label = said::label};
    for (const OpenExport& one : audit_.exports()) {
        choice.actions.push_back(harmless(path_to_utf8(one.file.path())));
    }
    if (const auto place = services_.prompts.choose(choice)) {
        audit_.remove_export(*place);
    }
}

void Controller::check_for_breaches() {
    const BreachChoice choice = consent_.ask(services_.prompts, audit_.service());
    if (choice.online) {
        audit_.ask_online();
        news_ = password_words::asking_online;
    } else if (choice.download) {
        use_breach_file(*choice.download);
    }
}

void Controller::choose_breach_file() {
    if (const auto path = choose_download(services_.prompts)) {
        use_breach_file(*path);
    }
}

void Controller::use_breach_file(const std::filesystem::path& path) {
    audit_.use_breach_file(path);
    notify(words::breach_file_chosen);
}

void Controller::save_report() {
    namespace said = words::report;
    if (const auto file = services_.prompts.choose_file(
            {FileRequest::Kind::save, said::title, said::type, "*.csv", said::file})) {
        const Listing& listing = *audit_.listing();
        audit_.save_report(*file,
                           report_of(listing.findings(), audit_.sites(),
                                     [&](std::size_t place) { return listing.marks(place); }));
        notify(said::saved("file"_a = path_to_utf8(file->filename())));
    }
}

void Controller::delete_exports() {
    offer_to_delete_exports();
    const auto left = std::ssize(audit_.exports_on_disk());
    notify(left == 0 ? words::none_on_disk() : words::still_on_disk(left));
}

void Controller::offer_to_delete_exports() {
    namespace said = words::closing;
    const Listing* listing = audit_.listing();
    const bool is_under_way =
        listing != nullptr && listing->count(Filter::done) > 0 && listing->count(Filter::to_do) > 0;
    for (const std::filesystem::path& file : audit_.exports_on_disk()) {
        const std::string text = in_turn(
            {said::text("file"_a = path_to_utf8(file)), is_under_way ? said::under_way() : ""},
            "\n\n");
        if (services_.prompts.confirm({said::title, text, said::action, said::refusal})) {
            act([&] { audit_.delete_export(file); });
        }
    }
}

void Controller::forget_marks() {
    namespace said = words::forgetting;
    if (services_.prompts.confirm({said::title, said::text, said::action})) {
        audit_.forget_marks();
        notify(said::forgotten);
    }
}

} // namespace parlor::audit
