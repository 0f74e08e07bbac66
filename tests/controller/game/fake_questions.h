#pragma once

#include "controller/game/questions.h"

#include <vector>

namespace parlor::test {

/// A view that records what it is shown and asked, and answers as the test has set.
template <typename View, typename State>
struct FakeQuestions : View {
    State state{};
    std::vector<NameRequest> name_requests;
    std::optional<std::string> name_to_give;
    /// What was on show when a name was last asked for.
    State state_when_asked{};
    int confirmations = 0;
    bool agrees = false;

    void show(const State& shown) override { state = shown; }

    std::optional<std::string> ask_name(const NameRequest& request) override {
        name_requests.push_back(request);
        state_when_asked = state;
        return name_to_give;
    }

    bool confirm(const Confirmation& /*confirmation*/) override {
        ++confirmations;
        return agrees;
    }
};

} // namespace parlor::test
