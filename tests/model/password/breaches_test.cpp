#include "model/password/breaches/breach_list.h"
#include "model/password/breaches/even_spread.h"
#include "model/password/generation/random.h"
#include "tests/model/password/helpers.h"
#include "tests/support/scratch_folder.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <fstream>
#include <set>

using namespace parlor;
using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(breaches, ScratchFolder)

/// "pw1" was seen once, "pw2" twice, and so on.
std::map<std::string, int> numbered(int count) {
    std::map<std::string, int> passwords;
    for (int number = 1; number <= count; ++number) {
        passwords[fmt::format("pw{}", number)] = number;
    }
    return passwords;
}

std::filesystem::path holding(const ScratchFolder& folder, const std::string& text) {
    write_bytes(folder / "brèches.txt", text);
    return folder / "brèches.txt";
}

/// The published test vector, and the hash of "password" that the service documents.
BOOST_AUTO_TEST_CASE(hashes_are_sha1) {
    BOOST_TEST(sha1_hex("abc") == "A9993E364706816ABA3E25717850C26C9CD0D89D");
    BOOST_TEST(sha1_hex("password") == "5BAA61E4C9B93F3F0682250B6CF8331B7EE68FD8");
}

/// In files of every small size, with either line end, and with or without the last one.
BOOST_AUTO_TEST_CASE(every_line_is_found_and_nothing_else) {
    for (const int size : {1, 2, 3, 4, 5, 6, 7, 8, 9, 33, 5000}) {
        for (const std::string end : {"\r\n", "\n"}) {
            std::string text = breach_text(numbered(size), end);
            text.resize(text.size() - (size % 2 == 0 ? end.size() : 0));
            BreachList list(holding(*this, text));
            for (int number = 1; number <= size + 20; number += 1 + number / 200) {
                BOOST_TEST_REQUIRE(list.times_seen(fmt::format("pw{}", number)) ==
                                   static_cast<std::uint64_t>(number <= size ? number : 0));
            }
        }
    }
}

/// An editor's signature, lower case and blank lines at the end change nothing.
BOOST_AUTO_TEST_CASE(harmless_differences_are_read) {
    BreachList list(holding(*this, "\xEF\xBB\xBF"
                                   "5baa61e4c9b93f3f0682250b6cf8331b7ee68fd8:5000000000\n\n\n"));
    BOOST_TEST(list.times_seen("password") == 5'000'000'000U);
}

/// The same word, whichever way its accent was typed.
BOOST_AUTO_TEST_CASE(the_composed_form_is_searched_too) {
    BOOST_TEST(BreachList(holding(*this, breach_text({{"café", 4}}))).times_seen("cafe\u0301") ==
               4U);
}

/// A missing part is an error, never "not found".
BOOST_AUTO_TEST_CASE(a_folder_is_searched_by_part) {
    BOOST_TEST(mentions(refusal_of([&] { return BreachList(path()); }), "no parts named like"));
    write_bytes(*this / "5BAA6.txt", "1E4C9B93F3F0682250B6CF8331B7EE68FD8:7\r\n");
    write_bytes(*this / "a9993.txt", "00000000000000000000000000000000000:1");
    BreachList list(path());
    BOOST_TEST(list.times_seen("password") == 7U);
    BOOST_TEST(list.times_seen("abc") == 0U);
    BOOST_TEST(mentions(refusal_of([&] { return list.times_seen("other"); }), "lacks the part"));
    write_bytes(*this / "5BAA6.txt", "");
    BOOST_TEST(mentions(refusal_of([&] { return list.times_seen("password"); }), "it is empty"));
}

/// Each is recognised by its content, and named.
BOOST_AUTO_TEST_CASE(other_kinds_of_file_are_refused) {
    std::string by_count;
    for (int number = 9000; number > 0; --number) {
        by_count += fmt::format("{}:{}\r\n", sha1_hex(std::to_string(number)), number / 3 + 1);
    }
    const std::string line = breach_text({{"a", 1}});
    for (const auto& entry : std::map<std::string, std::string>{
             {by_count, "sorted by count"},
             {"8846F7EAEE8FB117AD06BDD830B7586C:3\r\n", "NTLM"},
             {line.substr(5), "choose that folder"},
             {line + line, "not sorted by hash"},
             {(line + "\r\n").append(line), "at byte 44 is not HASH:COUNT"},
             {line + line.substr(1), "39 digits"},
             {line.substr(0, 41), "is not HASH:COUNT"},
             {line + line.substr(0, 25), "the download is incomplete"},
             {"password\nletmein\n", "at byte 0 is not HASH:COUNT"},
             {std::string(500'000, 'A'), "is not HASH:COUNT"},
             {"7z\xBC\xAF", "unpacked"},
             {"\xFF\xFE"
              "5",
              "UTF-16"},
             {"\r\n", "empty"}}) {
        BOOST_TEST(mentions(refusal_of([&] { return BreachList(holding(*this, entry.first)); }),
                            entry.second));
    }
}

/// The sample at opening can miss a fault. The search for a damaged line's password cannot.
BOOST_AUTO_TEST_CASE(damage_is_never_taken_for_not_found) {
    const std::string sound = breach_text(numbered(20'000));
    FairRandom random(seeded_random(1));
    int found_by_search = 0;
    for (int round = 0; round < 60; ++round) {
        const std::string password = fmt::format("pw{}", 1 + random.below(20'000));
        std::string text = sound;
        const std::size_t line = text.find(sha1_hex(password));
        if (round % 2 == 0) {
            text[line + random.below(42)] = std::string_view("G \n\0", 4)[random.below(4)];
        } else {
            text[line] = text[line] < '8' ? 'F' : '0';
        }
        const auto file = holding(*this, text);
        found_by_search += refusal_of([&] { return BreachList(file); }).empty() ? 1 : 0;
        BOOST_TEST(
            mentions(refusal_of([&] { return BreachList(file).times_seen(password); }), "at byte"));
    }
    BOOST_TEST(found_by_search > 30);
}

/// Whole lines, from one share of the text to another, are taken out.
std::string without_stretch(std::string text, double from, double to) {
    const auto line_at = [&](double share) {
        const auto byte = static_cast<std::size_t>(share * static_cast<double>(text.size()));
        return byte == 0 ? 0 : std::min(text.find('\n', byte), text.size() - 1) + 1;
    };
    const std::size_t start = line_at(from);
    return text.erase(start, line_at(to) - start);
}

/// What is still there is found, and nothing that was cut out is "not found".
BOOST_AUTO_TEST_CASE(a_cut_download_is_called_incomplete) {
    const std::string whole = breach_text(numbered(2000));
    for (const auto& [from, to, where] : {std::tuple(0.5, 1.0, "at its end"),
                                          {0.06, 1.0, "at its end"},
                                          {0.97, 1.0, "at its end"},
                                          {0.0, 0.03, "at its start"},
                                          {0.40, 0.43, "at byte"}}) {
        const std::string cut = without_stretch(whole, from, to);
        BreachList list(holding(*this, cut));
        for (std::uint64_t number = 1; number <= 2000; number += 3) {
            const std::string password = fmt::format("pw{}", number);
            if (cut.find(sha1_hex(password)) != std::string::npos) {
                BOOST_TEST_REQUIRE(list.times_seen(password) == number);
                continue;
            }
            const std::string refusal = refusal_of([&] { return list.times_seen(password); });
            BOOST_TEST_REQUIRE(mentions(refusal, "the download is incomplete"));
            BOOST_TEST_REQUIRE(mentions(refusal, where));
        }
    }
}

/// Every gap of a sorted subset is searched, and so is a hand-made file that is all gap.
BOOST_AUTO_TEST_CASE(a_subset_or_a_hand_made_file_is_not_called_incomplete) {
    for (const int size : {99, 100, 101, 300, 3000}) {
        const auto passwords = numbered(size);
        HashFile file(holding(*this, breach_text(passwords)), sha1_digits);
        BOOST_TEST(file.count({'0'}) == 0U);
        for (const auto& [password, count] : passwords) {
            HashDigits just_above{};
            std::ranges::copy(sha1_hex(password), just_above.begin());
            just_above.back() = 'G';
            BOOST_TEST_REQUIRE(file.count(just_above) == 0U);
        }
    }
    std::string counted_up;
    for (int line = 1; line < 100; ++line) {
        counted_up += fmt::format("{:040X}:1\n", line);
    }
    BOOST_TEST(BreachList(holding(*this, counted_up)).times_seen("password") == 0U);
}

/// The widths at which (n + 1)(1 - gap)^n falls under 10^-12.
BOOST_AUTO_TEST_CASE(a_gap_is_too_wide_at_some_dozens_of_lines) {
    BOOST_TEST((!is_too_wide(33 / 1e3, 1e3) && is_too_wide(34 / 1e3, 1e3)));
    BOOST_TEST((!is_too_wide(49 / 2e9, 2e9) && is_too_wide(50 / 2e9, 2e9)));
}

BOOST_AUTO_TEST_CASE(a_part_that_was_cut_is_given_away_by_the_others) {
    std::string part;
    std::set<std::string> lines;
    for (int number = 0; number < 400; ++number) {
        lines.insert(sha1_hex(std::to_string(number)).substr(part_name_digits) + ":1\r\n");
    }
    for (const std::string& line : lines) {
        part += line;
    }
    for (int name = 0; name < 16; ++name) {
        write_bytes(*this / fmt::format("{:05X}.txt", name), part);
    }
    write_bytes(*this / "A9993.txt", part);
    BOOST_TEST(BreachList(path()).times_seen("abc") == 0U);
    for (const std::string& cut : {without_stretch(part, 0.5, 1), *lines.begin()}) {
        write_bytes(*this / "A9993.txt", cut);
        BOOST_TEST(mentions(refusal_of([&] { return BreachList(path()).times_seen("abc"); }),
                            "A9993.txt\": hashes are missing at its end"));
    }
}

/// An empty range leaves two marks in a row, or one at the end.
BOOST_AUTO_TEST_CASE(a_byte_order_mark_may_begin_any_line) {
    const std::string mark = "\xEF\xBB\xBF";
    BreachList list(holding(*this, mark + mark + breach_text(numbered(5000), "\r\n" + mark)));
    for (std::uint64_t number = 1; number <= 5100; number += 7) {
        BOOST_TEST_REQUIRE(list.times_seen(fmt::format("pw{}", number)) ==
                           (number <= 5000 ? number : 0));
    }
}

#ifndef _WIN32
BOOST_AUTO_TEST_CASE(a_pipe_is_refused_without_waiting_for_a_writer) {
    BOOST_REQUIRE(::mkfifo((*this / "pipe").c_str(), 0600) == 0);
    BOOST_TEST(mentions(refusal_of([&] { return BreachList(*this / "pipe"); }), "it is a pipe"));
}
#endif

/// A 12 GB file with holes, in which only the lines around a search's path are written: the first
/// probe is at 6 GB, and the second at 9 GB.
BOOST_AUTO_TEST_CASE(a_search_reaches_past_four_gigabytes) {
    constexpr std::uint64_t line_size = 43;
    constexpr std::uint64_t lines = 280'000'000;
    const auto hash_at = [](std::uint64_t index) { return fmt::format("{:040X}", index); };
    const auto file = *this / "huge.txt";
    std::ofstream out(file, std::ios::binary);
    for (const std::uint64_t middle : {lines / 2, lines / 4 * 3, lines - 10}) {
        out.seekp(static_cast<std::streamoff>((middle - 10) * line_size));
        for (std::uint64_t index = middle - 10; index < middle + 10; ++index) {
            out << hash_at(index) << ':' << (index == lines / 4 * 3 ? 7 : 1) << '\n';
        }
    }
    out.close();
    HashDigits wanted{};
    std::ranges::copy(hash_at(lines / 4 * 3), wanted.begin());
    BOOST_TEST(HashFile(file, sha1_digits).count(wanted) == 7U);
}

BOOST_AUTO_TEST_SUITE_END()
