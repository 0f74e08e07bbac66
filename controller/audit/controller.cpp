#include "controller/audit/controller.h"

#include "controller/audit/description.h"
#include "controller/audit/report.h"
#include "controller/audit/words.h"
#include "controller/shell/language/error_words.h"
#include "controller/shell/words.h"
#include "model/files/file_error.h"
#include "model/files/paths.h"
#include "model/password/password_error.h"

#include <utility>

namespace parlor::audit {

void Controller::show() {
    view_.show(state_of(audit_, notice_));
}

void Controller::run(Command command) {
    if (state_of(audit_, notice_).commands.allows(command)) {
        act([&] { perform(command); });
    }
}

void Controller::act(const std::function<void()>& action) {
    notice_.clear();
    try {
        action();
    } catch (const FileError& error) {
        services_.prompts.warn(words::warning_title, words::of_error(error));
    } catch (const PasswordError& error) {
        services_.prompts.warn(words::warning_title, words::of_error(error));
    }
    show();
    if (!news_.empty()) {
        services_.prompts.announce(std::exchange(news_, {}));
    }
}

void Controller::perform(Command command) {
    switch (command) {
    case Command::open:
        if (const auto file =
                services_.prompts.choose_file({.kind = FileRequest::Kind::open,
                                               .title = words::open_title,
                                               .type = words::exports,
                                               .patterns = "*.csv;*.CSV;*.json;*.JSON;*.tsv;*.txt",
                                               .is_secret = true})) {
            open(*file);
        }
        return;
    case Command::cancel:
        return audit_.cancel();
    case Command::breach_file:
        return choose_breach_file();
    case Command::save_report:
        return save_report();
    case Command::copy_new_password:
        return copy_new_password();
    case Command::open_site:
        return open_site();
    case Command::show_password:
        audit_.toggle_password_shown();
        news_ = state_of(audit_, notice_).password;
        return;
    case Command::done:
        return toggle_done();
    case Command::leave_out:
    case Command::leave_out_folder:
        return leave_out(command == Command::leave_out_folder);
    case Command::find:
        return view_.focus_search();
    case Command::show_all:
        return filter(Filter::all);
    case Command::show_breached:
        return filter(Filter::breached);
    case Command::show_reused:
        return filter(Filter::reused);
    case Command::show_similar:
        return filter(Filter::similar);
    case Command::show_weak:
        return filter(Filter::weak);
    case Command::show_set_apart:
        return filter(Filter::set_apart);
    case Command::show_left_out:
        return filter(Filter::left_out);
    case Command::sort_by_site:
        return sort({Column::site});
    case Command::sort_by_user:
        return sort({Column::user});
    case Command::sort_by_problems:
        return sort({Column::problems});
    case Command::sort_by_strength:
        return sort({Column::strength});
    case Command::sort_by_name:
        return sort({Column::name});
    case Command::sort_by_folder:
        return sort({Column::folder});
    case Command::reverse_order: {
        const Sorting now = audit_.listing()->sorting();
        return sort({now.column, !now.reversed});
    }
    }
}

void Controller::open_files(const std::vector<std::filesystem::path>& files) {
    if (audit_.percent_done()) {
        services_.prompts.warn(words::warning_title, words::still_reading);
    } else if (files.size() != 1) {
        services_.prompts.warn(words::warning_title, shell_words::one_at_a_time);
    } else {
        act([&] { open(files.front()); });
    }
}

void Controller::open(const std::filesystem::path& file) {
    if (may_start_again()) {
        audit_.open(file);
    }
}

bool Controller::may_start_again() {
    namespace said = words::start_again;
    return !has_marks() || services_.prompts.confirm({said::title, said::text, said::action});
}

bool Controller::may_close() {
    namespace said = words::leaving;
    if (const auto places = audit_.with_unsaved_password(); !places.empty()) {
        return may_lose_passwords(places, has_marks() ? said::text() : "");
    }
    return !has_marks() || services_.prompts.confirm({said::title, said::text, said::action});
}

bool Controller::has_marks() const {
    return audit_.listing() != nullptr && audit_.listing()->has_marks();
}

bool Controller::may_lose_passwords(const std::vector<std::size_t>& places,
                                    const std::string& more) {
    namespace said = words::losing;
    const std::string accounts = describe_accounts(audit_.listing()->findings(), places);
    const std::string text = said::text(std::ssize(places), "accounts"_a = accounts);
    return services_.prompts.confirm({said::title, in_turn({text, more}, "\n\n"), said::action});
}

void Controller::check_progress() {
    if (!audit_.percent_done()) {
        return;
    }
    const Job::Status status = audit_.poll([this](const std::vector<std::size_t>& places) {
        return may_lose_passwords(places, words::losing::not_in_export);
    });
    const bool done = status.state == Job::State::done;
    act([&] {
        if (done) {
            const State state = state_of(audit_, notice_);
            news_ = in_turn({state.headline, state.remarks});
        } else if (status.state == Job::State::cancelled) {
            notify(words::cancelled);
        }
    });
    if (const std::exception_ptr fault = done ? audit_.breach_fault() : status.error) {
        services_.prompts.warn(words::warning_title,
                               error_words::of_thrown(fault, words::of_error));
    }
}

void Controller::choose_breach_file() {
    const auto file = services_.prompts.choose_file(
        {FileRequest::Kind::open, words::breach_title, words::text_files, "*.txt;*.TXT"});
    if (file && may_start_again()) {
        audit_.use_breach_file(*file);
        notify(words::breach_file_chosen);
        if (audit_.listing() != nullptr) {
            audit_.open(std::filesystem::path(audit_.file()));
        }
    }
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

void Controller::copy_new_password() {
    const NewPassword& password = audit_.new_password();
    if (!services_.clipboard.copy_secret(password.text)) {
        return notify(shell_words::not_copied);
    }
    audit_.note_new_password_copied();
    notify(password.rules_of.empty() ? words::copied()
                                     : words::copied_for_rules("site"_a = password.rules_of));
}

void Controller::copy_secret(const std::string& text) {
    act([&] { notify(services_.clipboard.copy_secret(text) ? "" : shell_words::not_copied()); });
}

void Controller::open_site() {
    const std::string page = audit_.sites().page_of(selected_account().address);
    const std::string shown = harmless(page);
    notify(view_.open_in_browser(page) ? words::opening("page"_a = shown)
                                       : words::no_browser("page"_a = shown));
}

void Controller::toggle_done() {
    const std::string account = describe_account(selected_account());
    Listing& listing = audit_.edit_listing();
    const bool was_done = listing.marks(listing.selected_place().value()).done;
    listing.toggle_done();
    notify(was_done ? words::marked_not_done("account"_a = account)
                    : words::marked_done("account"_a = account));
    news_ = in_turn({news_, describe_need(listing.findings(), listing.tally())});
}

void Controller::leave_out(bool whole_folder) {
    Listing& listing = audit_.edit_listing();
    const bool was_left_out = listing.marks(listing.selected_place().value()).left_out;
    long long count = 1;
    if (whole_folder) {
        count = static_cast<long long>(listing.toggle_folder_left_out());
    } else {
        listing.toggle_left_out();
    }
    notify(was_left_out ? words::brought_back(count) : words::left_out(count));
}

void Controller::filter(Filter filter) {
    audit_.edit_listing().set_filter(filter);
    news_ = words::listed(std::ssize(audit_.listing()->rows()));
}

void Controller::sort(Sorting sorting) {
    audit_.edit_listing().sort(sorting);
}

void Controller::click_heading(std::size_t column) {
    if (shows_findings()) {
        const Sorting clicked{all_columns.at(column)};
        act([&] { sort({clicked.column, audit_.listing()->sorting() == clicked}); });
    }
}

void Controller::edit_search(const std::string& text) {
    if (shows_findings()) {
        act([&] { audit_.edit_listing().set_search(text); });
    }
}

void Controller::end_search() {
    view_.focus_table();
    services_.prompts.announce(state_of(audit_, {}).status);
}

void Controller::escape() {
    run(Command::cancel);
    edit_search({});
}

void Controller::select_row(std::size_t row) {
    if (shows_findings()) {
        act([&] { audit_.edit_listing().select(row); });
    }
}

void Controller::offer_to_delete_exports() {
    namespace said = words::closing;
    for (const std::filesystem::path& file : audit_.exports_on_disk()) {
        const std::string text = said::text("file"_a = path_to_utf8(file));
        if (services_.prompts.confirm({said::title, text, said::action, said::refusal})) {
            act([&] { audit_.delete_export(file); });
        }
    }
}

bool Controller::shows_findings() const {
    return audit_.listing() != nullptr && !audit_.percent_done();
}

const Account& Controller::selected_account() const {
    return audit_.listing()->account(audit_.listing()->selected_place().value());
}

void Controller::notify(std::string notice) {
    news_ = notice;
    notice_ = std::move(notice);
}

} // namespace parlor::audit
