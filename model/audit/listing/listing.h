#pragma once

#include "model/audit/findings.h"

namespace parlor::audit {

/// What the user has said of an account. Other accounts that had the same password still need a
/// new one.
struct Marks {
    bool done = false;
    bool left_out = false;
};

enum class Filter { to_do, all, breached, reused, similar, weak, done, set_apart, left_out };
inline constexpr std::array all_filters{Filter::to_do,  Filter::all,       Filter::breached,
                                        Filter::reused, Filter::similar,   Filter::weak,
                                        Filter::done,   Filter::set_apart, Filter::left_out};
/// The one that a filter lists, if it lists by a problem.
[[nodiscard]] std::optional<Problem> problem_of(Filter filter);

enum class Column { site, user, problems, stake, strength, name, folder, saved_in };
/// From left to right.
inline constexpr std::array all_columns{Column::site,   Column::user,     Column::problems,
                                        Column::stake,  Column::strength, Column::name,
                                        Column::folder, Column::saved_in};

struct Sorting {
    /// By problems is worst first.
    Column column = Column::problems;
    bool reversed = false;

    bool operator==(const Sorting&) const = default;
};

/// The findings as the user works through them: marked, filtered, searched and sorted, with one
/// row selected. A place is an index of Findings::accounts, and a row one of `rows`.
class Listing {
public:
    explicit Listing(Findings findings);

    /// Takes one for each account, and lists what is left to do, or all if nothing is.
    void start_with(std::vector<Marks> marks);
    void set_filter(Filter filter);
    /// Keeps the accounts whose site, name, user or folder holds the text, in any case.
    void set_search(const std::string& text);
    void sort(Sorting sorting);
    void select(std::size_t row);

    // Each of these needs a selected account.
    /// Once it is done, the next row is selected.
    void toggle_done();
    void toggle_left_out();
    /// Leaves out its folder with those inside, or brings them back. Returns the places that
    /// changed.
    std::vector<std::size_t> toggle_folder_left_out();

    [[nodiscard]] const Findings& findings() const { return findings_; }
    [[nodiscard]] const Account& account(std::size_t place) const;
    [[nodiscard]] Marks marks(std::size_t place) const { return marks_.at(place); }
    /// Whether any account has something in it. Where it is saved matters only with several
    /// exports.
    [[nodiscard]] bool fills(Column column) const { return filled_columns_.contains(column); }
    /// The place of each row's account.
    [[nodiscard]] const std::vector<std::size_t>& rows() const { return rows_; }
    /// Empty only when there are no rows.
    [[nodiscard]] std::optional<std::size_t> selected_row() const;
    [[nodiscard]] std::optional<std::size_t> selected_place() const;
    [[nodiscard]] Filter filter() const { return filter_; }
    [[nodiscard]] const std::string& search() const { return search_; }
    [[nodiscard]] Sorting sorting() const { return sorting_; }
    /// How many rows a filter gives with no search.
    [[nodiscard]] std::size_t count(Filter filter) const { return counts_.at(filter); }
    /// Of the accounts that are not left out. One that is done has no problems.
    [[nodiscard]] const Tally& tally() const { return tally_; }

private:
    [[nodiscard]] bool passes(std::size_t place, Filter filter) const;
    /// Keeps the selected account if it is still listed, and else selects `fallback_row`.
    void list_rows(std::size_t fallback_row);
    void count_again();

    Findings findings_;
    std::vector<Marks> marks_;
    std::vector<std::string> searched_texts_;
    /// Every place, sorted.
    std::vector<std::size_t> order_;
    std::vector<std::size_t> rows_;
    std::size_t selected_row_ = 0;
    Filter filter_ = Filter::all;
    std::string search_;
    Sorting sorting_;
    Tally tally_;
    std::map<Filter, std::size_t> counts_;
    std::set<Column> filled_columns_;
};

} // namespace parlor::audit
