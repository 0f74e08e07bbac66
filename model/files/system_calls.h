#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

/// The file operations that the standard library lacks or hides the errors of, once for each
/// system. All throw std::system_error.
namespace parlor::system_calls {

void close(int descriptor) noexcept;

/// An open file, closed when this goes away.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) {
            close(number_);
        }
    }

    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

/// What tells a file from every other that exists, whatever its name. Index 0 is unknown.
struct FileIdentity {
    std::uint64_t device = 0;
    std::uint64_t index = 0;

    bool operator==(const FileIdentity&) const = default;
};

[[nodiscard]] Descriptor open_to_read(const std::filesystem::path& file);
[[nodiscard]] Descriptor open_standard_input();
[[nodiscard]] Descriptor open_standard_output();
/// Fails with `device_or_resource_busy` while another program keeps the file to itself.
[[nodiscard]] Descriptor open_to_append(const std::filesystem::path& file);
[[nodiscard]] Descriptor open_or_create(const std::filesystem::path& file);

/// The absolute path of what `path` leads to, through any symbolic links. It need not exist yet.
[[nodiscard]] std::filesystem::path end_of_links(std::filesystem::path path);

/// Creates the file that will replace `target`, with its permissions. Where the system allows, it
/// gets the name `draft` only in `publish`, so a killed process leaves nothing behind.
[[nodiscard]] Descriptor create_draft(const std::filesystem::path& draft,
                                      const std::filesystem::path& target);
/// Forces the draft to the disk, then puts it in the target's place in one step. Fails with
/// `device_or_resource_busy` if another program holds on to either for some seconds.
void publish(Descriptor file, const std::filesystem::path& draft,
             const std::filesystem::path& target);
/// Removes a draft, unless the program that created it still has it open.
void remove_if_abandoned(const std::filesystem::path& draft) noexcept;

/// Returns as soon as there is anything to return; 0 at the end.
[[nodiscard]] std::size_t read(const Descriptor& file, std::span<char> buffer);
void write(const Descriptor& file, std::string_view bytes);
void seek(const Descriptor& file, std::uint64_t offset);
/// Empty for a pipe or a terminal.
[[nodiscard]] std::optional<std::uint64_t> size(const Descriptor& file);
[[nodiscard]] bool is_terminal(const Descriptor& file);
/// Unknown for a pipe or a terminal, and on some network drives.
[[nodiscard]] FileIdentity identity(const Descriptor& file);
/// Whether both are one file on a disk, by whatever names they were opened.
[[nodiscard]] inline bool is_same_file(const Descriptor& one, const Descriptor& other) {
    return identity(one).index != 0 && identity(one) == identity(other);
}

/// Takes the file's lock, until the file is closed. False while another has it.
[[nodiscard]] bool try_lock(const Descriptor& file);

} // namespace parlor::system_calls
