// All that the model's headers declared in release 1.0. Removing or changing any of it keeps this
// file from compiling or linking. So never edit it to follow a change: the model changes by adding.
//
// Each header is pinned as soon as it is included, so that it must still declare its own part.

#include "tests/promises/pins.h"

#include "model/files/system_calls.h"
namespace parlor::system_calls {
void pin_system_calls() {
    function<void(int)>(close);
    static_assert(std::default_initializable<Descriptor>);
    static_assert(std::movable<Descriptor>);
    explicit_constructor<Descriptor, int>();
    constructor<Descriptor, Descriptor&&>();
    method<Descriptor, Descriptor&(Descriptor)>(&Descriptor::operator=);
    method<Descriptor, int() const>(&Descriptor::number);
    function<Descriptor(const std::filesystem::path&)>(open_to_read);
    function<Descriptor()>(open_standard_input);
    function<Descriptor(const std::filesystem::path&)>(open_to_append);
    function<Descriptor(const std::filesystem::path&)>(open_or_create);
    function<Descriptor(const std::filesystem::path&, const std::filesystem::path&)>(create_draft);
    function<void(Descriptor, const std::filesystem::path&, const std::filesystem::path&)>(publish);
    function<std::size_t(const Descriptor&, std::span<char>)>(read);
    function<void(const Descriptor&, std::string_view)>(write);
    function<void(const Descriptor&, std::uint64_t)>(seek);
    function<std::optional<std::uint64_t>(const Descriptor&)>(size);
    function<bool(const Descriptor&)>(is_terminal);
    function<bool(const Descriptor&)>(try_lock);
}
} // namespace parlor::system_calls

#include "model/files/atomic_file.h"
namespace parlor {
void pin_atomic_file() {
    explicit_constructor<AtomicFile, const std::filesystem::path&>();
    method<AtomicFile, void(std::string_view)>(&AtomicFile::write);
    method<AtomicFile, void()>(&AtomicFile::commit);
    function<void(const std::filesystem::path&, std::string_view)>(save_atomically);
}
} // namespace parlor

#include "model/files/file_error.h"
namespace parlor {
void pin_file_error() {
    static_assert(std::copyable<FileError>);
    static_assert(std::derived_from<FileError, std::runtime_error>);
    constructor<FileError, std::string_view, std::string_view, std::string_view>();
    constructor<FileError, std::string_view, std::string_view, std::error_code>();
    function<int(std::string_view, std::string_view, int (*)())>(as_file_error);
}
} // namespace parlor

#include "model/files/file_lock.h"
namespace parlor {
void pin_file_lock() {
    static_assert(std::movable<FileLock>);
    function<std::optional<FileLock>(const std::filesystem::path&, std::chrono::milliseconds)>(
        FileLock::take);
}
} // namespace parlor

#include "model/files/input_file.h"
namespace parlor {
void pin_input_file() {
    static_assert(std::movable<InputFile>);
    explicit_constructor<InputFile, const std::filesystem::path&>();
    function<InputFile()>(InputFile::standard_input);
    method<InputFile, std::size_t(std::span<char>)>(&InputFile::read);
    method<InputFile, std::string(std::size_t)>(&InputFile::read_all);
    method<InputFile, void(std::uint64_t)>(&InputFile::seek);
    method<InputFile, std::optional<std::uint64_t>() const>(&InputFile::size);
    method<InputFile, bool() const>(&InputFile::is_terminal);
    method<InputFile, const std::string&() const>(&InputFile::name);
}
} // namespace parlor

#include "model/files/paths.h"
namespace parlor {
void pin_paths() {
    function<std::filesystem::path(std::string_view)>(path_from_utf8);
    function<std::string(const std::filesystem::path&)>(path_to_utf8);
}
} // namespace parlor

#include "model/game/scores/date.h"
namespace parlor {
void pin_date() {
    static_assert(std::same_as<Date, std::chrono::year_month_day>);
    function<std::string(Date)>(date_text);
    function<std::optional<Date>(std::string_view)>(read_date);
}
} // namespace parlor

#include "model/game/scores/daily.h"
namespace parlor {
void pin_daily() {
    function<int(Date)>(daily_number);
    static_assert(std::semiregular<DailyResult>);
    static_assert(std::equality_comparable<DailyResult>);
    function<std::string(const DailyResult&)>(shareable);
}
} // namespace parlor

#include "model/game/round/range.h"
namespace parlor {
void pin_range() {
    static_assert(std::semiregular<Range>);
    method<Range, int() const>(&Range::size);
    method<Range, bool(int) const>(&Range::contains);
    method<Range, int() const>(&Range::middle);
    static_assert(std::equality_comparable<Range>);
}
} // namespace parlor

#include "model/game/rules/difficulty.h"
namespace parlor {
void pin_difficulty() {
    static_assert(count_from_zero(Difficulty::easy, Difficulty::classic, Difficulty::hard,
                                  Difficulty::expert));
    constant<std::array<Difficulty, 4>>(&all_difficulties);
    static_assert(std::semiregular<DifficultyRules>);
    function<const DifficultyRules&(Difficulty)>(rules_of);
    function<std::optional<Difficulty>(std::string_view)>(difficulty_with_id);
}
} // namespace parlor

#include "model/game/round/guess.h"
namespace parlor {
void pin_guess() {
    static_assert(std::semiregular<Guess>);
    static_assert(count_from_zero(Guess::Kind::empty, Guess::Kind::not_a_number,
                                  Guess::Kind::fraction, Guess::Kind::whole));
    constant<int>(&Guess::huge);
    function<Guess(int)>(Guess::of);
    static_assert(std::equality_comparable<Guess>);
    function<Guess(std::string_view)>(read_guess);
}
} // namespace parlor

#include "model/game/round/round.h"
namespace parlor {
void pin_round() {
    static_assert(count_from_zero(Verdict::too_low, Verdict::too_high, Verdict::correct,
                                  Verdict::not_a_number, Verdict::not_whole));
    static_assert(std::semiregular<Attempt>);
    static_assert(std::equality_comparable<Attempt>);
    function<Range(Range, Attempt)>(narrowed);
    static_assert(
        count_from_zero(RoundKind::ordinary, RoundKind::daily, RoundKind::daily_practice));
    static_assert(std::copyable<Round>);
    constructor<Round, Difficulty, int, RoundKind, Date>();
    constructor<Round, Difficulty, int, RoundKind>();
    constructor<Round, Difficulty, int>();
    method<Round, Verdict(Guess)>(&Round::guess);
    method<Round, int()>(&Round::take_hint);
    method<Round, void()>(&Round::give_up);
    method<Round, Verdict(Guess) const>(&Round::judge);
    method<Round, bool(Guess) const>(&Round::has_tried);
    method<Round, Range() const>(&Round::still_possible);
    method<Round, const std::vector<Attempt>&() const>(&Round::attempts);
    method<Round, int() const>(&Round::attempts_used);
    method<Round, int() const>(&Round::attempts_left);
    method<Round, bool() const>(&Round::is_won);
    method<Round, bool() const>(&Round::is_over);
    method<Round, bool() const>(&Round::is_given_up);
    method<Round, bool() const>(&Round::is_hinted);
    method<Round, bool() const>(&Round::may_set_record);
    method<Round, Difficulty() const>(&Round::difficulty);
    method<Round, int() const>(&Round::secret);
    method<Round, RoundKind() const>(&Round::kind);
    method<Round, Date() const>(&Round::date);
    static_assert(std::equality_comparable<Round>);
}
} // namespace parlor

#include "model/storage/settings.h"
namespace parlor {
void pin_settings() {
    static_assert(std::semiregular<Settings>);
    method<Settings, std::optional<std::string>(const std::string&) const>(&Settings::text);
    method<Settings, std::optional<int>(const std::string&) const>(&Settings::number);
    method<Settings, bool(const std::string&) const>(&Settings::flag);
    method<Settings, void(const std::string&, std::string)>(&Settings::set_text);
    method<Settings, void(const std::string&, int)>(&Settings::set_number);
    method<Settings, void(const std::string&, bool)>(&Settings::set_flag);
    method<Settings, void(const std::string&)>(&Settings::remove);
    method<Settings, std::vector<std::string>(const std::string&) const>(&Settings::groups);
    method<Settings, const std::map<std::string, std::string>&() const>(&Settings::all);
    static_assert(std::equality_comparable<Settings>);
    function<std::optional<int>(std::string_view)>(read_saved_number);
}
} // namespace parlor

#include "model/storage/store.h"
namespace parlor {
void pin_store() {
    static_assert(std::same_as<Store::Change, std::function<void(Settings&)>>);
    static_assert(std::same_as<Store::Claim, std::shared_ptr<void>>);
    method<Store, Settings()>(&Store::read);
    method<Store, Settings(Store::Change)>(&Store::update);
    method<Store, Store::Claim(const std::string&)>(&Store::claim);
}
} // namespace parlor

#include "model/game/saving/saved_round.h"
namespace parlor {
void pin_saved_round() {
    function<std::string(const Round&)>(round_value);
    function<std::optional<Round>(std::string_view)>(read_round);
    function<bool(const std::string&, const std::string&)>(is_sound_round_value);
    static_assert(std::copyable<RoundSlot>);
    function<std::optional<std::pair<RoundSlot, Round>>(Store&)>(RoundSlot::claim_abandoned);
    function<RoundSlot(Store&)>(RoundSlot::claim_empty);
    method<RoundSlot, const std::string&() const>(&RoundSlot::key);
}
} // namespace parlor

#include "model/game/scores/scores.h"
namespace parlor {
void pin_scores() {
    constant<std::size_t>(&top_ten_size);
    constant<std::size_t>(&longest_name);
    constant<std::string_view>(&anonymous);
    function<std::string(std::string_view)>(tidy_name);
    static_assert(std::semiregular<Score>);
    static_assert(std::equality_comparable<Score>);
    static_assert(std::semiregular<Scores>);
    method<Scores, int() const>(&Scores::wins);
    method<Scores, std::optional<std::size_t>(const Round&) const>(&Scores::place_for);
    method<Scores, void(const Round&, Date, const std::string&)>(&Scores::add);
    static_assert(std::equality_comparable<Scores>);
}
} // namespace parlor

#include "model/game/scores/score_book.h"
namespace parlor {
void pin_score_book() {
    static_assert(std::semiregular<Entry>);
    static_assert(std::copy_constructible<ScoreBook>);
    explicit_constructor<ScoreBook, Store&>();
    method<ScoreBook, Scores(Difficulty) const>(&ScoreBook::scores);
    method<ScoreBook, std::string() const>(&ScoreBook::last_name);
    method<ScoreBook, std::optional<Entry>(const Round&, Date, const std::string&)>(
        &ScoreBook::record);
    method<ScoreBook, void(const Entry&, std::string_view)>(&ScoreBook::rename);
    method<ScoreBook, void(Difficulty)>(&ScoreBook::reset);
}
} // namespace parlor

#include "model/game/game.h"
namespace parlor {
void pin_game() {
    static_assert(std::semiregular<World>);
    static_assert(std::semiregular<Turn>);
    static_assert(std::copy_constructible<Game>);
    constructor<Game, Store&, World>();
    method<Game, void()>(&Game::start);
    method<Game, void()>(&Game::start_daily);
    method<Game, void(Difficulty)>(&Game::set_difficulty);
    method<Game, Turn(std::string_view)>(&Game::submit);
    method<Game, int()>(&Game::take_hint);
    method<Game, void()>(&Game::give_up);
    method<Game, bool() const>(&Game::is_playing);
    method<Game, bool() const>(&Game::is_playing_todays_number);
    method<Game, const std::optional<Round>&() const>(&Game::round);
    method<Game, const std::optional<Entry>&() const>(&Game::entry);
    method<Game, std::optional<DailyResult>() const>(&Game::daily_result);
    method<Game, Difficulty() const>(&Game::difficulty);
    method<Game, bool() const>(&Game::has_free_mistakes);
    method<Game, void(bool)>(&Game::set_free_mistakes);
    method<Game, bool() const>(&Game::is_muted);
    method<Game, void(bool)>(&Game::set_muted);
}
} // namespace parlor

#include "model/game/round/guesser.h"
namespace parlor {
void pin_guesser() {
    static_assert(std::copyable<Guesser>);
    explicit_constructor<Guesser, Range>();
    method<Guesser, std::optional<int>() const>(&Guesser::next_guess);
    method<Guesser, void(Verdict)>(&Guesser::answer);
    method<Guesser, void(std::size_t)>(&Guesser::take_back);
    method<Guesser, Range() const>(&Guesser::numbers);
    method<Guesser, const std::vector<Attempt>&() const>(&Guesser::answers);
    method<Guesser, Range() const>(&Guesser::still_possible);
    method<Guesser, bool() const>(&Guesser::is_found);
    method<Guesser, std::vector<std::size_t>() const>(&Guesser::conflict);
}
} // namespace parlor

#include "model/game/round/review.h"
namespace parlor {
void pin_review() {
    static_assert(count_from_zero(GuessQuality::best, GuessQuality::lucky, GuessQuality::off_centre,
                                  GuessQuality::already_excluded, GuessQuality::no_number));
    static_assert(std::semiregular<ReviewStep>);
    function<std::vector<ReviewStep>(const Round&)>(review);
}
} // namespace parlor

#include "model/game/saving/saved_scores.h"
namespace parlor {
void pin_saved_scores() {
    function<Scores(const Settings&, Difficulty)>(read_scores);
    function<void(Settings&, Difficulty, const Scores&)>(write_scores);
    function<bool(const std::string&, const std::string&)>(is_sound_score_value);
    function<std::string(const DailyResult&)>(daily_result_value);
    function<std::optional<DailyResult>(std::string_view)>(read_daily_result);
}
} // namespace parlor

#include "model/game/saving/saved_values.h"
namespace parlor {
void pin_saved_values() {
    constant<const char*>(&difficulty_key);
    constant<const char*>(&free_mistakes_key);
    constant<const char*>(&muted_key);
    constant<const char*>(&last_name_key);
    constant<const char*>(&daily_tried_key);
    constant<const char*>(&daily_result_key);
    function<bool(const std::string&, const std::string&)>(is_sound_game_value);
}
} // namespace parlor

#include "model/game/saving/saved_words.h"
namespace parlor {
void pin_saved_words() {
    function<std::string_view(std::string_view&)>(take_word);
}
} // namespace parlor

#include "model/password/breaches/breach_line.h"
namespace parlor {
void pin_breach_line() {
    constant<std::size_t>(&sha1_digits);
    static_assert(std::same_as<HashDigits, std::array<char, sha1_digits>>);
    static_assert(std::semiregular<BreachLine>);
    function<std::optional<BreachLine>(std::string_view)>(read_breach_line);
}
} // namespace parlor

#include "model/password/breaches/hash_file.h"
namespace parlor {
void pin_hash_file() {
    constant<std::size_t>(&part_name_digits);
    static_assert(std::movable<HashFile>);
    constructor<HashFile, const std::filesystem::path&, std::size_t>();
    method<HashFile, void()>(&HashFile::check_sample);
    method<HashFile, std::uint64_t(const HashDigits&)>(&HashFile::count);
}
} // namespace parlor

#include "model/password/breaches/breach_list.h"
namespace parlor {
void pin_breach_list() {
    static_assert(std::movable<BreachList>);
    explicit_constructor<BreachList, std::filesystem::path>();
    method<BreachList, std::uint64_t(std::string_view)>(&BreachList::times_seen);
    function<std::string(std::string_view)>(sha1_hex);
    function<std::string(std::uint64_t)>(describe_times_seen);
}
} // namespace parlor

#include "model/password/inspection/character_list.h"
namespace parlor {
void pin_character_list() {
    function<std::vector<std::string>(std::u32string_view)>(list_characters);
    function<std::vector<std::string>(std::size_t)>(list_hidden_characters);
}
} // namespace parlor

#include "model/password/policy/character_set.h"
namespace parlor {
void pin_character_set() {
    static_assert(std::semiregular<CharacterSet>);
    explicit_constructor<CharacterSet, std::string_view>();
    function<CharacterSet()>(CharacterSet::upper);
    function<CharacterSet()>(CharacterSet::lower);
    function<CharacterSet()>(CharacterSet::digit);
    function<CharacterSet()>(CharacterSet::space);
    function<CharacterSet()>(CharacterSet::special);
    function<CharacterSet()>(CharacterSet::visible);
    function<CharacterSet()>(CharacterSet::printable);
    function<CharacterSet()>(CharacterSet::unicode);
    method<CharacterSet, bool(char32_t) const>(&CharacterSet::contains);
    method<CharacterSet, bool(char) const>(&CharacterSet::contains);
    method<CharacterSet, bool(CharacterSet) const>(&CharacterSet::includes);
    method<CharacterSet, bool(CharacterSet) const>(&CharacterSet::overlaps);
    method<CharacterSet, bool() const>(&CharacterSet::empty);
    method<CharacterSet, std::string() const>(&CharacterSet::characters);
    method<CharacterSet, CharacterSet(CharacterSet) const>(&CharacterSet::operator|);
    method<CharacterSet, CharacterSet(CharacterSet) const>(&CharacterSet::operator&);
    method<CharacterSet, CharacterSet(CharacterSet) const>(&CharacterSet::operator-);
    static_assert(std::equality_comparable<CharacterSet>);
    function<bool(char32_t)>(CharacterSet::is_printable);
}
} // namespace parlor

#include "model/password/policy/policy.h"
namespace parlor {
void pin_policy() {
    constant<int>(&longest_password);
    static_assert(std::semiregular<Requirement>);
    method<Requirement, bool(std::u32string_view) const>(&Requirement::met_by);
    static_assert(std::equality_comparable<Requirement>);
    static_assert(std::semiregular<RunLimits>);
    method<RunLimits, bool() const>(&RunLimits::any);
    method<RunLimits, bool(std::u32string_view) const>(&RunLimits::met_by);
    static_assert(std::equality_comparable<RunLimits>);
    static_assert(
        count_from_zero(RunStep::unrelated, RunStep::same, RunStep::rising, RunStep::falling));
    function<RunStep(char32_t, char32_t)>(run_step);
    static_assert(std::semiregular<Policy>);
    static_assert(
        count_from_zero(Policy::Kind::standard, Policy::Kind::nist, Policy::Kind::custom));
    method<Policy, bool(char32_t) const>(&Policy::allows);
    method<Policy, CharacterSet() const>(&Policy::usable);
    static_assert(std::equality_comparable<Policy>);
    function<Policy(int)>(standard_policy);
    function<Policy()>(nist_policy);
}
} // namespace parlor

#include "model/password/strength/strength.h"
namespace parlor {
void pin_strength() {
    constant<int>(&best_strength_score);
    static_assert(std::semiregular<Strength>);
    function<Strength(std::u32string_view)>(rate_strength);
}
} // namespace parlor

#include "model/password/checklist.h"
namespace parlor {
void pin_checklist() {
    static_assert(count_from_zero(PasswordRule::min_length, PasswordRule::max_length,
                                  PasswordRule::upper, PasswordRule::lower, PasswordRule::digit,
                                  PasswordRule::special, PasswordRule::required,
                                  PasswordRule::space, PasswordRule::not_allowed, PasswordRule::run,
                                  PasswordRule::common, PasswordRule::breached));
    function<std::string_view(PasswordRule)>(rule_name);
    static_assert(count_from_zero(Mark::met, Mark::failed, Mark::not_checked));
    static_assert(std::semiregular<Criterion>);
    static_assert(std::semiregular<CheckResult>);
    static_assert(std::copyable<Checklist>);
    explicit_constructor<Checklist, Policy>();
    method<Checklist, const std::vector<Criterion>&() const>(&Checklist::criteria);
    method<Checklist, CheckResult(std::u32string_view, std::optional<std::uint64_t>) const>(
        &Checklist::check);
    method<Checklist, std::vector<PasswordRule>(const CheckResult&) const>(&Checklist::failures);
    function<long long(const Policy&, std::u32string_view)>(password_length);
}
} // namespace parlor

#include "model/password/generation/spaces/random.h"
namespace parlor {
void pin_random() {
    static_assert(std::same_as<Ways, long double>);
    static_assert(std::same_as<FairRandom::Source, std::function<void(std::span<std::uint8_t>)>>);
    explicit_constructor<FairRandom, FairRandom::Source>();
    method<FairRandom, std::size_t(std::size_t)>(&FairRandom::below);
    method<FairRandom, void(std::span<char32_t>, std::string_view)>(&FairRandom::fill);
    method<FairRandom, std::size_t(std::span<const Ways>)>(&FairRandom::weighted);
    function<void(std::span<std::uint8_t>)>(system_random);
    function<FairRandom::Source(std::uint64_t)>(seeded_random);
}
} // namespace parlor

#include "model/password/generation/generator.h"
namespace parlor {
void pin_generator() {
    constant<int>(&usual_generated_length);
    constant<int>(&most_passphrase_words);
    constant<std::string_view>(&lookalikes);
    static_assert(std::semiregular<GeneratorOptions>);
    static_assert(std::equality_comparable<GeneratorOptions>);
    static_assert(std::semiregular<Entropy>);
    method<Generator, std::string(FairRandom&) const>(&Generator::generate);
    method<Generator, Entropy() const>(&Generator::entropy);
    function<std::unique_ptr<Generator>(const Policy&, const GeneratorOptions&)>(make_generator);
    function<void(const Policy&)>(require_possible);
}
} // namespace parlor

#include "model/password/password_error.h"
namespace parlor {
void pin_password_error() {
    static_assert(std::copyable<PasswordError>);
    static_assert(std::derived_from<PasswordError, std::runtime_error>);
    explicit_constructor<PasswordError, const std::string&>();
    explicit_constructor<PasswordError, const char*>();
}
} // namespace parlor

#include "model/password/generation/spaces/string_space.h"
namespace parlor {
void pin_string_space() {
    method<StringSpace, Ways(std::size_t)>(&StringSpace::count);
    method<StringSpace, void(std::size_t, FairRandom&, std::u32string&) const>(&StringSpace::draw);
    static_assert(std::semiregular<TooComplex>);
    static_assert(std::derived_from<TooComplex, PasswordError>);
    constant<std::size_t>(&largest_count_table);
}
} // namespace parlor

#include "model/password/generation/character_generator.h"
namespace parlor {
void pin_character_generator() {
    static_assert(std::movable<CharacterGenerator>);
    static_assert(std::derived_from<CharacterGenerator, Generator>);
    constructor<CharacterGenerator, Policy, CharacterSet>();
    method<CharacterGenerator, std::string(FairRandom&) const>(&CharacterGenerator::generate);
    method<CharacterGenerator, Entropy() const>(&CharacterGenerator::entropy);
}
} // namespace parlor

#include "model/password/generation/passphrase_generator.h"
namespace parlor {
void pin_passphrase_generator() {
    static_assert(std::copyable<PassphraseGenerator>);
    static_assert(std::derived_from<PassphraseGenerator, Generator>);
    constructor<PassphraseGenerator, Policy, int, const std::optional<std::string>&>();
    method<PassphraseGenerator, std::string(FairRandom&) const>(&PassphraseGenerator::generate);
    method<PassphraseGenerator, Entropy() const>(&PassphraseGenerator::entropy);
}
} // namespace parlor

#include "model/password/generation/trial.h"
namespace parlor {
void pin_trial() {
    function<std::optional<double>(const std::function<bool(FairRandom&)>&, std::size_t)>(
        measure_success);
}
} // namespace parlor

#include "model/password/policy/minimum_length.h"
namespace parlor {
void pin_minimum_length() {
    constant<int>(&least_standard_minimum);
    constant<int>(&usual_standard_minimum);
    function<bool(int)>(is_standard_minimum);
    function<std::optional<int>(std::string_view)>(read_typed_count);
}
} // namespace parlor

#include "model/password/saving/password_settings.h"
namespace parlor {
void pin_password_settings() {
    constant<std::string_view>(&standard_policy_name);
    constant<std::string_view>(&nist_policy_name);
    constant<std::size_t>(&longest_policy_name);
    static_assert(std::semiregular<NamedPolicy>);
    method<NamedPolicy, Policy() const>(&NamedPolicy::to_policy);
    static_assert(std::equality_comparable<NamedPolicy>);
    static_assert(std::copy_constructible<PasswordSettings>);
    explicit_constructor<PasswordSettings, Store&>();
    method<PasswordSettings, int() const>(&PasswordSettings::standard_minimum);
    method<PasswordSettings, void(int)>(&PasswordSettings::set_standard_minimum);
    method<PasswordSettings, std::string() const>(&PasswordSettings::policy_in_use);
    method<PasswordSettings, void(const std::string&)>(&PasswordSettings::set_policy_in_use);
    method<PasswordSettings, std::vector<NamedPolicy>() const>(&PasswordSettings::policies);
    method<PasswordSettings, void(const NamedPolicy&)>(&PasswordSettings::save_policy);
    method<PasswordSettings, void(const std::string&)>(&PasswordSettings::remove_policy);
    method<PasswordSettings, GeneratorOptions() const>(&PasswordSettings::generator_options);
    method<PasswordSettings, void(const GeneratorOptions&)>(
        &PasswordSettings::set_generator_options);
    method<PasswordSettings, bool() const>(&PasswordSettings::hidden);
    method<PasswordSettings, void(bool)>(&PasswordSettings::set_hidden);
    method<PasswordSettings, std::string() const>(&PasswordSettings::breach_path);
    method<PasswordSettings, void(const std::string&)>(&PasswordSettings::set_breach_path);
    method<PasswordSettings, std::string() const>(&PasswordSettings::site_rules_path);
    method<PasswordSettings, void(const std::string&)>(&PasswordSettings::set_site_rules_path);
}
} // namespace parlor

#include "model/password/policy/rules_language.h"
namespace parlor {
void pin_rules_language() {
    constant<std::size_t>(&longest_rules);
    constant<std::size_t>(&most_required_sets);
    function<Policy(std::string_view)>(read_rules);
    function<std::string(const Policy&)>(write_rules);
    function<std::string(CharacterSet)>(write_classes);
}
} // namespace parlor

#include "model/password/policy/site_rules.h"
namespace parlor {
void pin_site_rules() {
    constant<std::size_t>(&largest_site_rules_file);
    constant<int>(&deepest_site_rules_nesting);
    static_assert(std::semiregular<Site>);
    static_assert(std::copyable<SiteRules>);
    constructor<SiteRules, std::string_view, std::string_view>();
    function<SiteRules(const std::filesystem::path&)>(SiteRules::open);
    method<SiteRules, const Site*(std::string_view) const>(&SiteRules::covering);
    method<SiteRules, std::vector<const Site*>(std::string_view) const>(&SiteRules::search);
}
} // namespace parlor

#include "model/password/generation/spaces/stages.h"
namespace parlor {
void pin_stages() {
    static_assert(std::copyable<Stages>);
    constructor<Stages, CharacterSet, const std::vector<Requirement>&>();
    method<Stages, std::size_t() const>(&Stages::size);
    method<Stages, std::size_t() const>(&Stages::start);
    method<Stages, const std::vector<CharacterSet>&() const>(&Stages::groups);
    method<Stages, std::size_t(std::size_t, std::size_t) const>(&Stages::after);
}
} // namespace parlor

#include "model/password/generation/spaces/required_space.h"
namespace parlor {
void pin_required_space() {
    static_assert(std::copyable<RequiredSpace>);
    static_assert(std::derived_from<RequiredSpace, StringSpace>);
    constructor<RequiredSpace, CharacterSet, const std::vector<Requirement>&>();
    method<RequiredSpace, Ways(std::size_t)>(&RequiredSpace::count);
    method<RequiredSpace, void(std::size_t, FairRandom&, std::u32string&) const>(
        &RequiredSpace::draw);
}
} // namespace parlor

#include "model/password/generation/spaces/mixed_space.h"
namespace parlor {
void pin_mixed_space() {
    static_assert(std::copyable<MixedSpace>);
    static_assert(std::derived_from<MixedSpace, StringSpace>);
    constructor<MixedSpace, CharacterSet, const std::vector<Requirement>&>();
    method<MixedSpace, Ways(std::size_t)>(&MixedSpace::count);
    method<MixedSpace, void(std::size_t, FairRandom&, std::u32string&) const>(&MixedSpace::draw);
}
} // namespace parlor

#include "model/password/generation/spaces/run_space.h"
namespace parlor {
void pin_run_space() {
    static_assert(std::copyable<RunSpace>);
    static_assert(std::derived_from<RunSpace, StringSpace>);
    constructor<RunSpace, CharacterSet, const std::vector<Requirement>&, RunLimits>();
    method<RunSpace, Ways(std::size_t)>(&RunSpace::count);
    method<RunSpace, void(std::size_t, FairRandom&, std::u32string&) const>(&RunSpace::draw);
}
} // namespace parlor

#include "model/password/strength/folding.h"
namespace parlor {
void pin_folding() {
    static_assert(count_from_zero(Cyrillic::by_key, Cyrillic::by_look));
    function<std::string(std::u32string_view, Cyrillic)>(fold_to_bytes);
    function<std::u32string(std::u32string_view)>(composed);
}
} // namespace parlor

#include "model/password/strength/patterns.h"
namespace parlor {
void pin_patterns() {
    static_assert(count_from_zero(Pattern::none, Pattern::common_password, Pattern::word,
                                  Pattern::disguised_word, Pattern::keyboard_run, Pattern::sequence,
                                  Pattern::date, Pattern::repeat, Pattern::listed_words));
    static_assert(std::semiregular<PatternGuess>);
    static_assert(std::semiregular<PatternGuess::Piece>);
    function<PatternGuess(const std::string&)>(find_patterns);
}
} // namespace parlor

#include "model/password/strength/listed_words.h"
namespace parlor {
void pin_listed_words() {
    function<std::optional<PatternGuess>(const std::string&)>(find_listed_words);
}
} // namespace parlor

#include "model/password/strength/runs.h"
namespace parlor {
void pin_runs() {
    function<bool(std::u32string_view)>(is_repeat);
    function<bool(std::u32string_view)>(is_sequence);
    function<bool(std::u32string_view)>(is_keyboard_sweep);
}
} // namespace parlor

#include "model/password/strength/word_lists.h"
namespace parlor {
void pin_word_lists() {
    function<const std::vector<std::string_view>&()>(eff_words);
    function<bool(std::string_view)>(is_eff_word);
    function<bool(std::string_view)>(is_long_word);
    function<double()>(long_word_bits);
}
} // namespace parlor

#include "model/pig_latin/back/readings/common_words.h"
namespace parlor::pig_latin {
void pin_common_words() {
    function<std::optional<double>(std::string_view)>(rank_among_common_words);
    static_assert(std::semiregular<Context>);
    function<int(std::string_view, const Context&)>(expectation_of);
}
} // namespace parlor::pig_latin

#include "model/pig_latin/words/dialect.h"
namespace parlor::pig_latin {
void pin_dialect() {
    static_assert(count_from_zero(Direction::to_pig_latin, Direction::to_english));
    static_assert(count_from_zero(Suffix::way, Suffix::yay, Suffix::ay));
    function<std::string_view(Suffix)>(spelling);
    function<std::optional<Suffix>(std::string_view)>(suffix_spelled);
    static_assert(std::semiregular<KeptWords>);
    method<KeptWords, void(std::string_view)>(&KeptWords::add);
    method<KeptWords, bool(std::string_view) const>(&KeptWords::contains);
    method<KeptWords, const std::vector<std::string>&() const>(&KeptWords::words);
    static_assert(std::semiregular<Dialect>);
}
} // namespace parlor::pig_latin

#include "model/pig_latin/back/readings/readings.h"
namespace parlor::pig_latin {
void pin_readings() {
    static_assert(std::semiregular<Reading>);
    constant<double>(&unlisted);
    function<Reading(std::string)>(rate);
    function<std::vector<Reading>(std::string_view, const Dialect&)>(find_readings);
}
} // namespace parlor::pig_latin

#include "model/pig_latin/words/word_finder.h"
namespace parlor::pig_latin {
void pin_word_finder() {
    constant<std::size_t>(&longest_run);
    static_assert(std::semiregular<Range>);
    method<Range, std::string_view(std::string_view) const>(&Range::of);
    static_assert(std::equality_comparable<Range>);
    static_assert(count_from_zero(Obstacle::none, Obstacle::kept, Obstacle::address,
                                  Obstacle::digit, Obstacle::symbol, Obstacle::inner_dot,
                                  Obstacle::inner_punctuation, Obstacle::other_script,
                                  Obstacle::stray_accent, Obstacle::too_long));
    static_assert(std::semiregular<Found>);
    function<void(std::string_view, const KeptWords&, std::vector<Found>&)>(find_words);
}
} // namespace parlor::pig_latin

#include "model/pig_latin/back/back_translator.h"
namespace parlor::pig_latin {
void pin_back_translator() {
    static_assert(std::copyable<BackTranslator>);
    static_assert(
        std::same_as<BackTranslator::Visitor,
                     std::function<void(const Found&, std::span<const Reading>, std::size_t)>>);
    explicit_constructor<BackTranslator, Dialect>();
    method<BackTranslator, void(std::string_view, const BackTranslator::Visitor&)>(
        &BackTranslator::read);
    method<BackTranslator, void(std::string_view, std::string&)>(&BackTranslator::translate);
}
} // namespace parlor::pig_latin

#include "model/pig_latin/words/characters.h"
namespace parlor::pig_latin {
void pin_characters() {
    static_assert(count_from_zero(Kind::space, Kind::vowel, Kind::consonant, Kind::y, Kind::accent,
                                  Kind::digit, Kind::symbol, Kind::other_script, Kind::apostrophe,
                                  Kind::hyphen, Kind::comma_or_semicolon, Kind::dot,
                                  Kind::dash_or_ellipsis, Kind::other_punctuation));
    static_assert(std::semiregular<Character>);
    method<Character, bool() const>(&Character::is_letter);
    method<Character, bool() const>(&Character::is_punctuation);
    constant<std::array<Character, 128>>(&ascii_characters);
    function<Character(std::string_view)>(character_beyond_ascii);
    function<Character(std::string_view, std::size_t)>(character_at);
    function<std::size_t(std::string_view, std::size_t)>(end_of_run);
    function<std::size_t(std::string_view, std::size_t)>(start_of_run);
}
} // namespace parlor::pig_latin

#include "model/pig_latin/editing/file_job.h"
namespace parlor::pig_latin {
void pin_file_job() {
    static_assert(std::same_as<FileJob::Source, std::variant<std::filesystem::path, std::string>>);
    static_assert(count_from_zero(FileJob::State::running, FileJob::State::saved,
                                  FileJob::State::cancelled, FileJob::State::failed));
    static_assert(std::semiregular<FileJob::Progress>);
    constructor<FileJob, FileJob::Source, std::filesystem::path, Direction, Dialect>();
    method<FileJob, void()>(&FileJob::cancel);
    method<FileJob, FileJob::Progress() const>(&FileJob::progress);
}
} // namespace parlor::pig_latin

#include "model/pig_latin/forward/run_cache.h"
namespace parlor::pig_latin {
void pin_run_cache() {
    static_assert(std::semiregular<RunCache>);
    static_assert(std::semiregular<RunCache::Entry>);
    method<RunCache, const RunCache::Entry*(
                         std::string_view, std::string_view(*)(std::string_view))>(&RunCache::find);
}
} // namespace parlor::pig_latin

#include "model/pig_latin/forward/forward_translator.h"
namespace parlor::pig_latin {
void pin_forward_translator() {
    static_assert(std::copyable<ForwardTranslator>);
    explicit_constructor<ForwardTranslator, Dialect>();
    method<ForwardTranslator, void(std::string_view, std::string&)>(&ForwardTranslator::translate);
}
} // namespace parlor::pig_latin

#include "model/pig_latin/words/letter_case.h"
namespace parlor::pig_latin {
void pin_letter_case() {
    function<bool(std::string_view)>(is_all_capitals);
    function<void(std::string&, std::string_view)>(append_capitalised);
    function<void(std::string&, std::string_view)>(append_uncapitalised);
    function<std::string(std::string_view)>(folded);
}
} // namespace parlor::pig_latin

#include "model/pig_latin/editing/options.h"
namespace parlor::pig_latin {
void pin_options() {
    static_assert(std::semiregular<Options>);
    function<Options(const Settings&)>(read_options);
    function<void(Settings&, const Options&, const Options&)>(write_options);
}
} // namespace parlor::pig_latin

#include "model/pig_latin/stream_translator.h"
namespace parlor::pig_latin {
void pin_stream_translator() {
    static_assert(std::copyable<StreamTranslator>);
    constructor<StreamTranslator, Direction, const Dialect&>();
    method<StreamTranslator, void(std::string_view, std::string&)>(&StreamTranslator::translate);
    method<StreamTranslator, void(std::string&)>(&StreamTranslator::finish);
    function<void(Direction, const Dialect&, const std::function<std::string_view()>&,
                  const std::function<void(std::string_view)>&)>(translate_stream);
}
} // namespace parlor::pig_latin

#include "model/pig_latin/translation.h"
namespace parlor::pig_latin {
void pin_translation() {
    static_assert(std::semiregular<Passage>);
    static_assert(std::semiregular<Translation>);
    constructor<Translation, std::string, Direction, Dialect>();
    method<Translation, const std::string&() const>(&Translation::source);
    method<Translation, const std::string&() const>(&Translation::result);
    method<Translation, const std::vector<Passage>&() const>(&Translation::passages);
    method<Translation, std::optional<std::size_t>(Range Passage::*, std::size_t) const>(
        &Translation::passage_at);
    method<Translation, std::string(std::size_t) const>(&Translation::explain);
    method<Translation, void(std::size_t, std::size_t)>(&Translation::pick);
    method<Translation, void(const Translation&)>(&Translation::keep_picks_of);
    method<Translation, std::vector<Range>() const>(&Translation::doubtful_words);
    function<std::string(std::string_view, std::size_t, Direction, const Dialect&)>(
        explain_word_at);
}
} // namespace parlor::pig_latin

#include "model/pig_latin/back/readings/word_list.h"
namespace parlor::pig_latin {
void pin_word_list() {
    static_assert(std::semiregular<Tiers>);
    function<Tiers(std::string_view)>(look_up);
    function<double(std::string_view)>(share_beginning_with);
    function<double(std::string_view)>(share_ending_like);
}
} // namespace parlor::pig_latin

#include "model/pig_latin/words/word_rules.h"
namespace parlor::pig_latin {
void pin_word_rules() {
    static_assert(std::semiregular<WordParts>);
    function<WordParts(std::string_view, const Dialect&)>(take_apart);
    function<void(std::string&, std::string_view, const Dialect&)>(append_pig_latin);
    function<std::string(std::string_view, const Dialect&)>(spell_out);
}
} // namespace parlor::pig_latin

#include "model/storage/settings_file.h"
namespace parlor {
void pin_settings_file() {
    static_assert(std::semiregular<SettingsFile>);
    function<SettingsFile(std::string_view)>(parse_settings);
    function<std::string(const SettingsFile&)>(print_settings);
}
} // namespace parlor

#include "model/storage/file_store.h"
namespace parlor {
void pin_file_store() {
    static_assert(std::copyable<FileStore>);
    static_assert(std::derived_from<FileStore, Store>);
    static_assert(std::same_as<FileStore::Report, std::function<void(const std::string&)>>);
    static_assert(std::same_as<FileStore::ValueCheck,
                               std::function<bool(const std::string&, const std::string&)>>);
    constant<int>(&FileStore::format_version);
    constructor<FileStore, std::filesystem::path, FileStore::Report, FileStore::ValueCheck>();
    method<FileStore, Settings()>(&FileStore::read);
    method<FileStore, Settings(Store::Change)>(&FileStore::update);
    method<FileStore, Store::Claim(const std::string&)>(&FileStore::claim);
}
} // namespace parlor

#include "model/storage/memory_store.h"
namespace parlor {
void pin_memory_store() {
    static_assert(std::semiregular<MemoryStore>);
    static_assert(std::derived_from<MemoryStore, Store>);
    method<MemoryStore, Settings()>(&MemoryStore::read);
    method<MemoryStore, Settings(Store::Change)>(&MemoryStore::update);
    method<MemoryStore, Store::Claim(const std::string&)>(&MemoryStore::claim);
}
} // namespace parlor

#include "model/text/line_ends.h"
namespace parlor {
void pin_line_ends() {
    static_assert(std::semiregular<LineEnds>);
    method<LineEnds, std::string(std::string_view)>(&LineEnds::take_from);
    method<LineEnds, std::string(std::string_view) const>(&LineEnds::restore_to);
}
} // namespace parlor

#include "model/text/text_decoder.h"
namespace parlor {
void pin_text_decoder() {
    static_assert(count_from_zero(Encoding::utf8, Encoding::utf16_little_endian,
                                  Encoding::utf16_big_endian, Encoding::windows_1252));
    static_assert(std::copyable<TextError>);
    static_assert(std::derived_from<TextError, std::runtime_error>);
    explicit_constructor<TextError, const std::string&>();
    explicit_constructor<TextError, const char*>();
    static_assert(std::semiregular<TextDecoder>);
    method<TextDecoder, void(std::string_view, std::string&)>(&TextDecoder::decode);
    method<TextDecoder, void(std::string&)>(&TextDecoder::finish);
    method<TextDecoder, std::optional<Encoding>() const>(&TextDecoder::encoding);
}
} // namespace parlor

#include "model/text/text_reader.h"
namespace parlor {
void pin_text_reader() {
    static_assert(std::movable<TextReader>);
    explicit_constructor<TextReader, InputFile>();
    method<TextReader, std::string_view()>(&TextReader::read);
    method<TextReader, std::string() const>(&TextReader::notice);
    method<TextReader, std::string(std::string_view) const>(&TextReader::notice_about);
    method<TextReader, const InputFile&() const>(&TextReader::file);
    method<TextReader, std::uint64_t() const>(&TextReader::bytes_read);
}
} // namespace parlor

#include "model/text/line_reader.h"
namespace parlor {
void pin_line_reader() {
    static_assert(std::copy_constructible<LineReader>);
    constructor<LineReader, TextReader&, std::size_t>();
    method<LineReader, std::optional<std::string>()>(&LineReader::read);
}
} // namespace parlor

#include "model/text/short_text.h"
namespace parlor {
void pin_short_text() {
    static_assert(std::semiregular<SizeLimit>);
    method<SizeLimit, bool(std::string_view) const>(&SizeLimit::allows);
    static_assert(std::semiregular<ShortText>);
    function<std::optional<ShortText>(const std::filesystem::path&, SizeLimit)>(read_short_text);
}
} // namespace parlor

#include "model/text/unicode.h"
namespace parlor {
void pin_unicode() {
    function<std::u32string(std::string_view)>(to_code_points);
    function<std::string(std::u32string_view)>(to_utf8);
    function<void(std::string&, char32_t)>(append_utf8);
    function<bool(char)>(is_continuation_byte);
    function<bool(std::string_view)>(is_valid_utf8);
    function<std::size_t(std::string_view)>(count_code_points);
    function<bool(char32_t)>(is_white_space);
    function<std::string(std::string_view)>(trim_white_space);
    function<std::string(std::string)>(ascii_lower_case);
}
} // namespace parlor

#include "model/text/wording.h"
namespace parlor {
void pin_wording() {
    function<std::string(long long)>(with_commas);
    function<std::string(long long, std::string_view)>(counted);
}
} // namespace parlor

BOOST_AUTO_TEST_CASE(the_structs_of_1_0_keep_their_members_in_order) {
    using namespace parlor;
    members<DailyResult, Date, int, bool, bool>(&DailyResult::date, &DailyResult::attempts,
                                                &DailyResult::won, &DailyResult::hinted);
    members<Range, int, int>(&Range::low, &Range::high);
    members<DifficultyRules, std::string_view, std::string_view, Range, int>(
        &DifficultyRules::id, &DifficultyRules::name, &DifficultyRules::numbers,
        &DifficultyRules::attempts);
    members<Guess, Guess::Kind, int>(&Guess::kind, &Guess::number);
    members<Attempt, Guess, Verdict>(&Attempt::guess, &Attempt::verdict);
    members<Score, int, std::optional<Date>, std::string>(&Score::attempts, &Score::date,
                                                          &Score::name);
    members<Scores, std::vector<Score>, int, int, int, std::map<int, int>>(
        &Scores::top_ten, &Scores::played, &Scores::streak, &Scores::best_streak,
        &Scores::wins_by_attempts);
    members<Entry, Difficulty, std::size_t, Score>(&Entry::difficulty, &Entry::place,
                                                   &Entry::score);
    members<World, std::function<int(Range)>, std::function<Date()>>(&World::draw, &World::today);
    members<Turn, Verdict, bool>(&Turn::verdict, &Turn::free);
    members<ReviewStep, Attempt, Range, int, int, int, GuessQuality>(
        &ReviewStep::attempt, &ReviewStep::possible, &ReviewStep::ruled_out,
        &ReviewStep::best_guess, &ReviewStep::best_rules_out, &ReviewStep::quality);
    members<BreachLine, HashDigits, std::size_t, std::uint64_t>(
        &BreachLine::hash, &BreachLine::digits, &BreachLine::count);
    members<Requirement, CharacterSet, int>(&Requirement::characters, &Requirement::count);
    members<RunLimits, std::optional<int>, std::optional<int>>(&RunLimits::repeating,
                                                               &RunLimits::sequential);
    members<Policy, Policy::Kind, int, int, std::vector<Requirement>, CharacterSet, std::u32string,
            RunLimits>(&Policy::kind, &Policy::min_length, &Policy::max_length, &Policy::required,
                       &Policy::allowed, &Policy::forbidden, &Policy::runs);
    members<Strength, double, int, std::string_view, std::string_view, std::string_view, bool>(
        &Strength::bits, &Strength::score, &Strength::word, &Strength::reason, &Strength::advice,
        &Strength::common);
    members<Criterion, PasswordRule, std::string, bool, Requirement>(
        &Criterion::rule, &Criterion::label, &Criterion::listed, &Criterion::requirement);
    members<CheckResult, long long, Strength, std::optional<std::uint64_t>, std::vector<Mark>>(
        &CheckResult::length, &CheckResult::strength, &CheckResult::times_breached,
        &CheckResult::marks);
    members<GeneratorOptions, std::optional<int>, std::string, bool, std::optional<int>,
            std::optional<std::string>>(&GeneratorOptions::length, &GeneratorOptions::excluded,
                                        &GeneratorOptions::no_lookalikes, &GeneratorOptions::words,
                                        &GeneratorOptions::separator);
    members<Entropy, double, bool>(&Entropy::bits, &Entropy::exact);
    members<NamedPolicy, std::string, std::string, std::string>(
        &NamedPolicy::name, &NamedPolicy::rules, &NamedPolicy::forbidden);
    members<Site, std::string, std::string, bool>(&Site::domain, &Site::rules,
                                                  &Site::covers_subdomains);
    members<PatternGuess::Piece, Pattern, std::size_t>(&PatternGuess::Piece::pattern,
                                                       &PatternGuess::Piece::length);
    members<PatternGuess, double, std::vector<PatternGuess::Piece>>(&PatternGuess::bits,
                                                                    &PatternGuess::pieces);
    members<SettingsFile, Settings, std::map<std::string, std::string>, bool>(
        &SettingsFile::settings, &SettingsFile::spellings, &SettingsFile::damaged);
    members<SizeLimit, std::size_t, std::size_t>(&SizeLimit::text, &SizeLimit::line);
    members<ShortText, std::string, std::string>(&ShortText::text, &ShortText::notice);
}

namespace parlor::pig_latin {
BOOST_AUTO_TEST_CASE(the_translator_s_structs_of_1_0_keep_their_members_in_order) {
    members<Context, std::string, std::string>(&Context::last, &Context::last_but_one);
    members<Dialect, Suffix, bool, bool, KeptWords>(&Dialect::suffix, &Dialect::hyphenated,
                                                    &Dialect::qu_as_one, &Dialect::kept);
    members<Reading, std::string, std::string, double>(&Reading::word, &Reading::folded,
                                                       &Reading::rarity);
    members<Range, std::size_t, std::size_t>(&Range::begin, &Range::end);
    members<Found, Range, Obstacle>(&Found::range, &Found::obstacle);
    members<Character, char32_t, std::uint8_t, Kind, bool>(&Character::code, &Character::size,
                                                           &Character::kind, &Character::capital);
    members<FileJob::Progress, FileJob::State, int, std::string, std::string, std::string>(
        &FileJob::Progress::state, &FileJob::Progress::percent, &FileJob::Progress::preview,
        &FileJob::Progress::notice, &FileJob::Progress::error);
    members<RunCache::Entry, std::array<std::uint64_t, 2>, std::array<char, 31>, std::uint8_t>(
        &RunCache::Entry::key, &RunCache::Entry::translation, &RunCache::Entry::size);
    members<Options, Dialect, bool>(&Options::dialect, &Options::as_you_type);
    members<Passage, Range, Range, Obstacle, std::vector<std::string>, bool,
            std::optional<std::size_t>>(&Passage::source, &Passage::result, &Passage::obstacle,
                                        &Passage::readings, &Passage::doubtful, &Passage::picked);
    members<Tiers, int, int>(&Tiers::as_word, &Tiers::as_name);
    members<WordParts, std::string_view, std::string_view, std::string_view>(
        &WordParts::stays, &WordParts::moves, &WordParts::suffix);
}
} // namespace parlor::pig_latin
