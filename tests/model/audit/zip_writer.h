#pragma once

#include <boost/crc.hpp>

#include <optional>
#include <string>
#include <vector>

namespace parlor::test {

struct ZipFile {
    std::string path;
    std::string content;
    /// 1 says that it is encrypted.
    unsigned flags = 0;
    /// 0 is stored. 8 is deflated, here as one block that is not compressed.
    unsigned method = 8;
    std::optional<std::size_t> claimed_size;
};

inline std::string zip_of(const std::vector<ZipFile>& files) {
    const auto number = [](std::size_t value, int bytes) {
        std::string text;
        for (int index = 0; index < bytes; ++index) {
            text += static_cast<char>(value >> (8 * index));
        }
        return text;
    };
    std::string archive;
    std::string directory;
    for (const auto& [path, content, flags, method, claimed_size] : files) {
        const std::string packed =
            method == 8 ? "\1" + number(content.size(), 2) + number(~content.size(), 2) + content
                        : content;
        boost::crc_32_type checksum;
        checksum.process_bytes(content.data(), content.size());
        const std::string facts = number(20, 2) + number(flags, 2) + number(method, 2) +
                                  number(0x210000, 4) + number(checksum.checksum(), 4) +
                                  number(packed.size(), 4) +
                                  number(claimed_size.value_or(content.size()), 4) +
                                  number(path.size(), 2) + number(0, 2);
        directory.append("PK\1\2").append(number(20, 2)).append(facts).append(10, '\0');
        directory.append(number(archive.size(), 4)).append(path);
        archive.append("PK\3\4").append(facts).append(path).append(packed);
    }
    return archive + directory + "PK\5\6" + number(0, 4) + number(files.size(), 2) +
           number(files.size(), 2) + number(directory.size(), 4) + number(archive.size(), 4) +
           number(0, 2);
}

} // namespace parlor::test
