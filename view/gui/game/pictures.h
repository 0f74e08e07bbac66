#pragma once

#include <string_view>

namespace parlor::embedded {
std::string_view game_svg(), too_low_svg(), too_high_svg(), puzzled_svg(), won_svg(), lost_svg();
}
