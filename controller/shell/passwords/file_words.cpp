#include "controller/shell/language/text.h"
#include "controller/shell/passwords/fault_words.h"
#include "model/password/policy/site_rules.h"
#include "model/password/saving/password_settings.h"

#include "controller/shell/passwords/password_words.h"

namespace parlor::password_words {
namespace {

std::string cause_of(const BreachFault& fault) {
    using enum BreachFault::Kind;
    const std::string offset = grouped(static_cast<long long>(fault.offset));
    switch (fault.kind) {
    case not_a_file:
        return tr("it is a pipe or a device, and a search needs a file");
    case archive:
        return tr("it is a compressed archive, which must be unpacked first");
    case utf16:
        return tr("it is UTF-16 text, and a search needs the ASCII file as it was downloaded");
    case empty:
        return tr("it is empty");
    case shrank:
        return tr("it grew shorter while it was being read");
    case sorted_by_count:
        return tr("it is sorted by count (prevalence), and a search needs the one sorted by hash");
    case ntlm:
        return tr("it holds NTLM hashes, and a search needs the SHA-1 download");
    case part_of_folder:
        return tr("it is one part of a folder of hashes, so choose that folder");
    case no_parts:
        return tr("the folder has no parts named like 5BAA6.txt");
    case missing_part:
        return N_("the folder lacks the part {name}, so the download is incomplete")(
            "name"_a = fault.part);
    case last_line_cut:
        return tr("its last line is cut short, so the download is incomplete");
    case gap_at_start:
        return tr("hashes are missing at its start, so the download is incomplete");
    case gap_at_end:
        return tr("hashes are missing at its end, so the download is incomplete");
    case gap:
        return N_("hashes are missing at byte {offset}, so the download is incomplete")("offset"_a =
                                                                                            offset);
    case bad_line:
        return N_("the line at byte {offset} is not HASH:COUNT")("offset"_a = offset);
    case wrong_digits:
        return NN_("the hash at byte {offset} has {count} digit, not {expected}",
                   "the hash at byte {offset} has {count} digits, not {expected}")(
            static_cast<long long>(fault.digits), "offset"_a = offset,
            "expected"_a = fault.expected_digits);
    case out_of_order:
        return N_("it is not sorted by hash: the lines at byte {offset} and at byte {later} are "
                  "out of order")("offset"_a = offset,
                                  "later"_a = grouped(static_cast<long long>(fault.later_offset)));
    }
    return {};
}

std::string cause_of(const PolicyFileFault& fault) {
    using enum PolicyFileFault::Kind;
    const std::string site = fmt::format("{:.80}", fault.name);
    const std::string field = fmt::format("{:.40}", fault.name);
    switch (fault.kind) {
    case too_large:
        return over_megabytes("size"_a = largest_site_rules_file / 1024 / 1024);
    case too_deep:
        return nested_too_deeply(deepest_site_rules_nesting);
    case not_json:
        return N_("it is not valid JSON at line {line}, column {column}")(
            "line"_a = fault.line, "column"_a = fault.column);
    case huge_number:
        return tr("it holds a number too large for JSON");
    case no_sites:
        return tr("it lists no sites, as a password-rules.json would");
    case no_rules:
        return tr("it has no \"rules\", as an exported policy would");
    case bad_policy:
        return fault.cause ? cause_in_file(*fault.cause) : "";
    case site_without_rules:
        return N_("the entry \"{site}\" has no \"password-rules\" text")("site"_a = site);
    case site_with_bad_flag:
        return N_("the entry \"{site}\" needs true or false for \"exact-domain-match-only\"")(
            "site"_a = site);
    case unknown_field:
        // TRANSLATORS: The seven names are the file's fields, and stay as they are.
        return N_("a policy has no field \"{field}\", only format, name, rules, forbidden, "
                  "classes, banned and verdict")("field"_a = field);
    case repeated_field:
        return N_("it gives \"{field}\" twice")("field"_a = field);
    case not_text:
        return N_("\"{field}\" must be text in quotes")("field"_a = field);
    case not_words:
        return N_("\"{field}\" must be a list such as [\"acme\", \"winter\"]")("field"_a = field);
    case not_class_count:
        return N_("\"{field}\" must be a whole number from 0 to 4")("field"_a = field);
    case not_verdict:
        // TRANSLATORS: The four verdicts are the file's values, and stay as they are.
        return N_("\"{field}\" must be change, weak, fair or strong")("field"_a = field);
    case unknown_format:
        return N_("\"{field}\" must be the number 1; a higher one needs a newer Parlor")("field"_a =
                                                                                             field);
    case too_many_characters:
        return N_("\"{field}\" must be at most {limit} characters")(
            "field"_a = field, "limit"_a = most_listed_characters);
    }
    return {};
}

} // namespace

std::string describe(const BreachFileError& error) {
    return N_("Cannot search for breaches in \"{name}\": {cause}.")(
        "name"_a = error.name(), "cause"_a = cause_of(error.content_fault()));
}

std::string describe(const PolicyFileError& error) {
    const Text sentence = error.type() == PolicyFileType::policy
                              ? N_("Cannot read a policy from \"{name}\": {cause}.")
                              : N_("Cannot read site rules from \"{name}\": {cause}.");
    return sentence("name"_a = error.name(), "cause"_a = cause_of(error.content_fault()));
}

} // namespace parlor::password_words
