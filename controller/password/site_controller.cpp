#include "controller/password/site_controller.h"

#include "controller/password/typed_path.h"
#include "controller/password/words.h"
#include "model/files/file_error.h"
#include "model/files/special_files.h"
#include "model/password/password_error.h"
#include "model/password/policy/carried_sites.h"

namespace parlor::password {

SiteController::SiteController(View& view, Prompts& prompts, PasswordSettings& settings)
    : view_(view), prompts_(prompts), settings_(settings) {
    open(settings_.site_rules_path());
}

std::string SiteController::about() {
    return carried::password_rules().empty() ? words::site::about : words::site::about_built_in;
}

void SiteController::run(Command command) {
    if (!state().commands.allows(command)) {
        return;
    }
    if (command == Command::accept) {
        const Site& site = *sites_->search(search_).at(selected_);
        choice_ = {site.domain, site.rules};
        view_.close();
    } else if (const auto file =
                   prompts_.choose_file({FileRequest::Kind::open, words::site::browse_title,
                                         words::site::json_files, "*.json"})) {
        edit_path(path_to_utf8(*file));
        view_.focus();
    }
}

void SiteController::edit_path(std::string typed) {
    open(std::move(typed));
    select(0);
}

void SiteController::edit_search(std::string text) {
    search_ = std::move(text);
    select(0);
}

void SiteController::select(std::size_t index) {
    selected_ = index;
    show();
}

void SiteController::move_selection(bool down) {
    if (const std::vector<std::string> sites = state().sites; !sites.empty()) {
        select(down ? std::min(selected_ + 1, sites.size() - 1)
                    : std::max<std::size_t>(selected_, 1) - 1);
        prompts_.announce(sites[selected_]);
    }
}

void SiteController::open(std::string typed) {
    path_ = std::move(typed);
    sites_.reset();
    file_fault_ = words::site::no_file;
    const std::string path = tidy_typed_path(path_);
    try {
        refuse_pipe_or_device(FileAction::read, path_from_utf8(path));
        sites_ = path.empty() ? SiteRules::built_in() : SiteRules::open(path_from_utf8(path));
        if (sites_ && path != settings_.site_rules_path()) {
            settings_.set_site_rules_path(path);
        }
    } catch (const FileError& error) {
        file_fault_ = words::of_error(error);
    }
}

SiteController::State SiteController::state() const {
    State state{.path = path_,
                .selected = selected_,
                .detail = sites_ ? words::site::no_site() : file_fault_,
                .commands = {{{Command::accept, false}}}};
    const std::vector<const Site*> found =
        sites_ ? sites_->search(search_) : std::vector<const Site*>();
    for (const Site* site : found) {
        state.sites.push_back(site->domain);
    }
    if (selected_ < found.size()) {
        state.detail = found[selected_]->rules;
        try {
            static_cast<void>(NamedPolicy{.rules = state.detail}.to_policy());
            state.commands.enabled[Command::accept] = true;
        } catch (const PasswordError& error) {
            state.detail = in_turn({words::of_error(error), state.detail}, "\n");
        }
    }
    return state;
}

} // namespace parlor::password
