#include "model/files/atomic_file.h"
#include "model/files/paths.h"
#include "model/pig_latin/stream_translator.h"
#include "model/text/text_reader.h"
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
    std::string suffix = "way";
    bool hyphen = false;
    bool qu = false;
    std::vector<std::string> keep;
    bool reverse = false;
};

Dialect dialect_of(const TranslateOptions& options) {
    Dialect dialect{suffix_spelled(options.suffix).value(), options.hyphen, options.qu};
    for (const std::string& words : options.keep) {
        dialect.kept.add(words);
    }
    return dialect;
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
    const Dialect dialect = dialect_of(options);
    const Direction direction = options.reverse ? Direction::to_english : Direction::to_pig_latin;
    std::optional<AtomicFile> output;
    if (options.output && options.output != "-") {
        output.emplace(path_from_utf8(*options.output));
    }
    for (const std::string& name : options.files) {
        refuse_own_output(name, "; use -o to replace a file",
                          output ? &output->descriptor() : nullptr);
    }

    for (const std::string& name : options.files) {
        TextReader reader(open_input(name));
        bool noticed = false;
        const auto read = [&] {
            const std::string_view block = reader.read();
            if (!noticed && !reader.notice().empty()) {
                noticed = true;
                write_error("parlor-cli: " + reader.notice() + "\n");
            }
            return block;
        };
        translate_stream(direction, dialect, read, [&](std::string_view text) {
            output ? output->write(text) : write_output(text);
        });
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
    parser->add_flag("--reverse", options->reverse, "Translate from Pig Latin back to English");
    return {parser, [options] { return translate(*options); }};
}

} // namespace parlor::cli
