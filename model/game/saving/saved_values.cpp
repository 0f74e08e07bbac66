#include "model/game/saving/saved_values.h"

#include "model/game/saving/saved_daily.h"
#include "model/game/saving/saved_round.h"
#include "model/game/saving/saved_scores.h"

namespace parlor {

bool is_sound_game_value(const std::string& key, const std::string& value) {
    return is_sound_score_value(key, value) && is_sound_round_value(key, value) &&
           is_sound_daily_value(key, value);
}

} // namespace parlor
