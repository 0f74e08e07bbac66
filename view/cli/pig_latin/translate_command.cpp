#include "controller/pig_latin/words.h"
#include "model/files/atomic_file.h"
#include "model/files/paths.h"
#include "model/pig_latin/task.h"
#include "model/text/unicode.h"
#include "view/cli/console.h"
#include "view/cli/own_output.h"
#include "view/cli/subcommands.h"

#include <CLI/CLI.hpp>

#include <memory>

namespace parlor::cli {
namespace {

using namespace pig_latin;

struct TranslateOptions {
    std::vector<std::string> files;
    std::optional<std::string> output;
    std::optional<std::string> suffix;
    bool hyphen = false;
    bool qu = false;
    std::vector<std::string> keep;
    bool reverse = false;
    bool detect = false;
    std::optional<std::string> format;
};

Dialect dialect_of(const TranslateOptions& options) {
    Dialect dialect{suffix_spelled(options.suffix.value_or("way")).value(), options.hyphen,
                    options.qu};
    for (const std::string& list : options.keep) {
        dialect.kept.add(list);
    }
    return dialect;
}

Task task_for(const std::string& file, const TranslateOptions& options) {
    Task task{
        options.reverse ? Direction::to_english : Direction::to_pig_latin, dialect_of(options),
        options.format ? format_named(*options.format).value() : format_of(path_from_utf8(file))};
    if (options.detect) {
        task.detect = {.suffix = !options.suffix, .hyphens = !options.hyphen, .qu = !options.qu};
    }
    return task;
}

std::string options_for(const Dialect& dialect) {
    return "--suffix " + std::string(spelling(dialect.suffix)) +
           (dialect.hyphenated ? " --hyphen" : "") + (dialect.qu_as_one ? " --qu" : "");
}

std::string check_kept_word(const std::string& text) {
    KeptWords kept;
    kept.add(text);
    if (!is_valid_utf8(text)) {
        return "the word is not valid UTF-8";
    }
    return kept.words().empty() ? "\"" + text + "\" holds no word" : "";
}

InputFile open_input(const std::string& name) {
    return name == "-" ? InputFile::standard_input() : InputFile(path_from_utf8(name));
}

int translate(const TranslateOptions& options) {
    std::optional<AtomicFile> output;
    if (options.output && options.output != "-") {
        output.emplace(path_from_utf8(*options.output));
    }
    for (const std::string& name : options.files) {
        refuse_own_output(name, "; use -o to replace a file",
                          output ? &output->descriptor() : nullptr);
    }

    for (const std::string& name : options.files) {
        bool noticed = false;
        const Receiver receiver{
            .write =
                [&](std::string_view text) { output ? output->write(text) : write_output(text); },
            .progress =
                [&](std::uint64_t, std::uint64_t, bool assumed_windows_1252) {
                    if (assumed_windows_1252 && !std::exchange(noticed, true)) {
                        write_error("parlor-cli: " + error_words::windows_1252_notice(name) + "\n");
                    }
                }};
        const Dialect dialect = translate_file(task_for(name, options), open_input(name), receiver);
        if (options.detect) {
            write_error("parlor-cli: \"" + error_words::name_of_input(name) + "\" was read as " +
                        options_for(dialect) + "\n");
        }
    }
    if (output) {
        output->commit();
    }
    return 0;
}

} // namespace

Subcommand add_translate(CLI::App& app) {
    const auto options = std::make_shared<TranslateOptions>();
    options->files = {"-"};
    CLI::App* parser = app.add_subcommand("translate", "Translate text to Pig Latin, or back");
    parser->add_option("FILE", options->files, "Text files to read; none, or -, is standard input")
        ->type_name("");
    parser->add_option("-o,--output", options->output, "Save to this file, which may be an input")
        ->type_name("OUT");
    parser->add_option("--suffix", options->suffix, "What a word that starts with a vowel takes")
        ->check(CLI::IsMember({"way", "yay", "ay"}).description(""))
        ->type_name("way|yay|ay");
    parser->add_flag("--hyphen", options->hyphen, "Hyphenate: ig-pay, apple-way");
    parser->add_flag("--qu", options->qu, "Move qu as one: eenquay");
    parser->add_option("--keep", options->keep, "Leave this word alone; may be repeated")
        ->allow_extra_args(false)
        ->check(check_kept_word)
        ->type_name("WORD");
    CLI::Option* reverse =
        parser->add_flag("--reverse", options->reverse, "Translate from Pig Latin back to English");
    parser
        ->add_flag("--detect", options->detect, "Work out the dialect from the text, and say which")
        ->needs(reverse);
    parser
        ->add_option("--format", options->format,
                     "What to read the text as, whatever its extension")
        ->check(CLI::IsMember({"plain", "markdown", "html", "subtitles"}).description(""))
        ->type_name("plain|markdown|html|subtitles");
    return {parser, [options] { return translate(*options); }, pig_latin::words::of_error};
}

} // namespace parlor::cli
