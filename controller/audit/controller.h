#pragma once

#include "controller/audit/view.h"
#include "controller/shell/passwords/breach_consent.h"
#include "controller/shell/services.h"

namespace parlor::audit {

/// Turns what the user does into changes to the Audit.
class Controller {
public:
    Controller(View& view, const Services& services, SiteDirectory sites = SiteDirectory::carried(),
               RangeService service = RangeService::configured())
        : view_(view), services_(services),
          audit_(services.store, std::move(sites), std::move(service)) {}

    void show();
    void run(Command command);

    /// For files that were dropped, or named after `parlor audit`.
    void open_files(const std::vector<std::filesystem::path>& files);
    void check_progress();
    /// `place` is one in the state's filters.
    void choose_filter(std::size_t place);
    void edit_search(const std::string& text);
    /// Enter in the search box.
    void end_search();
    /// Stops the work in the background, or empties the search box.
    void escape();
    void select_row(std::size_t row);
    /// A second click on a heading reverses the order.
    void click_heading(std::size_t column);
    /// Copies what the user selected of a shown password.
    void copy_secret(const std::string& text);
    [[nodiscard]] bool may_close();
    /// The window is about to close, or the user has asked.
    void offer_to_delete_exports();

private:
    /// Does it, reports what fails, and then shows and speaks what came of it.
    void act(const std::function<void()>& action);
    void perform(Command command);
    void notify(std::string notice);
    [[nodiscard]] bool shows_findings() const;
    void filter_or_sort(Command command);
    void leave_out(bool whole_folder);

    // In file_commands.cpp.
    void choose_export();
    void remove_export();
    void check_for_breaches();
    void choose_breach_file();
    void use_breach_file(const std::filesystem::path& path);
    void save_report();
    void delete_exports();
    void forget_marks();

    // In guide_commands.cpp.
    void open_site();
    void copy_old_password();
    void copy_new_password();
    void offer_another_password();
    void toggle_done();
    /// Asks about the new passwords of these accounts. `more` is said after that.
    [[nodiscard]] bool may_lose_passwords(const std::vector<std::size_t>& places,
                                          const std::string& more);
    [[nodiscard]] const Account& selected_account() const;

    View& view_;
    Services services_;
    Audit audit_;
    BreachConsent consent_;
    std::string notice_;
    /// What a screen reader is to say once the action is over.
    std::string news_;
};

} // namespace parlor::audit
