#pragma once

#include "controller/shell/dialog_view.h"
#include "model/password/checker.h"

namespace parlor::password {

class BreachController {
public:
    enum class Command { choose_file, choose_folder, accept };

    struct State {
        std::string path;
        std::string fault;
        CommandStates commands;
    };
    using View = DialogView<State>;

    BreachController(View& view, Prompts& prompts, Checker& checker)
        : view_(view), prompts_(prompts), checker_(checker), path_(checker.breach_path()) {}

    void show() { view_.show({path_, fault_}); }
    void run(Command command);
    void edit_path(std::string path) { path_ = std::move(path); }

private:
    void browse(const FileRequest& request);
    void accept();

    View& view_;
    Prompts& prompts_;
    Checker& checker_;
    std::string path_;
    std::string fault_;
};

} // namespace parlor::password
