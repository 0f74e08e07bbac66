#include "controller/pig_latin/controller.h"

#include "controller/pig_latin/closing.h"
#include "controller/pig_latin/file_requests.h"
#include "controller/pig_latin/words.h"
#include "controller/shell/words.h"
#include "model/files/paths.h"
#include "model/text/unicode.h"

#include <fmt/ranges.h>

#include <utility>

namespace parlor::pig_latin {
namespace {

/// As much as is worth speaking, in whole words.
std::string beginning_of(std::string_view text) {
    constexpr std::size_t longest = 300;
    if (text.size() <= longest) {
        return std::string(text);
    }
    std::size_t end = std::min(text.find_last_of(" \n", longest), longest);
    while (is_continuation_byte(text[end])) {
        --end;
    }
    return std::string(text.substr(0, end)) + "…";
}

std::string advice_on(const Translation& translation) {
    return translation.is_pig_latin_twice()    ? words::pig_latin_already()
           : translation.was_english_already() ? words::english_already()
                                               : "";
}

} // namespace

void Controller::show() {
    view_.show(state_of(document_, notice_));
}

void Controller::run(Command command) {
    if (state_of(document_, notice_).commands.allows(command)) {
        act([&] { perform(command); });
    }
}

void Controller::act(const std::function<void()>& action) {
    const int source = document_.version(Document::Side::source);
    const int result = document_.version(Document::Side::result);
    const Dialect dialect = document_.dialect();
    try {
        action();
    } catch (const FileError& error) {
        services_.prompts.warn(words::pig_latin, words::of_error(error));
    } catch (const MarkupError& error) {
        notify(words::of_error(error));
    } catch (const std::bad_alloc& error) {
        services_.prompts.warn(words::pig_latin, words::of_error(error));
    }
    const bool new_notice = std::exchange(notice_is_new_, false);
    const bool new_source = document_.version(Document::Side::source) != source;
    const bool new_result =
        document_.version(Document::Side::result) != result && document_.has_result();
    const bool new_dialect =
        new_result && document_.dialect().lenient && !has_same_rules(document_.dialect(), dialect);
    if (new_source && !new_notice) {
        notice_.clear();
    }
    show();
    if (new_source) {
        view_.focus_source();
    }
    const std::string news = in_turn(
        {new_notice ? notice_ : "",
         new_dialect ? words::dialect::detected("rules"_a = words::of(document_.dialect())) : "",
         new_result ? beginning_of(document_.translation().result()) : ""},
        "\n");
    if (!news.empty()) {
        services_.prompts.announce(news);
    }
}

void Controller::perform(Command command) {
    switch (command) {
    case Command::open:
        if (const auto file = services_.prompts.choose_file(request_to_open())) {
            open(*file);
        }
        return;
    case Command::save:
        return save(Document::Side::result);
    case Command::save_as:
        return save_as(Document::Side::result);
    case Command::save_source_as:
        return save_as(Document::Side::source);
    case Command::save_source:
        return save(Document::Side::source);
    case Command::print:
        return print();
    case Command::cancel:
        return document_.cancel_job();
    case Command::translate:
        return translate();
    case Command::clear:
        notify(document_.source().empty() && !document_.has_result() ? "" : words::cleared());
        return document_.clear();
    case Command::undo:
        return document_.undo();
    case Command::redo:
        return document_.redo();
    case Command::cut_selection:
        return view_.act_in_box(document_.caret_side(), BoxAction::cut);
    case Command::copy_selection:
        return view_.act_in_box(document_.caret_side(), BoxAction::copy);
    case Command::paste:
        return view_.act_in_box(Document::Side::source, BoxAction::paste);
    case Command::select_all:
        return view_.act_in_box(document_.caret_side(), BoxAction::select_all);
    case Command::find:
        return find();
    case Command::find_next:
        return sought_.empty() ? find() : find_next();
    case Command::copy:
        return copy();
    case Command::swap:
        return document_.swap();
    case Command::next_marked_word:
        return view_.focus_text(Document::Side::result, document_.go_to_next_doubtful_word());
    case Command::next_reading: {
        const Passage& word = *document_.passage_at_caret();
        return pick_reading((word.picked.value_or(0) + 1) % word.readings.size());
    }
    case Command::as_you_type:
        return document_.change_options([](Options& options) { options.as_you_type ^= true; });
    case Command::suffix_way:
        return document_.change_dialect([](Dialect& dialect) { dialect.suffix = Suffix::way; });
    case Command::suffix_yay:
        return document_.change_dialect([](Dialect& dialect) { dialect.suffix = Suffix::yay; });
    case Command::suffix_ay:
        return document_.change_dialect([](Dialect& dialect) { dialect.suffix = Suffix::ay; });
    case Command::hyphenated:
        return document_.change_dialect([](Dialect& dialect) { dialect.hyphenated ^= true; });
    case Command::qu_as_one:
        return document_.change_dialect([](Dialect& dialect) { dialect.qu_as_one ^= true; });
    case Command::detect:
        return document_.toggle_detection();
    case Command::as_plain:
        return document_.set_format(Format::plain);
    case Command::as_markdown:
        return document_.set_format(Format::markdown);
    case Command::as_html:
        return document_.set_format(Format::html);
    case Command::as_subtitles:
        return document_.set_format(Format::subtitles);
    case Command::zoom_in:
        return document_.zoom_by(1);
    case Command::zoom_out:
        return document_.zoom_by(-1);
    case Command::normal_size:
        return document_.set_zoom(Options().zoom);
    case Command::kept_words:
        return edit_kept_words();
    }
}

bool Controller::may_close() {
    namespace said = words::closing;
    if (document_.percent_done() &&
        !services_.prompts.confirm(
            {said::job_title, said::job("file"_a = job_file_), said::stop})) {
        return false;
    }
    return save_or_discard_work(document_, services_.prompts);
}

void Controller::copy_selection(const std::string& text) {
    if (text.empty()) {
        return;
    }
    if (!services_.clipboard.copy(text)) {
        act([&] { notify(shell_words::not_copied); });
    } else if (text == document_.source() ||
               (document_.is_up_to_date() && text == document_.translation().result())) {
        document_.note_secured();
    }
}

void Controller::edit_source(History::Edit edit) {
    document_.edit(std::move(edit));
    notice_.clear();
    show();
}

void Controller::pause_typing() {
    if (document_.options().as_you_type && !document_.percent_done() &&
        !document_.is_up_to_date()) {
        try {
            document_.translate();
            notice_ = advice_on(document_.translation());
        } catch (const MarkupError& error) {
            notice_ = words::of_error(error);
        }
        show();
    }
}

void Controller::move_caret(Document::Side side, std::size_t position) {
    document_.move_caret(side, position);
    show();
}

void Controller::pick_reading(std::size_t reading) {
    const Passage* word = document_.passage_at_caret();
    if (word != nullptr && reading < word->readings.size()) {
        const Range old = word->result;
        const int version = document_.version(Document::Side::result);
        document_.pick(reading);
        if (document_.version(Document::Side::result) == version) {
            view_.replace_in_result(old,
                                    std::string(word->result.of(document_.translation().result())),
                                    word->doubtful);
        } else {
            show();
            view_.focus_text(Document::Side::result, word->result);
        }
    }
    show();
}

void Controller::translate() {
    document_.translate();
    notify(document_.is_blank() ? words::enter_text() : advice_on(document_.translation()));
    if (document_.is_blank()) {
        view_.focus_source();
    }
}

void Controller::edit_kept_words() {
    namespace said = words::kept_words;
    const std::vector<std::string>& kept = document_.options().dialect.kept.words();
    constexpr auto limit = static_cast<long long>(most_kept_characters);
    TextRequest request{said::title, in_turn({said::message(), said::limit(limit)}), said::label,
                        kept.empty() ? "" : fmt::format("{} ", fmt::join(kept, " ")),
                        TextRequest::Box::lines};
    // With room for commas and repeats, which are not saved.
    request.longest = request.text.size() + 2 * most_kept_characters;
    request.too_long = said::not_pasted(limit);
    for (auto answer = services_.prompts.ask_text(request);
         answer && !document_.keep_words(*answer); answer = services_.prompts.ask_text(request)) {
        services_.prompts.warn(said::title, said::too_many(limit));
        request.text = std::move(*answer);
    }
}

void Controller::drop_files(const std::vector<std::filesystem::path>& files) {
    if (document_.percent_done()) {
        services_.prompts.warn(words::pig_latin, words::still_translating);
    } else if (files.size() != 1) {
        services_.prompts.warn(words::pig_latin, shell_words::one_at_a_time);
    } else {
        act([&] { open(files.front()); });
    }
}

void Controller::open(const std::filesystem::path& file) {
    const std::optional<FileEncoding> encoding = document_.open(file);
    const std::string name = path_to_utf8(file.filename());
    if (!encoding) {
        start_job(file, file);
    } else if (encoding->assumed) {
        notify(error_words::windows_1252_notice(name));
    } else {
        notify(document_.has_result()
                   ? in_turn({words::opened("file"_a = name), advice_on(document_.translation())})
                   : words::no_text_in("file"_a = name));
    }
}

void Controller::copy() {
    document_.refresh();
    if (services_.clipboard.copy(document_.translation().result())) {
        document_.note_secured();
        notify(words::copied);
    } else {
        notify(shell_words::not_copied);
    }
}

void Controller::find() {
    namespace said = words::finding;
    constexpr std::size_t longest = 200;
    const auto answer = services_.prompts.ask_text(
        {said::title, said::message, said::label, sought_, TextRequest::Box::line, longest});
    if (answer && !answer->empty()) {
        sought_ = *answer;
        find_next();
    }
}

void Controller::find_next() {
    const std::optional<Document::Match> match = document_.find(sought_);
    notify(match ? "" : words::finding::nowhere("text"_a = sought_));
    if (match) {
        view_.focus_text(match->side, match->place);
    }
}

void Controller::save(Document::Side side) {
    const std::optional<std::filesystem::path> file = document_.own_file_of(side);
    file ? save_to(side, *file) : save_as(side);
}

void Controller::save_to(Document::Side side, const std::filesystem::path& file) {
    notice_.clear();
    document_.save(side, file);
    notify(words::saved("file"_a = path_to_utf8(file.filename())));
}

void Controller::save_as(Document::Side side) {
    const FileRequest request =
        side == Document::Side::source
            ? request_to_save_source(document_.draft())
            : request_to_save_result(words::save_title, document_.file(), document_.direction(),
                                     document_.format());
    if (const auto file = services_.prompts.choose_file(request)) {
        save_to(side, *file);
    }
}

void Controller::print() {
    document_.refresh();
    show();
    const std::vector<Page> pages = view_.preview_print(document_.translation(), print_options_);
    const Printed printed = pages.empty() ? Printed::cancelled : view_.print(pages);
    if (printed == Printed::sent) {
        notify(words::printed);
    } else if (printed == Printed::failed) {
        services_.prompts.warn(words::pig_latin, words::not_printed);
    }
}

void Controller::translate_long_text(std::string text) {
    if (!document_.percent_done()) {
        act([&] { start_job(std::move(text), {}); });
    }
}

void Controller::start_job(FileJob::Source source, const std::filesystem::path& origin) {
    notice_ = words::too_long(editable_size.text, "line"_a = grouped(editable_size.line));
    show();
    if (const auto target = services_.prompts.choose_file(
            request_to_save_result(words::too_long_title, origin, document_.direction(),
                                   origin.empty() ? document_.format() : Format::plain))) {
        document_.start_job(std::move(source), *target);
        job_source_ = path_to_utf8(origin.filename());
        job_file_ = path_to_utf8(target->filename());
        notify(words::translating("file"_a = job_file_));
    } else {
        notify(in_turn({notice_, words::no_file_chosen()}));
    }
}

void Controller::check_progress() {
    using enum Job::State;
    if (!document_.percent_done()) {
        return;
    }
    const FileJob::Progress progress = document_.poll_job();
    act([&] {
        if (progress.state == done) {
            notify(in_turn(
                {words::saved("file"_a = job_file_),
                 progress.detected
                     ? words::dialect::detected("rules"_a = words::of(*progress.detected))
                     : "",
                 progress.assumed_windows_1252 ? error_words::windows_1252_notice(job_source_)
                                               : ""}));
        } else if (progress.state != running) {
            notify(progress.state == cancelled ? words::cancelled : words::nothing_saved);
        }
    });
    if (progress.state == failed) {
        services_.prompts.warn(words::pig_latin,
                               error_words::of_thrown(progress.error, words::of_error));
    }
}

void Controller::notify(std::string notice) {
    notice_ = std::move(notice);
    notice_is_new_ = true;
}

} // namespace parlor::pig_latin
