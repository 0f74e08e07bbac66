#pragma once

#include "model/files/file_error.h"

namespace parlor::audit {

/// Why the audit will not read, replace or delete a file. The reader throws it bare, and whoever
/// knows the file's name makes an AuditError of it.
struct Refusal : std::exception {
    enum class Cause {
        empty,
        /// The FileFault says why.
        not_text,
        too_large,
        too_many_entries,
        too_many_addresses,
        /// With the other exports, it would pass one of those three limits.
        too_much_together,
        nested_too_deeply,
        no_header,
        unclosed_quote,
        bad_json,
        foreign_json,
        encrypted_json,
        encrypted_with_pgp,
        keepass_database,
        keepass_xml,
        other_xml,
        encrypted_archive,
        broken_archive,
        unknown_compression,
        unpacks_too_large,
        too_many_files,
        no_export_in_archive,
        spreadsheet,
        database,
        enpass,
        /// A report would take the place of the export or the breach file.
        is_an_input,
        /// The file to delete is no longer the one that was read.
        changed
    };

    explicit Refusal(Cause why, std::size_t where = 0) : cause(why), line(where) {}

    Cause cause;
    /// Of `unclosed_quote` and `bad_json`, from 1.
    std::size_t line;
};

/// It holds nothing of the file's contents.
class AuditError : public FileError {
public:
    AuditError(FileAction action, std::string_view name, Refusal refusal,
               FileFault fault = {FileFault::Kind::content})
        : FileError(action, name, std::move(fault)), refusal_(std::move(refusal)) {}

    [[nodiscard]] const Refusal& refusal() const { return refusal_; }

private:
    Refusal refusal_;
};

} // namespace parlor::audit
