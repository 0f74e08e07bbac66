#pragma once

#include "model/pig_latin/back/back_translator.h"
#include "model/pig_latin/forward/forward_translator.h"

#include <functional>
#include <string>
#include <string_view>
#include <variant>

namespace parlor::pig_latin {

/// Translates a text of any length, a block at a time, in little memory.
class StreamTranslator {
public:
    StreamTranslator(Direction direction, const Dialect& dialect);

    /// Appends the translation of everything up to the last white space. Blocks may be cut
    /// anywhere.
    void translate(std::string_view block, std::string& result);

    /// Appends the rest.
    void finish(std::string& result);

    /// Translates the blocks that `read` returns, until an empty one, and gives `write` the
    /// results.
    void translate_all(const std::function<std::string_view()>& read,
                       const std::function<void(std::string_view)>& write);

    /// For what is still to be translated.
    void change_dialect(const Dialect& dialect);

private:
    void translate_held(std::size_t size, std::string& result);
    void pass_held(std::size_t size, std::string& result);

    std::variant<ForwardTranslator, BackTranslator> translator_;
    /// The run that the last block ended in.
    std::string held_;
    bool in_overlong_run_ = false;
};

/// Makes a StreamTranslator, and calls its translate_all.
void translate_stream(Direction direction, const Dialect& dialect,
                      const std::function<std::string_view()>& read,
                      const std::function<void(std::string_view)>& write);

} // namespace parlor::pig_latin
