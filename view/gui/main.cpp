#include "controller/shell/language_choice.h"
#include "controller/shell/launch.h"
#include "controller/shell/store_words.h"
#include "model/game/saving/saved_values.h"
#include "model/password/secrecy/core_dumps.h"
#include "model/storage/file_store.h"
#include "view/gui/audit/tool.h"
#include "view/gui/game/tool.h"
#include "view/gui/password/tool.h"
#include "view/gui/pig_latin/tool.h"
#include "view/gui/platform/input_filter.h"
#include "view/gui/platform/platform.h"
#include "view/gui/platform/system_clipboard.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/shell/language.h"
#include "view/gui/shell/window_prompts.h"

#include <wx/app.h>
#include <wx/msgout.h>

namespace parlor {

/// This list makes the home window, the Tools menu, the launch arguments and F1.
std::vector<Tool> all_tools() {
    return {
        game::tool(),
        pig_latin::tool(),
        password::tool(),
        audit::tool(),
    };
}

/// What follows `parlor`.
std::vector<std::string> launch_arguments;

/// Builds the store, the sound player and the clipboard, and hands them to the windows.
class App final : public wxApp {
public:
    /// Runs before the toolkit starts, so --help needs no display.
    bool Initialize(int& count, wxChar** words) override {
        for (int index = 1; index < count; ++index) {
            launch_arguments.push_back(from_wx(words[index]));
        }
        const auto launch = read_launch(launch_arguments, windows_of(all_tools()), PARLOR_VERSION);
        if (const auto* reply = std::get_if<LaunchReply>(&launch)) {
            wxMessageOutputStderr(reply->exit_code == 0 ? stdout : stderr, wxConvUTF8)
                .Output(to_wx(reply->text));
            if (is_windows) { // where a desktop app has no console
                wxSafeShowMessage("Parlor", to_wx(reply->text));
            }
            std::exit(reply->exit_code);
        }
        launch_ = std::get<Launch>(launch);
        store_.emplace(settings_folder() / "parlor.ini", warn_about_store, is_sound_game_value);
        set_up_language(saved_language(store_->read()));
        start_loading_fonts();
        return wxApp::Initialize(count, words);
    }

    bool OnInit() override {
        forbid_core_dumps();
        SetAppName("parlor");
        SetAppDisplayName("Parlor");
        prepare_platform();
        parts_ = std::make_unique<Parts>(*store_);
        parts_->shell.launch(launch_);
        return true;
    }

    /// No language of Parlor's is written from the right, so wxWidgets need not find out.
    [[nodiscard]] wxLayoutDirection GetLayoutDirection() const override {
        return wxLayout_LeftToRight;
    }

    int OnExit() override {
        parts_.reset();
        return 0;
    }

private:
    struct Parts {
        explicit Parts(Store& store) : shell(all_tools(), store, clipboard, *sounds) {}

        std::unique_ptr<SoundPlayer> sounds = make_sound_player(data_folder() / "sounds");
        SystemClipboard clipboard;
        InputFilter input_filter;
        Shell shell;
    };

    /// It is worded later, since the store is first read before the language is known.
    static void warn_about_store(const StoreTrouble& trouble) {
        wxTheApp->CallAfter([trouble] { warn_soon(warning_about(trouble)); });
    }

    Launch launch_;
    std::optional<FileStore> store_;
    std::unique_ptr<Parts> parts_;
};

} // namespace parlor

#ifdef _WIN32
wxIMPLEMENT_APP(parlor::App);
#else
wxIMPLEMENT_APP_NO_MAIN(parlor::App);

int main(int count, char** words) {
    wxDISABLE_DEBUG_SUPPORT();
    // wxWidgets would drop a file's name that is not UTF-8, so it is given no arguments.
    parlor::launch_arguments.assign(words + 1, words + count);
    count = 1;
    return wxEntry(count, words);
}
#endif
