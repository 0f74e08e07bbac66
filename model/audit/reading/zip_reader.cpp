#include "model/audit/reading/zip_reader.h"

#include "model/audit/audit_error.h"

#include <wx/log.h>
#include <wx/mstream.h>
#include <wx/zipstrm.h>

#include <array>
#include <memory>

namespace parlor::audit {
namespace {

class ZipStream {
public:
    explicit ZipStream(std::string_view archive) : bytes_(archive.data(), archive.size()) {}

    /// Null after the last.
    std::unique_ptr<wxZipEntry> next_member() {
        std::unique_ptr<wxZipEntry> member(zip_.GetNextEntry());
        if (!member && !zip_.Eof()) {
            throw Refusal(Refusal::Cause::broken_archive);
        }
        return member;
    }

    std::string read(const wxZipEntry& member, const Progress& progress) {
        if (member.GetMethod() != wxZIP_METHOD_STORE &&
            member.GetMethod() != wxZIP_METHOD_DEFLATE) {
            throw Refusal(Refusal::Cause::unknown_compression);
        }
        const auto size = static_cast<std::size_t>(member.GetSize());
        std::string content;
        std::array<char, 16384> block{};
        while (content.size() <= size && zip_.Read(block.data(), block.size()).LastRead() > 0) {
            content.append(block.data(), zip_.LastRead());
            progress(0, 1);
        }
        // The stream ends in an error if the checksum is wrong.
        if (content.size() != size || zip_.GetLastError() != wxSTREAM_EOF) {
            throw Refusal(Refusal::Cause::broken_archive);
        }
        return content;
    }

private:
    wxLogNull faults_are_thrown_;
    wxMemoryInputStream bytes_;
    /// The names that matter are ASCII, and this takes any others without failing.
    wxZipInputStream zip_{bytes_, wxConvISO8859_1};
};

} // namespace

std::vector<ZipMember> list_zip(std::string_view archive) {
    constexpr std::size_t longest_comment = 65'535;
    constexpr std::size_t end_record = 22;
    // Without the record that ends it, wxWidgets would read what is left of a download that was
    // cut.
    if (archive.size() < end_record ||
        archive.find("PK\5\6",
                     archive.size() - std::min(archive.size(), end_record + longest_comment)) ==
            std::string_view::npos) {
        throw Refusal(Refusal::Cause::broken_archive);
    }
    ZipStream zip(archive);
    std::vector<ZipMember> members;
    while (const auto member = zip.next_member()) {
        if (members.size() == most_archived_files) {
            throw Refusal(Refusal::Cause::too_many_files);
        }
        members.push_back({member->GetInternalName().utf8_string(),
                           static_cast<std::uint64_t>(member->GetSize()),
                           (member->GetFlags() & wxZIP_ENCRYPTED) != 0});
    }
    return members;
}

std::vector<std::string> unzip(std::string_view archive, const std::vector<std::size_t>& places,
                               const Progress& progress) {
    ZipStream zip(archive);
    std::vector<std::string> contents;
    for (std::size_t place = 0; contents.size() < places.size(); ++place) {
        const auto member = zip.next_member();
        if (!member) {
            throw Refusal(Refusal::Cause::broken_archive);
        }
        if (place == places[contents.size()]) {
            contents.push_back(zip.read(*member, progress));
        }
    }
    return contents;
}

} // namespace parlor::audit
