#pragma once

#include "controller/audit/view.h"
#include "controller/shell/services.h"

namespace parlor::audit {

/// Turns what the user does into changes to the Audit.
class Controller {
public:
    Controller(View& view, const Services& services, SiteDirectory sites = SiteDirectory::carried())
        : view_(view), services_(services), audit_(services.store, std::move(sites)) {}

    void show();
    void run(Command command);

    /// For files that were dropped, or named after `parlor audit`.
    void open_files(const std::vector<std::filesystem::path>& files);
    void check_progress();
    void edit_search(const std::string& text);
    /// Enter in the search box.
    void end_search();
    /// Stops the reading, or empties the search box.
    void escape();
    void select_row(std::size_t row);
    /// A second click on a heading reverses the order.
    void click_heading(std::size_t column);
    /// Copies what the user selected of a shown password.
    void copy_secret(const std::string& text);
    [[nodiscard]] bool may_close();
    /// The window is about to close.
    void offer_to_delete_exports();

private:
    /// Does it, reports what fails, and then shows and speaks what came of it.
    void act(const std::function<void()>& action);
    void perform(Command command);
    void open(const std::filesystem::path& file);
    void choose_breach_file();
    void save_report();
    void copy_new_password();
    void open_site();
    void toggle_done();
    void leave_out(bool whole_folder);
    void filter(Filter filter);
    void sort(Sorting sorting);
    [[nodiscard]] bool may_start_again();
    [[nodiscard]] bool has_marks() const;
    /// Asks about the new passwords of these accounts. `more` is said after that.
    [[nodiscard]] bool may_lose_passwords(const std::vector<std::size_t>& places,
                                          const std::string& more);
    [[nodiscard]] bool shows_findings() const;
    [[nodiscard]] const Account& selected_account() const;
    void notify(std::string notice);

    View& view_;
    Services services_;
    Audit audit_;
    std::string notice_;
    /// What a screen reader is to say once the action is over.
    std::string news_;
};

} // namespace parlor::audit
