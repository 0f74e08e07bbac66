#include "controller/audit/words.h"

#include "controller/shell/language/error_words.h"
#include "controller/shell/passwords/password_words.h"
#include "model/audit/audit_error.h"
#include "model/audit/reading/zip_reader.h"

namespace parlor::audit::words {
namespace {

/// A clause for after the colon.
std::string cause_of(const AuditError& error) {
    using enum Refusal::Cause;
    switch (error.refusal().cause) {
    case empty:
        return tr("it is empty");
    case not_text:
        return error_words::cause_of(error.fault());
    case too_large:
        return password_words::over_megabytes("size"_a = largest_export_megabytes);
    case too_many_entries:
        return NN_("it is over the limit of {count} entry",
                   "it is over the limit of {count} entries")(most_entries);
    case too_many_addresses:
        return NN_("it is over the limit of {count} address",
                   "it is over the limit of {count} addresses")(most_addresses);
    case too_much_together:
        return N_("with the other exports, it is over the limit of {size} MB, {entries} entries or "
                  "{addresses} addresses in all")("size"_a = largest_export_megabytes,
                                                  "entries"_a = grouped(most_entries),
                                                  "addresses"_a = grouped(most_addresses));
    case nested_too_deeply:
        return password_words::nested_too_deeply(deepest_export_nesting);
    case no_header:
        return tr("it has no header with a column named \"password\"; export the passwords as CSV, "
                  "or give the password checker a plain list");
    case unclosed_quote:
        return N_("line {line} has an unclosed quote")("line"_a = error.refusal().line);
    case bad_json:
        return N_("line {line} is not valid JSON; export again, and choose CSV")(
            "line"_a = error.refusal().line);
    case foreign_json:
        return tr("it is JSON, but not Bitwarden's, 1Password's or Proton Pass's; export again, "
                  "and choose CSV");
    case encrypted_json:
        return tr(
            "it is encrypted JSON; export again, and choose CSV, or JSON that is not encrypted");
    case encrypted_with_pgp:
        return tr("it is encrypted with PGP; export again, and choose ZIP or CSV");
    case keepass_database:
        return tr("it is a KeePass database (.kdbx), which is encrypted; open it in KeePass or "
                  "KeePassXC and export it as CSV");
    case keepass_xml:
        return tr("it is KeePass XML; export again, and choose CSV");
    case other_xml:
        return tr("it is XML or HTML; export again, and choose CSV");
    case encrypted_archive:
        return tr("it is an encrypted archive; export again without a password, or choose CSV");
    case broken_archive:
        return tr("it is a damaged or incomplete archive; export again, as a ZIP or as CSV");
    case unknown_compression:
        return tr("it is an archive with an unusual kind of compression; open the file that was "
                  "exported, as it is");
    case unpacks_too_large:
        return N_("it unpacks to more than the limit of {size} MB")("size"_a =
                                                                        largest_export_megabytes);
    case too_many_files:
        return NN_("it is an archive of over {count} file",
                   "it is an archive of over {count} files")(most_archived_files);
    case no_export_in_archive:
        return tr(
            "it is an archive with no export of passwords in it; export again, and choose CSV");
    case spreadsheet:
        return tr("it is a spreadsheet's own file; save it as CSV first");
    case database:
        return tr("it is a program's own database; export the passwords from it as CSV");
    case enpass:
        return tr("it is an Enpass export, which has no fixed columns; import it into another "
                  "manager, such as Bitwarden, and export that as CSV");
    case is_an_input:
        return tr("it is the export or the breach file; choose another name");
    case changed:
        return tr("it is no longer the file that was audited, so it was kept");
    }
    return {};
}

} // namespace

std::string of_error(const std::exception& error) {
    const auto* own = dynamic_cast<const AuditError*>(&error);
    if (own == nullptr) {
        return password_words::of_error(error);
    }
    if (own->action() != FileAction::read) {
        return error_words::of_file(own->action(), own->name(), cause_of(*own));
    }
    return N_("Cannot audit \"{name}\": {cause}.")(
        "name"_a = error_words::name_of_input(own->name()), "cause"_a = cause_of(*own));
}

CountedText set_apart_count(SetApart label) {
    switch (label) {
    case SetApart::pin:
        return NN_("{count} PIN", "{count} PINs");
    case SetApart::local:
        return NN_("{count} device on a local network", "{count} devices on a local network");
    case SetApart::long_secret:
        return NN_("{count} very long secret", "{count} very long secrets");
    }
    return {};
}

CountedText damaged_lines(Damage damage) {
    switch (damage) {
    case Damage::stray_quote:
        return NN_("{count} row was not judged, as a stray quote joins it to the lines below: mend "
                   "line {lines}.",
                   "{count} rows were not judged, as a stray quote joins each to the lines below: "
                   "mend lines {lines}.");
    case Damage::misplaced_cells:
        return NN_(
            "{count} row was not judged, as its cells do not fit the header: mend line {lines}.",
            "{count} rows were not judged, as their cells do not fit the header: mend lines "
            "{lines}.");
    case Damage::spreadsheet_value:
        return NN_("{count} row was not judged, as a spreadsheet replaced its password: line "
                   "{lines}. Export again, and audit that file as it is.",
                   "{count} rows were not judged, as a spreadsheet replaced their passwords: lines "
                   "{lines}. Export again, and audit that file as it is.");
    }
    return {};
}

CountedText filter_count(Filter filter) {
    switch (filter) {
    case Filter::to_do:
        return NN_("{count} to do", "{count} to do");
    case Filter::done:
        return NN_("{count} done", "{count} done");
    case Filter::all:
        return NN_("All {count}", "All {count}");
    case Filter::breached:
        return NN_("{count} breached", "{count} breached");
    case Filter::reused:
        return NN_("{count} reused", "{count} reused");
    case Filter::similar:
        return NN_("{count} similar", "{count} similar");
    case Filter::weak:
        return NN_("{count} weak", "{count} weak");
    case Filter::set_apart:
        return NN_("{count} set apart", "{count} set apart");
    case Filter::left_out:
        return NN_("{count} left out", "{count} left out");
    }
    return {};
}

Text heading(Column column) {
    switch (column) {
    case Column::site:
        return N_("Site");
    case Column::user:
        return N_("User");
    case Column::problems:
        return N_("Problems");
    case Column::strength:
        return N_("Strength");
    case Column::name:
        return N_("Name");
    case Column::folder:
        return N_("Folder");
    case Column::stake:
        return N_("Protects");
    case Column::saved_in:
        return N_("Saved in");
    }
    return {};
}

Text stake_cell(Stake stake) {
    switch (stake) {
    case Stake::email:
        return N_("e-mail");
    case Stake::identity:
        return N_("identity");
    case Stake::money:
        return N_("money");
    }
    return {};
}

Text reasons::important(Stake stake) {
    switch (stake) {
    case Stake::email:
        return N_("Change it first: whoever has your e-mail can reset your other passwords.");
    case Stake::identity:
        return N_("Change it first: whoever has this account can pass for you.");
    case Stake::money:
        return N_("Change it first: this account guards your money.");
    }
    return {};
}

Text set_apart_cell(SetApart label) {
    switch (label) {
    case SetApart::pin:
        return N_("set apart: PIN");
    case SetApart::local:
        return N_("set apart: local");
    case SetApart::long_secret:
        return N_("set apart: long");
    }
    return {};
}

Text reasons::set_apart(SetApart label) {
    switch (label) {
    case SetApart::pin:
        return N_("Set apart: a PIN is protected by a limit on tries, not by its length.");
    case SetApart::local:
        return N_("Set apart: it is a device on a local network. Sharing a password only with "
                  "other devices is not reuse, as they may be one device.");
    case SetApart::long_secret:
        return N_(
            "Set apart: it has over 128 characters, so it may be a key rather than a password.");
    }
    return {};
}

} // namespace parlor::audit::words
