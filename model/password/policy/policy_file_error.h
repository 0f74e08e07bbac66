#pragma once

#include "model/files/file_error.h"
#include "model/password/password_error.h"

namespace parlor {

/// An exported policy, or a password-rules.json.
enum class PolicyFileType { policy, site_rules };

struct PolicyFileFault {
    enum class Kind {
        too_large,
        too_deep,
        not_json,
        huge_number,
        no_sites,
        no_rules,
        /// `cause` says what is wrong with the policy.
        bad_policy,
        // The rest have the `name` of a site or a field.
        site_without_rules,
        site_with_bad_flag,
        unknown_field,
        repeated_field,
        not_text,
        not_words,
        not_class_count,
        not_verdict,
        unknown_format,
        too_many_characters
    };

    Kind kind;
    std::string name;
    /// Of `not_json`, from 1.
    long long line = 0;
    long long column = 0;
    std::optional<PasswordError> cause;
};

class PolicyFileError : public FileError {
public:
    PolicyFileError(PolicyFileType type, std::string_view file, PolicyFileFault content)
        : FileError(FileAction::read, file, FileFault{FileFault::Kind::content}), type_(type),
          content_(std::move(content)) {}

    [[nodiscard]] PolicyFileType type() const { return type_; }
    [[nodiscard]] const PolicyFileFault& content_fault() const { return content_; }

private:
    PolicyFileType type_;
    PolicyFileFault content_;
};

} // namespace parlor
