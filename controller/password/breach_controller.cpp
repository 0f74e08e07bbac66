#include "controller/password/breach_controller.h"

#include "controller/password/typed_path.h"
#include "controller/password/words.h"
#include "model/files/file_error.h"

namespace parlor::password {

void BreachController::run(Command command) {
    switch (command) {
    case Command::choose_file:
        return browse({FileRequest::Kind::open, words::breach::file_title});
    case Command::choose_folder:
        return browse({FileRequest::Kind::folder, words::breach::folder_title});
    case Command::accept:
        return accept();
    }
}

void BreachController::browse(const FileRequest& request) {
    if (const auto chosen = prompts_.choose_file(request)) {
        path_ = path_to_utf8(*chosen);
        show();
        view_.focus();
    }
}

void BreachController::accept() {
    try {
        checker_.set_breach_path(tidy_typed_path(path_));
        view_.close();
    } catch (const FileError& error) {
        fault_ = words::of_error(error);
        show();
    }
}

} // namespace parlor::password
