#pragma once

#include "controller/shell/clipboard.h"
#include "controller/translator/translator_view.h"
#include "model/pig_latin/file_job.h"
#include "model/pig_latin/options.h"
#include "model/pig_latin/translation.h"
#include "model/storage/store.h"
#include "model/text/line_ends.h"
#include "model/text/short_text.h"

#include <memory>

namespace parlor {

class TranslatorController {
public:
    /// A text box grows slow beyond this, so a longer text goes straight to a file.
    static constexpr SizeLimit editable{.text = 100'000, .line = 10'000};

    enum class Box { source, result };

    TranslatorController(TranslatorView& view, Store& store, Clipboard& clipboard);

    /// Call it once the view can show things.
    void start();
    void run(TranslatorCommand command);

    void source_edited(std::string text);
    void typing_paused();
    void caret_moved(Box box, std::size_t position);
    void reading_picked(std::size_t reading);
    void files_dropped(const std::vector<std::filesystem::path>& files);

    /// Whether the box must not take this as its new text. If so, hand it to `translate_long_text`.
    [[nodiscard]] bool is_too_long(std::string_view text) const;
    void translate_long_text(std::string text);
    void check_progress();

private:
    /// What is in the two boxes; Undo brings back an earlier one.
    struct Document {
        pig_latin::Direction direction = pig_latin::Direction::to_pig_latin;
        std::string source;
        pig_latin::Translation translation;
        /// Where the source came from, if it was opened.
        std::filesystem::path file;
        LineEnds line_ends;
    };

    void perform(TranslatorCommand command);
    void translate();
    void clear();
    void undo();
    void swap();
    void copy();
    void go_to_next_marked_word();
    void pick(std::size_t reading);
    void edit_kept_words();
    void change_options(const std::function<void(pig_latin::Options&)>& change);

    void open(const std::filesystem::path& file);
    void save();
    void start_job(pig_latin::FileJob::Source source, const std::filesystem::path& origin);
    [[nodiscard]] std::filesystem::path suggest_name(const std::filesystem::path& origin) const;

    void replace_document(Document document);
    void update_translation();
    void show_result();
    void show();
    [[nodiscard]] TranslatorScreen screen() const;
    [[nodiscard]] std::optional<std::size_t> passage_at_caret() const;
    [[nodiscard]] bool shows_translation() const;

    TranslatorView& view_;
    Store& store_;
    Clipboard& clipboard_;
    pig_latin::Options options_;

    Document document_;
    std::optional<Document> replaced_;
    Box caret_box_ = Box::source;
    std::size_t caret_ = 0;
    std::string message_;

    std::unique_ptr<pig_latin::FileJob> job_;
    std::filesystem::path job_target_;
    int percent_done_ = 0;
    /// Stands in the result box in place of the document's translation.
    std::optional<std::string> preview_;
};

} // namespace parlor
