#pragma once

#include "controller/translator/translator_command.h"
#include "model/pig_latin/word_finder.h"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace parlor {

/// All that the translator's window shows but the text in its two boxes, which may be long.
struct TranslatorScreen {
    std::string source_label;
    std::string result_label;
    /// News of the last action.
    std::string message;
    /// Of the word at the caret, for the status bar.
    std::string explanation;

    bool offers_readings = false;
    std::vector<std::string> readings;
    std::size_t chosen_reading = 0;

    /// Set while a long text is translated; the view then calls `check_progress` now and then.
    std::optional<int> percent_done;

    std::map<TranslatorCommand, bool> enabled;
    std::map<TranslatorCommand, bool> checked;
};

/// What the translator's controller needs of a window. Positions count bytes of UTF-8.
class TranslatorView {
public:
    virtual ~TranslatorView() = default;

    virtual void show(const TranslatorScreen& screen) = 0;
    virtual void show_source(const std::string& text) = 0;
    virtual void show_result(const std::string& text,
                             const std::vector<pig_latin::Range>& marks) = 0;
    /// Replaces one word of the result and selects it, without moving the focus.
    virtual void replace_in_result(pig_latin::Range word, const std::string& text, bool marked) = 0;
    virtual void focus_source() = 0;
    virtual void focus_word_in_result(pig_latin::Range word) = 0;
    virtual void warn(const std::string& text) = 0;

    // Each is empty if the user cancels.
    virtual std::optional<std::filesystem::path> ask_file_to_open() = 0;
    virtual std::optional<std::filesystem::path>
    ask_file_to_save(const std::string& title, const std::filesystem::path& suggestion) = 0;
    virtual std::optional<std::string> ask_kept_words(const std::string& words) = 0;
};

} // namespace parlor
