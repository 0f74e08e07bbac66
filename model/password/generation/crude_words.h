#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace parlor {

/// The words of EFF's list that one would not like to read aloud, or be handed. Sorted.
inline constexpr auto crude_words = std::to_array<std::string_view>(
    {"arousal",   "badass",   "caucasian", "chokehold", "chubby",    "deranged",  "deviancy",
     "deviant",   "dingbat",  "ditzy",     "dork",      "douche",    "dwarf",     "dweeb",
     "enslave",   "eskimo",   "excretion", "excretory", "flogging",  "fondling",  "gigolo",
     "gonad",     "groin",    "grope",     "hardcore",  "idiocy",    "imbecile",  "impotence",
     "impotency", "impotent", "junkie",    "lustfully", "lustily",   "lustiness", "lusty",
     "maimed",    "manhood",  "mating",    "moaner",    "moaning",   "mongrel",   "negligee",
     "nutcase",   "racism",   "rectal",    "savage",    "seduce",    "sensually", "sensuous",
     "showgirl",  "skimpily", "spinster",  "strangle",  "suffocate", "swinger",   "thong",
     "tubby",     "twerp",    "unclothed", "underage",  "undress",   "unisexual"});
static_assert(std::ranges::is_sorted(crude_words));

} // namespace parlor
