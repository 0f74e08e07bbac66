#pragma once

#include <boost/test/unit_test.hpp>

#include <concepts>
#include <cstddef>
#include <utility>

// A pin compiles only while a declaration has the given type, and links only while it has a
// definition. It need not be run.
namespace parlor {

template <typename Signature>
void function(Signature* /*pinned*/) {}
template <typename Class, typename Signature>
void method(Signature Class::* /*pinned*/) {}
template <typename Type>
void constant(const Type* /*pinned*/) {}

template <typename Class, typename... Parameters>
void explicit_constructor() {
    function<void(Parameters...)>(
        [](Parameters... given) { (void)Class(std::forward<Parameters>(given)...); });
}

template <typename Class, typename... Parameters>
void constructor() {
    function<Class(Parameters...)>(
        [](Parameters... given) -> Class { return {std::forward<Parameters>(given)...}; });
}

/// Whether no value has come in before or between these values of an enum.
template <typename... Enum>
constexpr bool count_from_zero(Enum... values) {
    int expected = 0;
    return ((static_cast<int>(values) == expected++) && ...);
}

/// Checks that a struct begins with just these members, so that braces fill them as they did.
template <typename Struct, typename... Types>
void members(Types Struct::*... member) {
    const Struct filled{Types{}...};
    std::size_t end_of_last = 0;
    const auto check_is_next = [&]<typename Type>(const Type& value) {
        const auto offset = static_cast<std::size_t>(reinterpret_cast<const char*>(&value) -
                                                     reinterpret_cast<const char*>(&filled));
        BOOST_TEST(offset - end_of_last < alignof(Type), "the order in " << typeid(Struct).name());
        end_of_last = offset + sizeof(Type);
    };
    (check_is_next(filled.*member), ...);
}

} // namespace parlor
