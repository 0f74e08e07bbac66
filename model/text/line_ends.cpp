#include "model/text/line_ends.h"

namespace parlor {

std::string LineEnds::take_from(std::string_view text) {
    ends_.clear();
    std::string plain;
    for (std::size_t end = 0; (end = text.find_first_of("\r\n")) != std::string_view::npos;) {
        ends_.emplace_back(text[end] == '\n'               ? "\n"
                           : text.substr(end, 2) == "\r\n" ? "\r\n"
                                                           : "\r");
        plain.append(text, 0, end) += '\n';
        text.remove_prefix(end + ends_.back().size());
    }
    return plain.append(text);
}

std::string LineEnds::restore_to(std::string_view text) const {
    if (ends_.empty()) {
        return std::string(text);
    }
    LineEnds now;
    const std::string plain = now.take_from(text);
    const bool same_lines = now.ends_.size() == ends_.size();
    std::string restored;
    std::size_t line = 0;
    for (const char byte : plain) {
        if (byte == '\n') {
            restored += ends_[same_lines ? line++ : 0];
        } else {
            restored += byte;
        }
    }
    return restored;
}

} // namespace parlor
