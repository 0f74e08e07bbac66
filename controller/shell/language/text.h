#pragma once

#include <fmt/format.h>

#include <initializer_list>
#include <string>
#include <utility>

// Everything that a user reads is marked with N_, NC_, NN_ or tr, which xgettext looks for. A
// sentence is kept whole, with named arguments, so that a translation can reorder it:
//     constexpr auto number_was = N_("The number was {number}.");
//     number_was("number"_a = grouped(4370))
namespace parlor {

using namespace fmt::literals;

/// "12,345", or "12.345" where that is the custom.
[[nodiscard]] std::string grouped(long long number);

/// An English text that is put into the user's language when it is used.
class Text {
public:
    constexpr Text() = default;
    constexpr Text(const char* context, const char* english)
        : context_(context), english_(english) {}

    [[nodiscard]] std::string operator()() const;
    [[nodiscard]] const char* english() const { return english_; }
    operator std::string() const { return (*this)(); }

    template <typename... Named>
    [[nodiscard]] std::string operator()(Named&&... arguments) const {
        return fmt::format(fmt::runtime((*this)()), std::forward<Named>(arguments)...);
    }

private:
    const char* context_ = "";
    const char* english_ = "";
};

/// A text that changes with its {count}. The first form must name {count} too, and not spell out
/// "1", since Russian also uses that form for 21.
class CountedText {
public:
    constexpr CountedText() = default;
    constexpr CountedText(const char* one, const char* other) : one_(one), other_(other) {}

    template <typename... Named>
    [[nodiscard]] std::string operator()(long long count, Named&&... more) const {
        return fmt::format(fmt::runtime(form_for(count)), fmt::arg("count", grouped(count)),
                           std::forward<Named>(more)...);
    }

private:
    [[nodiscard]] std::string form_for(long long count) const;

    const char* one_ = "";
    const char* other_ = "";
};

[[nodiscard]] constexpr Text N_(const char* english) {
    return {"", english};
}

/// For a word whose English has two meanings, such as "Open".
[[nodiscard]] constexpr Text NC_(const char* context, const char* english) {
    return {context, english};
}

[[nodiscard]] constexpr CountedText NN_(const char* one, const char* other) {
    return {one, other};
}

/// Marks and translates at once, for the tables of commands and help.
[[nodiscard]] inline std::string tr(const char* english) {
    return Text("", english);
}

/// Whole sentences, one after another, leaving out the empty ones.
[[nodiscard]] inline std::string in_turn(std::initializer_list<std::string_view> sentences,
                                         std::string_view between = " ") {
    std::string text;
    for (const std::string_view sentence : sentences) {
        text.append(text.empty() || sentence.empty() ? "" : between).append(sentence);
    }
    return text;
}

} // namespace parlor
