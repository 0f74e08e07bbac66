#include "model/password/breaches/breach_list.h"

#include "model/files/paths.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor {
namespace {

constexpr std::size_t part_line_digits = sha1_digits - part_name_digits;

bool is_part_name(const std::string& name) {
    const std::string lower = ascii_lower_case(name);
    return lower.find_first_not_of("0123456789abcdef") == part_name_digits &&
           lower.substr(part_name_digits) == ".txt";
}

HashDigits to_hash_digits(std::string_view hex) {
    HashDigits digits{};
    std::ranges::copy(hex, digits.begin());
    return digits;
}

} // namespace

BreachList::BreachList(std::filesystem::path path) : path_(std::move(path)) {
    std::error_code left_for_opening_to_report;
    if (is_directory(path_, left_for_opening_to_report)) {
        check_folder();
    } else {
        file_.emplace(path_, sha1_digits).check_sample();
    }
}

std::uint64_t BreachList::times_seen(std::string_view password) {
    for (const std::string& hash : hashes_of(password)) {
        if (const std::uint64_t count = count_of(hash); count > 0) {
            return count;
        }
    }
    return 0;
}

/// A whole download has a million parts, so only the first few that are listed are read.
void BreachList::check_folder() {
    constexpr std::size_t sampled_parts = 16;
    std::vector<double> sizes;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path_, error), end;
         !error && entry != end && sizes.size() < sampled_parts; entry.increment(error)) {
        if (is_part_name(path_to_utf8(entry->path().filename()))) {
            HashFile part(entry->path(), part_line_digits);
            part.check_sample();
            sizes.push_back(part.lines_in_file());
        }
    }
    if (error) {
        throw FileError(FileAction::read, path_to_utf8(path_), error);
    }
    if (sizes.empty()) {
        throw BreachFileError(path_to_utf8(path_), {BreachFault::Kind::no_parts});
    }
    // Parts are much of a size, which gives away even one that was cut after its first line.
    std::ranges::sort(sizes);
    const double usual = sizes[sizes.size() / 2];
    if (sizes.size() == sampled_parts && usual >= fewest_downloaded_lines) {
        fewest_lines_in_part_ = usual / 2;
    }
}

std::uint64_t BreachList::count_of(const std::string& hash) {
    if (file_) {
        return file_->count(to_hash_digits(hash));
    }
    HashFile part = open_part(hash.substr(0, part_name_digits));
    part.check_sample();
    part.expect_lines(fewest_lines_in_part_);
    return part.count(to_hash_digits(hash.substr(part_name_digits)));
}

HashFile BreachList::open_part(const std::string& digits) const {
    for (const std::string& stem : {digits, ascii_lower_case(digits)}) {
        std::error_code error;
        // A part that can't be looked at is opened all the same, to report why.
        if (const auto part = path_ / (stem + ".txt"); exists(part, error) || error) {
            return {part, part_line_digits};
        }
    }
    throw BreachFileError(path_to_utf8(path_),
                          {.kind = BreachFault::Kind::missing_part, .part = digits + ".txt"});
}

} // namespace parlor
