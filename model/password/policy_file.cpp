#include "model/password/policy_file.h"

#include "model/files/atomic_file.h"
#include "model/files/file_error.h"
#include "model/files/paths.h"
#include "model/password/password_error.h"
#include "model/password/policy/json_file.h"
#include "model/password/policy/rules_language.h"
#include "model/text/unicode.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace parlor {
namespace {

constexpr std::string_view policy_file_action = "read a policy from";
constexpr int policy_file_format = 1;

void require_of_field(bool holds, std::string_view field, std::string_view what) {
    if (!holds) {
        throw PasswordError(fmt::format("\"{}\" must be {}", field, what));
    }
}

std::string text_of_field(const std::string& field, const nlohmann::json& value) {
    require_of_field(value.is_string(), field, "text in quotes");
    return value.get<std::string>();
}

std::vector<std::string> words_of_field(const std::string& field, const nlohmann::json& value) {
    constexpr auto what = R"(a list such as ["acme", "winter"])";
    require_of_field(value.is_array(), field, what);
    std::string list;
    for (const nlohmann::json& word : value) {
        require_of_field(word.is_string(), field, what);
        list.append(word.get<std::string>()).append(",");
    }
    return read_banned_words(list);
}

/// A field that is not known is refused: to pass over it might drop a rule unseen.
void read_field(NamedPolicy& policy, const std::string& field, const nlohmann::json& value) {
    if (field == "name") {
        policy.name = trim_white_space(text_of_field(field, value));
    } else if (field == "rules") {
        policy.rules = text_of_field(field, value);
    } else if (field == "forbidden") {
        policy.forbidden = text_of_field(field, value);
    } else if (field == "classes") {
        require_of_field(value.is_number_unsigned() && value.get<std::uint64_t>() <= class_count,
                         field, "a whole number from 0 to 4");
        policy.company.min_classes = value.get<int>();
    } else if (field == "banned") {
        policy.company.banned_words = words_of_field(field, value);
    } else if (field == "verdict") {
        const auto verdict =
            verdict_named(ascii_lower_case(trim_white_space(text_of_field(field, value))));
        require_of_field(verdict.has_value(), field, "change, weak, fair or strong");
        policy.company.lowest_verdict = verdict.value_or(PasswordVerdict::change);
    } else if (field != "format") {
        throw PasswordError(fmt::format("a policy has no field \"{:.40}\", only format, name, "
                                        "rules, forbidden, classes, banned and verdict",
                                        field));
    }
}

/// Of two fields with one name, the parser would keep the last alone.
void require_each_field_once(std::string_view json) {
    using Event = nlohmann::json::parse_event_t;
    std::set<std::string> fields;
    std::ignore = nlohmann::json::parse(json, [&](int depth, Event event,
                                                  const nlohmann::json& key) {
        if (depth == 1 && event == Event::key && !fields.insert(key.get<std::string>()).second) {
            throw PasswordError(fmt::format("it gives \"{:.40}\" twice", key.get<std::string>()));
        }
        return depth == 0 || event == Event::key;
    });
}

NamedPolicy read_fields(const nlohmann::json& root) {
    if (!root.is_object() || !root.contains("rules")) {
        throw PasswordError("it has no \"rules\", as an exported policy would");
    }
    if (const auto format = root.find("format"); format != root.end()) {
        require_of_field(*format == policy_file_format, "format",
                         "the number 1; a higher one needs a newer Parlor");
    }
    NamedPolicy policy;
    for (const auto& item : root.items()) {
        read_field(policy, item.key(), item.value());
    }
    require_of_field(count_code_points(policy.forbidden) <= most_listed_characters, "forbidden",
                     fmt::format("at most {} characters", most_listed_characters));
    policy.company.require_within_limits();
    static_cast<void>(read_rules(policy.rules));
    return policy;
}

} // namespace

std::string write_policy_file(const NamedPolicy& policy) {
    const nlohmann::ordered_json root{{"format", policy_file_format},
                                      {"name", policy.name},
                                      {"rules", policy.rules},
                                      {"forbidden", policy.forbidden},
                                      {"classes", policy.company.min_classes},
                                      {"banned", policy.company.banned_words},
                                      {"verdict", verdict_name(policy.company.lowest_verdict)}};
    return root.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

NamedPolicy read_policy_file(std::string_view json, std::string_view name) {
    try {
        const nlohmann::json root = parse_json_text(policy_file_action, name, json);
        require_each_field_once(json);
        return read_fields(root);
    } catch (const PasswordError& error) {
        // A FileError's cause is a clause, and some of these are sentences.
        std::string cause = error.what();
        cause.replace(0, 1, ascii_lower_case(cause.substr(0, 1)));
        throw FileError(policy_file_action, name,
                        cause.ends_with('.') ? cause.substr(0, cause.size() - 1) : cause);
    }
}

void save_policy_file(const std::filesystem::path& file, const NamedPolicy& policy) {
    save_atomically(file, write_policy_file(policy));
}

NamedPolicy open_policy_file(const std::filesystem::path& file) {
    NamedPolicy policy =
        read_policy_file(read_json_text(policy_file_action, file), path_to_utf8(file));
    if (policy.name.empty()) {
        policy.name = path_to_utf8(file.stem());
    }
    return policy;
}

} // namespace parlor
