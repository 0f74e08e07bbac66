#include "model/password/policy_file.h"

#include "model/files/atomic_file.h"
#include "model/files/paths.h"
#include "model/password/policy/json_file.h"
#include "model/password/policy/rules_language.h"
#include "model/text/unicode.h"

#include <nlohmann/json.hpp>

#include <set>

namespace parlor {
namespace {

constexpr int policy_file_format = 1;

class PolicyReader {
public:
    explicit PolicyReader(std::string_view file) : file_(file) {}

    [[nodiscard]] NamedPolicy read(std::string_view json) const {
        const nlohmann::json root = parse_json_text(PolicyFileType::policy, file_, json);
        require_each_field_once(json);
        require(root.is_object() && root.contains("rules"), Kind::no_rules, "rules");
        const auto format = root.find("format");
        require(format == root.end() || *format == policy_file_format, Kind::unknown_format,
                "format");
        NamedPolicy policy;
        for (const auto& item : root.items()) {
            read_field(policy, item.key(), item.value());
        }
        require(count_code_points(policy.forbidden) <= most_listed_characters,
                Kind::too_many_characters, "forbidden");
        return policy;
    }

private:
    using Kind = PolicyFileFault::Kind;

    void require(bool holds, Kind fault, const std::string& field) const {
        if (!holds) {
            throw PolicyFileError(PolicyFileType::policy, file_, {fault, field});
        }
    }

    /// Of two fields with one name, the parser would keep the last alone.
    void require_each_field_once(std::string_view json) const {
        using Event = nlohmann::json::parse_event_t;
        std::set<std::string> fields;
        const auto visit = [&](int depth, Event event, const nlohmann::json& key) {
            if (depth == 1 && event == Event::key) {
                const auto field = key.get<std::string>();
                require(fields.insert(field).second, Kind::repeated_field, field);
            }
            return depth == 0 || event == Event::key;
        };
        std::ignore = nlohmann::json::parse(json, visit);
    }

    [[nodiscard]] std::string text_of(const std::string& field, const nlohmann::json& value) const {
        require(value.is_string(), Kind::not_text, field);
        return value.get<std::string>();
    }

    [[nodiscard]] std::vector<std::string> words_of(const std::string& field,
                                                    const nlohmann::json& value) const {
        require(value.is_array(), Kind::not_words, field);
        std::string list;
        for (const nlohmann::json& word : value) {
            require(word.is_string(), Kind::not_words, field);
            list.append(word.get<std::string>()).append(",");
        }
        return read_banned_words(list);
    }

    /// A field that is not known is refused: to pass over it might drop a rule unseen.
    void read_field(NamedPolicy& policy, const std::string& field,
                    const nlohmann::json& value) const {
        if (field == "name") {
            policy.name = trim_white_space(text_of(field, value));
        } else if (field == "rules") {
            policy.rules = text_of(field, value);
        } else if (field == "forbidden") {
            policy.forbidden = text_of(field, value);
        } else if (field == "classes") {
            require(value.is_number_unsigned() && value.get<std::uint64_t>() <= class_count,
                    Kind::not_class_count, field);
            policy.company.min_classes = value.get<int>();
        } else if (field == "banned") {
            policy.company.banned_words = words_of(field, value);
        } else if (field == "verdict") {
            const auto verdict =
                verdict_named(ascii_lower_case(trim_white_space(text_of(field, value))));
            require(verdict.has_value(), Kind::not_verdict, field);
            policy.company.lowest_verdict = verdict.value_or(PasswordVerdict::change);
        } else {
            require(field == "format", Kind::unknown_field, field);
        }
    }

    std::string_view file_;
};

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
    NamedPolicy policy = PolicyReader(name).read(json);
    try {
        policy.company.require_within_limits();
        static_cast<void>(read_rules(policy.rules));
    } catch (const PasswordError& error) {
        throw PolicyFileError(PolicyFileType::policy, name,
                              {.kind = PolicyFileFault::Kind::bad_policy, .cause = error});
    }
    return policy;
}

void save_policy_file(const std::filesystem::path& file, const NamedPolicy& policy) {
    save_atomically(file, write_policy_file(policy));
}

NamedPolicy open_policy_file(const std::filesystem::path& file) {
    NamedPolicy policy =
        read_policy_file(read_json_text(PolicyFileType::policy, file), path_to_utf8(file));
    if (policy.name.empty()) {
        policy.name = path_to_utf8(file.stem());
    }
    return policy;
}

} // namespace parlor
