#include "view/cli/password/checked_line.h"

#include "controller/password/verdict_words.h"
#include "controller/shell/passwords/password_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <limits>

namespace parlor::cli {
namespace {

std::string outcome_of(const CheckedLine& line) {
    return line.passes()         ? "passes"
           : line.failed.empty() ? "fails as too easy to guess"
                                 : fmt::format("fails {}", fmt::join(line.failed, ", "));
}

std::string describe_times_seen(std::uint64_t times, bool online) {
    constexpr std::uint64_t most = std::numeric_limits<long long>::max();
    return times == 0 ? online ? "not found in any known breach" : "not found in the breach file"
                      : fmt::format("seen {} {} in breaches",
                                    grouped(static_cast<long long>(std::min(times, most))),
                                    times == 1 ? "time" : "times");
}

} // namespace

std::string as_sentence(CheckSummary summary) {
    return fmt::format("{checked} passwords: {change} to change, {weak} weak, {fair} fair, "
                       "{strong} strong; {failed} failed the check.",
                       fmt::arg("checked", grouped(summary.checked)),
                       fmt::arg("change", grouped(summary.verdicts[PasswordVerdict::change])),
                       fmt::arg("weak", grouped(summary.verdicts[PasswordVerdict::weak])),
                       fmt::arg("fair", grouped(summary.verdicts[PasswordVerdict::fair])),
                       fmt::arg("strong", grouped(summary.verdicts[PasswordVerdict::strong])),
                       fmt::arg("failed", grouped(summary.failed)));
}

std::string as_json(const CheckedLine& line) {
    using Json = nlohmann::ordered_json;
    // Making and freeing a tree for each line would take a fifth of the time of checking a list.
    thread_local Json object;
    const CheckResult& result = line.result;
    object["line"] = line.number;
    object["valid"] = line.failed.empty();
    object["failed"] = line.failed;
    object["length"] = result.length;
    object["bits"] = std::nearbyint(result.strength.bits * 100) / 100;
    object["score"] = result.strength.score;
    object["breached"] = result.times_breached ? Json(*result.times_breached) : Json();
    object["verdict"] = verdict_name(line.judgement().verdict);
    auto& pieces = object.emplace("pieces", Json::array()).first->get_ref<Json::array_t&>();
    pieces.resize(result.strength.pieces.size());
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece& piece = result.strength.pieces[index];
        pieces[index]["kind"] = piece_kind_name(piece.kind);
        pieces[index]["start"] = piece.start;
        pieces[index]["length"] = piece.length;
    }
    return object.dump();
}

std::string as_sentence(const CheckedLine& line, bool breaches_wanted, bool online) {
    const CheckResult& result = line.result;
    const Judgement judgement = line.judgement();
    std::string text = fmt::format("line {}: {}; {} ({}), {}", line.number, outcome_of(line),
                                   password_words::verdict_title(judgement.verdict),
                                   password::describe_pieces(result.strength.pieces),
                                   password::describe_guessing(judgement));
    if (result.times_breached) {
        text += "; " + describe_times_seen(*result.times_breached, online);
    } else if (breaches_wanted) {
        text += "; breaches not checked";
    }
    return text;
}

} // namespace parlor::cli
