#include "controller/audit/controller.h"

#include "controller/audit/words.h"
#include "controller/shell/language/error_words.h"
#include "model/files/file_error.h"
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
        return choose_export();
    case Command::remove_export:
        return remove_export();
    case Command::check_for_breaches:
        return check_for_breaches();
    case Command::cancel:
        return audit_.cancel();
    case Command::breach_file:
        return choose_breach_file();
    case Command::save_report:
        return save_report();
    case Command::delete_exports:
        return delete_exports();
    case Command::forget_marks:
        return forget_marks();
    case Command::open_site:
        return open_site();
    case Command::show_old_password:
        audit_.toggle_old_shown();
        news_ = audit_.is_old_shown() ? state_of(audit_, {}).guide.old_password : "";
        return;
    case Command::copy_old_password:
        return copy_old_password();
    case Command::show_new_password:
        audit_.toggle_new_shown();
        news_ = audit_.is_new_shown() ? state_of(audit_, {}).guide.new_password : "";
        return;
    case Command::copy_new_password:
        return copy_new_password();
    case Command::another_password:
        return offer_another_password();
    case Command::done:
        return toggle_done();
    case Command::leave_out:
    case Command::leave_out_folder:
        return leave_out(command == Command::leave_out_folder);
    case Command::find:
        return view_.focus_search();
    case Command::reverse_order: {
        const Sorting now = audit_.listing()->sorting();
        return audit_.edit_listing().sort({now.column, !now.reversed});
    }
    case Command::show_to_do:
    case Command::show_all:
    case Command::show_breached:
    case Command::show_reused:
    case Command::show_similar:
    case Command::show_weak:
    case Command::show_done:
    case Command::show_set_apart:
    case Command::show_left_out:
    case Command::sort_by_site:
    case Command::sort_by_user:
    case Command::sort_by_problems:
    case Command::sort_by_stake:
    case Command::sort_by_strength:
    case Command::sort_by_name:
    case Command::sort_by_folder:
    case Command::sort_by_export:
        return filter_or_sort(command);
    }
}

void Controller::check_progress() {
    if (!audit_.percent_done()) {
        return;
    }
    const Job::Status status = audit_.poll([this](const std::vector<std::size_t>& places) {
        return may_lose_passwords(places, words::losing::not_in_exports);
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

void Controller::leave_out(bool whole_folder) {
    const Listing& listing = *audit_.listing();
    const bool was_left_out = listing.marks(listing.selected_place().value()).left_out;
    const auto count = static_cast<long long>(audit_.toggle_left_out(whole_folder));
    notify(was_left_out ? words::brought_back(count) : words::left_out(count));
}

void Controller::filter_or_sort(Command command) {
    for (const Filter filter : all_filters) {
        if (command_for(filter) == command) {
            audit_.edit_listing().set_filter(filter);
            news_ = words::listed(std::ssize(audit_.listing()->rows()));
        }
    }
    for (const Column column : all_columns) {
        if (command_for(column) == command) {
            audit_.edit_listing().sort({column});
        }
    }
}

void Controller::choose_filter(std::size_t place) {
    run(command_for(all_filters.at(place)));
}

void Controller::click_heading(std::size_t column) {
    if (shows_findings()) {
        const Sorting clicked{all_columns.at(column)};
        const bool again = audit_.listing()->sorting() == clicked;
        act([&] { audit_.edit_listing().sort({clicked.column, again}); });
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

bool Controller::shows_findings() const {
    return audit_.listing() != nullptr && !audit_.percent_done();
}

void Controller::notify(std::string notice) {
    news_ = notice;
    notice_ = std::move(notice);
}

} // namespace parlor::audit
