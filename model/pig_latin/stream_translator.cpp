#include "model/pig_latin/stream_translator.h"

#include "model/pig_latin/words/characters.h"

#include <algorithm>
#include <utility>

namespace parlor::pig_latin {
namespace {

/// A block may end this many bytes into a white space character.
constexpr std::size_t partial_space = 2;

std::size_t before_partial_space(std::size_t end) {
    return end - std::min(end, partial_space);
}

std::variant<ForwardTranslator, BackTranslator> translator_for(Direction direction,
                                                               const Dialect& dialect) {
    if (direction == Direction::to_english) {
        return BackTranslator(dialect, find_likely_readings);
    }
    return ForwardTranslator(dialect);
}

} // namespace

StreamTranslator::StreamTranslator(Direction direction, const Dialect& dialect)
    : translator_(translator_for(direction, dialect)) {}

void StreamTranslator::translate(std::string_view block, std::string& result) {
    std::size_t searched = before_partial_space(held_.size());
    held_ += block;
    if (in_overlong_run_) {
        const std::size_t end = end_of_run(held_, 0);
        in_overlong_run_ = end == held_.size();
        pass_held(in_overlong_run_ ? before_partial_space(end) : end, result);
        searched = 0;
    }
    const std::string_view fresh = std::string_view(held_).substr(searched);
    if (const std::size_t last_run = start_of_run(fresh, fresh.size()); last_run > 0) {
        translate_held(searched + last_run, result);
    }
    if (held_.size() > longest_run + partial_space) {
        in_overlong_run_ = true;
        pass_held(before_partial_space(held_.size()), result);
    }
}

void StreamTranslator::finish(std::string& result) {
    if (std::exchange(in_overlong_run_, false)) {
        pass_held(held_.size(), result);
    }
    translate_held(held_.size(), result);
}

void StreamTranslator::change_dialect(const Dialect& dialect) {
    const bool back = std::holds_alternative<BackTranslator>(translator_);
    translator_ = translator_for(back ? Direction::to_english : Direction::to_pig_latin, dialect);
}

void StreamTranslator::translate_held(std::size_t size, std::string& result) {
    const std::string_view text = std::string_view(held_).substr(0, size);
    std::visit([&](auto& translator) { translator.translate(text, result); }, translator_);
    held_.erase(0, size);
}

void StreamTranslator::pass_held(std::size_t size, std::string& result) {
    result.append(held_, 0, size);
    held_.erase(0, size);
}

void StreamTranslator::translate_all(const std::function<std::string_view()>& read,
                                     const std::function<void(std::string_view)>& write) {
    // Larger copies would push the tables of words out of the processor's cache.
    constexpr std::size_t slice = 32 * 1024;
    std::string result;
    for (std::string_view block = read(); !block.empty(); block = read()) {
        for (std::size_t done = 0; done < block.size(); done += slice) {
            translate(block.substr(done, slice), result);
            write(result);
            result.clear();
        }
    }
    finish(result);
    write(result);
}

void translate_stream(Direction direction, const Dialect& dialect,
                      const std::function<std::string_view()>& read,
                      const std::function<void(std::string_view)>& write) {
    StreamTranslator(direction, dialect).translate_all(read, write);
}

} // namespace parlor::pig_latin
