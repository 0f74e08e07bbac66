#include "model/audit/reading/archive.h"

#include "model/audit/audit_error.h"
#include "model/audit/reading/export.h"
#include "model/audit/reading/zip_reader.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor::audit {
namespace {

/// Only the best that an archive has are read, since attachments and notes may look like exports.
enum class Prospect { none, any_export, credentials, managers_data };

std::string name_of(const ZipMember& member) {
    return member.path.substr(member.path.find_last_of("/\\") + 1);
}

Prospect prospect_of(const ZipMember& member) {
    const std::string path = ascii_lower_case(member.path);
    const std::string name = ascii_lower_case(name_of(member));
    if (name.starts_with("._")) { // macOS keeps a file's icon and labels under such a name.
        return Prospect::none;
    }
    const bool is_attachment = path.find("attachments/") != std::string::npos ||
                               path.starts_with("files/") ||
                               path.find("/files/") != std::string::npos;
    if (!is_attachment && (name == "data.json" || name == "export.data" || name == "data.pgp")) {
        return Prospect::managers_data;
    }
    if (name == "credentials.csv") {
        return Prospect::credentials;
    }
    // Safari translates its file's name, so every CSV is a prospect.
    return name.ends_with(".csv") || name.ends_with(".tsv") || name.ends_with(".pgp") ||
                   (name.starts_with("bitwarden") && name.ends_with(".json"))
               ? Prospect::any_export
               : Prospect::none;
}

} // namespace

bool is_zip(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

std::vector<ArchivedFile> unpack_exports(std::string_view archive, const Progress& progress) {
    using enum Refusal::Cause;
    const std::vector<ZipMember> members = list_zip(archive);
    Prospect best = Prospect::any_export;
    for (const ZipMember& member : members) {
        best = std::max(best, prospect_of(member));
    }
    std::vector<std::size_t> places;
    std::uint64_t room = largest_export_bytes;
    for (std::size_t place = 0; place < members.size(); ++place) {
        const ZipMember& member = members[place];
        if (prospect_of(member) != best) {
            continue;
        }
        if (member.is_encrypted) {
            throw Refusal(encrypted_archive);
        }
        if (ascii_lower_case(member.path).ends_with(".pgp")) {
            throw Refusal(encrypted_with_pgp);
        }
        if (member.size > room) {
            throw Refusal(unpacks_too_large);
        }
        room -= member.size;
        places.push_back(place);
    }
    if (places.empty() && std::ranges::any_of(members, &ZipMember::is_encrypted)) {
        throw Refusal(encrypted_archive);
    }
    std::vector<ArchivedFile> files;
    for (std::string& bytes : unzip(archive, places, progress)) {
        files.push_back({name_of(members[places[files.size()]]), std::move(bytes)});
    }
    return files;
}

} // namespace parlor::audit
