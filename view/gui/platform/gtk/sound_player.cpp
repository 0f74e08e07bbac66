#include "view/gui/platform/platform.h"

#include <canberra.h>
#include <dlfcn.h>

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace parlor {
namespace {

/// The next file to play. A newer sound replaces one that has not started.
class SoundQueue {
public:
    void put(std::filesystem::path file) {
        const std::scoped_lock lock(mutex_);
        next_ = std::move(file);
        changed_.notify_one();
    }

    std::filesystem::path take() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return next_.has_value(); });
        return *std::exchange(next_, std::nullopt);
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<std::filesystem::path> next_;
};

/// libcanberra brings five more libraries, so it is loaded by the first sound and not at launch.
struct Canberra {
    template <typename Function>
    [[nodiscard]] Function* find(const char* name) const {
        return library == nullptr ? nullptr : reinterpret_cast<Function*>(dlsym(library, name));
    }

    void* library = dlopen("libcanberra.so.0", RTLD_NOW | RTLD_GLOBAL);
    decltype(ca_context_create)* create = find<decltype(ca_context_create)>("ca_context_create");
    decltype(ca_context_play)* play = find<decltype(ca_context_play)>("ca_context_play");
    decltype(ca_context_destroy)* destroy =
        find<decltype(ca_context_destroy)>("ca_context_destroy");
};

/// Plays until it is given an empty path. Failures mean there is no audio, which is no fault.
void play_queue(const std::shared_ptr<SoundQueue>& queue) {
    const Canberra canberra;
    if (canberra.create == nullptr || canberra.play == nullptr || canberra.destroy == nullptr) {
        return;
    }
    ca_context* context = nullptr;
    for (auto file = queue->take(); !file.empty(); file = queue->take()) {
        if (context == nullptr && canberra.create(&context) != CA_SUCCESS) {
            continue;
        }
        const int result =
            canberra.play(context, 0, CA_PROP_APPLICATION_NAME, "Parlor", CA_PROP_MEDIA_ROLE,
                          "game", CA_PROP_MEDIA_FILENAME, file.c_str(), nullptr);
        if (result != CA_SUCCESS) { // Start afresh next time: a sound server may have come.
            canberra.destroy(std::exchange(context, nullptr));
        }
    }
}

/// Debian's wxSound knows only /dev/dsp, so it is silent on a PulseAudio desktop.
class CanberraPlayer final : public SoundPlayer {
public:
    explicit CanberraPlayer(std::filesystem::path folder) : folder_(std::move(folder)) {}

    ~CanberraPlayer() override {
        if (queue_) {
            queue_->put({});
        }
    }

    void play(const std::string& sound) override {
        if (!queue_) {
            queue_ = std::make_shared<SoundQueue>();
            // libcanberra waits for the sound server. One that hangs must hold up neither the
            // game nor quitting, so the thread is never joined.
            std::thread(play_queue, queue_).detach();
        }
        queue_->put(folder_ / sound);
    }

private:
    std::filesystem::path folder_;
    std::shared_ptr<SoundQueue> queue_;
};

} // namespace

std::unique_ptr<SoundPlayer> make_sound_player(std::filesystem::path folder) {
    return std::make_unique<CanberraPlayer>(std::move(folder));
}

} // namespace parlor
