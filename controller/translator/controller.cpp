#include "controller/translator/controller.h"

#include "controller/translator/words.h"
#include "model/files/file_error.h"
#include "model/files/paths.h"
#include "model/text/unicode.h"

#include <fmt/ranges.h>

#include <utility>

namespace parlor::translator {
namespace {

using pig_latin::Document;
using pig_latin::FileJob;
using pig_latin::Options;
using pig_latin::Suffix;

FileRequest text_file(FileRequest::Kind kind, std::string title, std::filesystem::path name = {}) {
    return {kind, std::move(title), words::text_files, "*.txt;*.TXT;*.text;*.md", std::move(name)};
}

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
    try {
        action();
    } catch (const FileError& error) {
        services_.prompts.warn(words::warning_title, error.what());
    }
    const bool new_notice = std::exchange(notice_is_new_, false);
    const bool new_source = document_.version(Document::Side::source) != source;
    const bool new_result =
        document_.version(Document::Side::result) != result && document_.has_result();
    if (new_source && !new_notice) {
        notice_.clear();
    }
    show();
    if (new_source) {
        view_.focus_source();
    }
    const std::string news =
        in_turn({new_notice ? notice_ : "",
                 new_result ? beginning_of(document_.translation().result()) : ""},
                "\n");
    if (!news.empty()) {
        services_.prompts.announce(news);
    }
}

void Controller::perform(Command command) {
    switch (command) {
    case Command::open:
        if (const auto file = services_.prompts.choose_file(
                text_file(FileRequest::Kind::open, words::open_title))) {
            open(*file);
        }
        return;
    case Command::save:
        return save();
    case Command::cancel:
        return document_.cancel_job();
    case Command::translate:
        return translate();
    case Command::clear:
        document_.clear();
        return notify(document_.can_undo() ? words::cleared : "");
    case Command::undo:
        return document_.undo();
    case Command::copy:
        return notify(services_.clipboard.copy(document_.translation().result())
                          ? words::copied
                          : words::not_copied);
    case Command::swap:
        return document_.swap();
    case Command::next_marked_word:
        return view_.focus_word_in_result(document_.go_to_next_doubtful_word());
    case Command::next_reading: {
        const pig_latin::Passage& word = *document_.passage_at_caret();
        return pick_reading((word.picked.value_or(0) + 1) % word.readings.size());
    }
    case Command::as_you_type:
        return document_.change_options([](Options& options) { options.as_you_type ^= true; });
    case Command::suffix_way:
        return document_.change_options([](Options& now) { now.dialect.suffix = Suffix::way; });
    case Command::suffix_yay:
        return document_.change_options([](Options& now) { now.dialect.suffix = Suffix::yay; });
    case Command::suffix_ay:
        return document_.change_options([](Options& now) { now.dialect.suffix = Suffix::ay; });
    case Command::hyphenated:
        return document_.change_options([](Options& now) { now.dialect.hyphenated ^= true; });
    case Command::qu_as_one:
        return document_.change_options([](Options& now) { now.dialect.qu_as_one ^= true; });
    case Command::kept_words:
        return edit_kept_words();
    }
}

void Controller::edit_source(std::string text) {
    document_.edit(std::move(text));
    notice_.clear();
    show();
}

void Controller::pause_typing() {
    if (document_.options().as_you_type && !document_.percent_done() &&
        !document_.is_up_to_date()) {
        document_.translate();
        show();
    }
}

void Controller::move_caret(Document::Side side, std::size_t position) {
    document_.move_caret(side, position);
    show();
}

void Controller::pick_reading(std::size_t reading) {
    const pig_latin::Passage* word = document_.passage_at_caret();
    if (word != nullptr && reading < word->readings.size()) {
        const pig_latin::Range old = word->result;
        document_.pick(reading);
        view_.replace_in_result(old, word->readings[reading], word->doubtful);
    }
    show();
}

void Controller::translate() {
    document_.translate();
    notify(document_.is_blank() ? words::enter_text : "");
    if (document_.is_blank()) {
        view_.focus_source();
    }
}

void Controller::edit_kept_words() {
    namespace said = words::kept_words;
    const std::vector<std::string>& kept = document_.options().dialect.kept.words();
    const std::string limit = with_commas(pig_latin::most_kept_characters);
    TextRequest request{said::title, fmt::format(said::message, "limit"_a = limit), said::label,
                        kept.empty() ? "" : fmt::format("{} ", fmt::join(kept, " ")),
                        TextRequest::Box::lines};
    // With room for commas and repeats, which are not saved.
    request.longest = request.text.size() + 2 * pig_latin::most_kept_characters;
    request.too_long = fmt::format(said::not_pasted, "limit"_a = limit);
    for (auto answer = services_.prompts.ask_text(request);
         answer && !document_.keep_words(*answer); answer = services_.prompts.ask_text(request)) {
        services_.prompts.warn(said::title, fmt::format(said::too_many, "limit"_a = limit));
        request.text = std::move(*answer);
    }
}

void Controller::drop_files(const std::vector<std::filesystem::path>& files) {
    if (document_.percent_done()) {
        services_.prompts.warn(words::warning_title, words::still_translating);
    } else if (files.size() != 1) {
        services_.prompts.warn(words::warning_title, words::one_at_a_time);
    } else {
        act([&] { open(files.front()); });
    }
}

void Controller::open(const std::filesystem::path& file) {
    const std::optional<std::string> encoding_notice = document_.open(file);
    const std::string name = path_to_utf8(file.filename());
    if (!encoding_notice) {
        start_job(file, file);
    } else if (!encoding_notice->empty()) {
        notify(*encoding_notice);
    } else {
        notify(document_.has_result() ? fmt::format(words::opened, "file"_a = name)
                                      : fmt::format(words::no_text_in, "file"_a = name));
    }
}

void Controller::save() {
    if (const auto file = ask_where_to_save(words::save_title, document_.file())) {
        notice_.clear();
        document_.save(*file);
        notify(fmt::format(words::saved, "file"_a = path_to_utf8(file->filename())));
    }
}

void Controller::translate_long_text(std::string text) {
    if (!document_.percent_done()) {
        act([&] { start_job(std::move(text), {}); });
    }
}

void Controller::start_job(FileJob::Source source, const std::filesystem::path& origin) {
    notice_ = fmt::format(words::too_long, "text"_a = with_commas(Document::editable.text),
                          "line"_a = with_commas(Document::editable.line));
    show();
    if (const auto target = ask_where_to_save(words::too_long_title, origin)) {
        document_.start_job(std::move(source), *target);
        job_file_ = path_to_utf8(target->filename());
        notify(fmt::format(words::translating, "file"_a = job_file_));
    } else {
        notify(in_turn({notice_, words::no_file_chosen}));
    }
}

void Controller::check_progress() {
    using enum FileJob::State;
    if (!document_.percent_done()) {
        return;
    }
    const FileJob::Progress progress = document_.poll_job();
    act([&] {
        if (progress.state == saved) {
            notify(in_turn({fmt::format(words::saved, "file"_a = job_file_), progress.notice}));
        } else if (progress.state != running) {
            notify(progress.state == cancelled ? words::cancelled : words::nothing_saved);
        }
    });
    if (progress.state == failed) {
        services_.prompts.warn(words::warning_title, progress.error);
    }
}

std::optional<std::filesystem::path>
Controller::ask_where_to_save(const std::string& title, const std::filesystem::path& origin) {
    const bool back = document_.direction() == pig_latin::Direction::to_english;
    std::filesystem::path name = back ? words::english_file : words::pig_latin_file;
    if (!origin.empty()) {
        name = origin.parent_path() / (origin.stem().concat("-") += name);
    }
    return services_.prompts.choose_file(text_file(FileRequest::Kind::save, title, name));
}

void Controller::notify(std::string notice) {
    notice_ = std::move(notice);
    notice_is_new_ = true;
}

} // namespace parlor::translator
