#include "view/gui/platform/platform.h"

#include <wx/sound.h>

#include <map>

namespace parlor {
namespace {

class WindowsPlayer final : public SoundPlayer {
public:
    explicit WindowsPlayer(std::filesystem::path folder) : folder_(std::move(folder)) {}

    void play(const std::string& sound) override {
        const std::filesystem::path file = folder_ / sound;
        sounds_.try_emplace(sound, wxString(file.native())).first->second.Play(wxSOUND_ASYNC);
    }

private:
    std::filesystem::path folder_;
    /// A wxSound must outlive its playing.
    std::map<std::string, wxSound> sounds_;
};

} // namespace

std::unique_ptr<SoundPlayer> make_sound_player(std::filesystem::path folder) {
    return std::make_unique<WindowsPlayer>(std::move(folder));
}

} // namespace parlor
