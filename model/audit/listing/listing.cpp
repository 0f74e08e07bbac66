#include "model/audit/listing/listing.h"

#include "model/text/unicode.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace parlor::audit {
namespace {

const std::string& text_in(Column column, const Account& account) {
    return column == Column::user     ? account.user
           : column == Column::name   ? account.name
           : column == Column::folder ? account.folder
                                      : account.label();
}

/// Equal keys stay worst first.
template <typename KeyOf>
void sort_places(std::vector<std::size_t>& places, const std::vector<Account>& accounts,
                 KeyOf key_of) {
    std::vector<std::invoke_result_t<KeyOf, const Account&>> keys;
    keys.reserve(accounts.size());
    std::ranges::transform(accounts, std::back_inserter(keys), key_of);
    std::ranges::stable_sort(
        places, [&](std::size_t one, std::size_t other) { return keys[one] < keys[other]; });
}

} // namespace

std::optional<Problem> problem_of(Filter filter) {
    switch (filter) {
    case Filter::breached:
        return Problem::breached;
    case Filter::reused:
        return Problem::reused;
    case Filter::similar:
        return Problem::similar;
    case Filter::weak:
        return Problem::weak;
    case Filter::to_do:
    case Filter::all:
    case Filter::done:
    case Filter::set_apart:
    case Filter::left_out:
        break;
    }
    return std::nullopt;
}

Listing::Listing(Findings findings)
    : findings_(std::move(findings)), marks_(findings_.accounts.size()) {
    for (const Account& account : findings_.accounts) {
        searched_texts_.push_back(in_small_letters(account.address.host + '\n' + account.name +
                                                   '\n' + account.user + '\n' + account.folder));
        for (const Column column : {Column::user, Column::name, Column::folder}) {
            if (!text_in(column, account).empty()) {
                filled_columns_.insert(column);
            }
        }
        if (account.stake) {
            filled_columns_.insert(Column::stake);
        }
    }
    filled_columns_.insert({Column::site, Column::problems, Column::strength});
    if (findings_.sources.size() > 1) {
        filled_columns_.insert(Column::saved_in);
    }
    sort({});
    count_again();
}

void Listing::start_with(std::vector<Marks> marks) {
    marks_ = std::move(marks);
    count_again();
    set_filter(count(Filter::to_do) > 0 ? Filter::to_do : Filter::all);
}

void Listing::set_filter(Filter filter) {
    filter_ = filter;
    rows_.clear();
    list_rows(0);
}

void Listing::set_search(const std::string& text) {
    search_ = text;
    list_rows(0);
}

void Listing::sort(Sorting sorting) {
    sorting_ = sorting;
    order_.resize(findings_.accounts.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (sorting.column == Column::strength) {
        sort_places(order_, findings_.accounts, [](const Account& account) {
            const Judgement judgement = account.judgement.value_or(
                Judgement{PasswordVerdict::strong, std::numeric_limits<double>::infinity()});
            return std::pair(judgement.verdict, judgement.bits);
        });
    } else if (sorting.column == Column::stake) {
        sort_places(order_, findings_.accounts, [](const Account& account) {
            return std::pair(!account.stake, account.stake);
        });
    } else if (sorting.column == Column::saved_in) {
        sort_places(order_, findings_.accounts, [](const Account& account) {
            return account.origins.empty() ? 0 : account.origins.front().source;
        });
    } else if (sorting.column != Column::problems) {
        sort_places(order_, findings_.accounts, [&](const Account& account) {
            return in_small_letters(text_in(sorting.column, account));
        });
    }
    if (sorting.reversed) {
        std::ranges::reverse(order_);
    }
    rows_.clear();
    list_rows(0);
}

void Listing::select(std::size_t row) {
    selected_row_ = row < rows_.size() ? row : selected_row_;
}

void Listing::toggle_done() {
    const std::size_t place = rows_.at(selected_row_);
    const std::size_t row = selected_row_;
    marks_[place].done = !marks_[place].done;
    if (marks_[place].done) {
        const auto next =
            std::find_if(rows_.begin() + static_cast<std::ptrdiff_t>(row), rows_.end(),
                         [&](std::size_t other) { return passes(other, Filter::to_do); });
        select(static_cast<std::size_t>(next - rows_.begin()));
    }
    list_rows(row);
    count_again();
}

void Listing::toggle_left_out() {
    marks_[rows_.at(selected_row_)].left_out ^= true;
    list_rows(selected_row_);
    count_again();
}

std::vector<std::size_t> Listing::toggle_folder_left_out() {
    const std::size_t chosen = rows_.at(selected_row_);
    const std::string& folder = account(chosen).folder;
    const bool left_out = !marks_[chosen].left_out;
    std::vector<std::size_t> changed;
    for (std::size_t place = 0; place < marks_.size(); ++place) {
        const std::string& other = account(place).folder;
        // LastPass divides folders with a backslash.
        if (other == folder || (other.starts_with(folder) &&
                                (other[folder.size()] == '/' || other[folder.size()] == '\\'))) {
            if (std::exchange(marks_[place].left_out, left_out) != left_out) {
                changed.push_back(place);
            }
        }
    }
    list_rows(selected_row_);
    count_again();
    return changed;
}

const Account& Listing::account(std::size_t place) const {
    return findings_.accounts.at(place);
}

std::optional<std::size_t> Listing::selected_row() const {
    return rows_.empty() ? std::nullopt : std::optional(selected_row_);
}

std::optional<std::size_t> Listing::selected_place() const {
    return rows_.empty() ? std::nullopt : std::optional(rows_[selected_row_]);
}

bool Listing::passes(std::size_t place, Filter filter) const {
    if (marks_[place].left_out || filter == Filter::left_out) {
        return marks_[place].left_out && filter == Filter::left_out;
    }
    if (const auto problem = problem_of(filter)) {
        return !marks_[place].done && account(place).has(*problem);
    }
    if (filter == Filter::to_do || filter == Filter::done) {
        return marks_[place].done ? filter == Filter::done
                                  : filter == Filter::to_do && account(place).has_a_problem();
    }
    return filter == Filter::all || account(place).set_apart;
}

void Listing::list_rows(std::size_t fallback_row) {
    const std::optional<std::size_t> selected = selected_place();
    const std::string wanted = in_small_letters(trim_white_space(search_));
    rows_.clear();
    std::ranges::copy_if(order_, std::back_inserter(rows_), [&](std::size_t place) {
        return passes(place, filter_) && searched_texts_[place].find(wanted) != std::string::npos;
    });
    const auto kept = std::ranges::find(rows_, selected.value_or(marks_.size()));
    selected_row_ = kept != rows_.end() ? static_cast<std::size_t>(kept - rows_.begin())
                                        : std::min(fallback_row, rows_.size() - 1);
}

void Listing::count_again() {
    tally_ = {};
    for (std::size_t place = 0; place < marks_.size(); ++place) {
        if (!marks_[place].left_out) {
            tally_.add(account(place), marks_[place].done);
        }
    }
    for (const Filter filter : all_filters) {
        counts_[filter] = static_cast<std::size_t>(std::ranges::count_if(
            order_, [&](std::size_t place) { return passes(place, filter); }));
    }
}

} // namespace parlor::audit
