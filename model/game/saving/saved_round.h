#pragma once

#include "model/game/round/round.h"
#include "model/storage/store.h"

namespace parlor {

[[nodiscard]] std::string round_value(const Round& round);
/// Empty unless the value is a round that is still in progress.
[[nodiscard]] std::optional<Round> read_round(std::string_view value);
/// For a round that has ended. One with attempts to spare and no win was given up.
[[nodiscard]] std::optional<Round> read_finished_round(std::string_view value);
/// False if `key` is a saved round's and its value can be no round, even in a later version.
[[nodiscard]] bool is_sound_round_value(const std::string& key, const std::string& value);

/// The place in the settings where one copy of Parlor keeps its round in progress. No other copy
/// can use the slot until this object, or its process, is gone.
class RoundSlot {
public:
    /// A slot with a round of the game that no running copy is playing, and that round.
    [[nodiscard]] static std::optional<std::pair<RoundSlot, Round>> claim_abandoned(Store& store,
                                                                                    GameKind game);
    /// A round that release 1.0 cannot play gets a slot of a name that it leaves alone.
    [[nodiscard]] static RoundSlot claim_empty_for(Store& store, const Round& round);

    [[nodiscard]] const std::string& key() const { return key_; }

private:
    RoundSlot(std::string key, Store::Claim claim)
        : key_(std::move(key)), claim_(std::move(claim)) {}

    std::string key_;
    Store::Claim claim_;
};

} // namespace parlor
