#include "controller/password/result_wording.h"

#include "model/text/wording.h"

#include <fmt/format.h>

#include <cmath>

namespace parlor {

std::vector<ChecklistLine> checklist_lines(const Checklist& checklist, const CheckResult* result) {
    std::vector<ChecklistLine> lines;
    for (std::size_t index = 0; index < checklist.criteria().size(); ++index) {
        const Criterion& criterion = checklist.criteria()[index];
        if (!criterion.listed) {
            continue;
        }
        ChecklistLine& line = lines.emplace_back(ChecklistLine{criterion.label});
        if (result != nullptr) {
            line.mark = result->marks[index];
            line.verdict = line.mark == Mark::met      ? "met"
                           : line.mark == Mark::failed ? "not met"
                                                       : "not checked";
        }
    }
    return lines;
}

std::string summarise_checklist(const std::vector<ChecklistLine>& lines) {
    std::size_t failed = 0;
    std::size_t met = 0;
    for (const ChecklistLine& line : lines) {
        failed += line.mark == Mark::failed ? 1U : 0U;
        met += line.mark == Mark::met ? 1U : 0U;
    }
    if (failed > 0) {
        return fmt::format("Criteria not met: {} of {}.", failed, lines.size());
    }
    return met == lines.size() ? "Every criterion is met." : "Every criterion checked is met.";
}

StrengthDisplay describe_strength(std::u32string_view password) {
    if (password.empty()) {
        return {.summary = "Type a password to see how hard it is to guess.",
                .advice = "Length helps more than anything else."};
    }
    const Strength strength = rate_strength(password);
    return {strength.score + 1,
            fmt::format("{}: {} (about {})", strength.word, strength.reason,
                        counted(std::llround(strength.bits), "bit")),
            std::string(strength.advice)};
}

std::string describe_entropy(Entropy entropy) {
    return entropy.exact ? fmt::format("{:.2f} bits of entropy", entropy.bits)
                         : fmt::format("about {:.1f} bits of entropy", entropy.bits);
}

std::string line_end_note(std::u32string_view password) {
    const std::size_t position = password.find_first_of(U"\r\n\u0085\u2028\u2029");
    if (position == std::u32string_view::npos) {
        return "";
    }
    return fmt::format("There is a line end at position {}. Delete it if it was pasted by mistake.",
                       position);
}

} // namespace parlor
