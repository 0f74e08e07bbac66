#include "model/password/breaches/breach_search.h"

#include "model/files/paths.h"
#include "model/password/breaches/breach_list.h"

namespace parlor {

void BreachSearch::turn_to(std::string password) {
    if (password != password_) {
        cancel();
        password_ = std::move(password);
        facts_ = {.online = online_.look_up(password_)};
    }
}

void BreachSearch::search_download(const std::string& path) {
    facts_.in_download.reset();
    facts_.download_fault = nullptr;
    try {
        // It is opened afresh each time: it may be on a drive that comes and goes.
        if (!path.empty()) {
            facts_.in_download = BreachList(path_from_utf8(path)).times_seen(password_);
        }
    } catch (const FileError&) {
        facts_.download_fault = std::current_exception();
    }
}

void BreachSearch::ask_online() {
    facts_.online_fault = nullptr;
    request_.emplace([this](const Job::Step& step) { online_.ask({password_}, step); });
}

void BreachSearch::poll() {
    if (const Job::Status status = request_ ? request_->status() : Job::Status{};
        status.state != Job::State::running) {
        request_.reset();
        facts_.online = online_.look_up(password_);
        facts_.online_fault = status.error;
    }
}

} // namespace parlor
