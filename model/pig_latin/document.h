#pragma once

#include "model/pig_latin/editing/file_job.h"
#include "model/pig_latin/editing/history.h"
#include "model/pig_latin/editing/options.h"
#include "model/storage/store.h"

#include <memory>

namespace parlor::pig_latin {

/// The translator's session: a text, its translation, the options, and the ways to and from files.
/// Positions count bytes. A file that fails throws a FileError, and changes nothing. What
/// translates throws a MarkupError if the text is past its format's limits.
class Document {
public:
    enum class Side { source, result };

    struct Match {
        Side side;
        Range place;
    };

    explicit Document(Store& store) : store_(store), options_(read_options(store.read())) {}

    /// Whether a paste must not make this the source. Typing is never refused.
    [[nodiscard]] bool is_too_long(std::string_view source) const;
    void edit(History::Edit edit);
    void translate();
    /// Translates, unless the result is that of the source as it is.
    void refresh();
    void clear() { replace({.direction = draft_.direction}); }
    /// Changes direction, and makes the translation the source. A source that is not yet
    /// translated, or is Pig Latin already, stays: the user typed it under the wrong language.
    void swap(); // NOLINT(bugprone-exception-escape): it is no std::swap
    /// These step through edits, `clear`, `swap` and `open`, and put the caret back.
    void undo() { step(&History::undo); }
    void redo();
    /// Notes that the source or its translation was copied. That is enough for a typed text, but
    /// does not save an edit to a file.
    void note_secured();

    void change_options(const std::function<void(Options&)>& change);
    /// Replaces the words to leave alone. False, with nothing changed, if they are over the limit.
    [[nodiscard]] bool keep_words(std::string_view list);
    /// On the way back to English this overrules the dialect that was worked out, and is not saved.
    void change_dialect(const std::function<void(Dialect&)>& change);
    void toggle_detection();
    void set_format(Format format);
    /// Goes up or down `zoom_steps`.
    void zoom_by(int steps);
    void set_zoom(int percent);

    void move_caret(Side side, std::size_t position);
    /// After the last one comes the first. There must be a doubtful word.
    Range go_to_next_doubtful_word();
    /// Goes to the next place that holds the text: after the caret, from the top of its box, or in
    /// the other box.
    std::optional<Match> find(std::string_view wanted);
    /// Gives the word at the caret another of its readings.
    void pick(std::size_t reading);

    /// Returns how it was encoded. Empty, with nothing changed, if the file is too long to edit.
    [[nodiscard]] std::optional<FileEncoding> open(const std::filesystem::path& file);
    /// A result that is out of date is made afresh.
    void save(Side side, const std::filesystem::path& file);
    /// The file that this side was last saved to or opened from, if nothing else has changed it
    /// since.
    [[nodiscard]] std::optional<std::filesystem::path> own_file_of(Side side) const;
    /// Translates a long text into `target`, in the background.
    void start_job(FileJob::Source source, const std::filesystem::path& target);
    void cancel_job() { job_->cancel(); }
    /// Updates `percent_done` and `preview`, and destroys the job once it has ended.
    FileJob::Progress poll_job();

    [[nodiscard]] Direction direction() const { return draft_.direction; }
    [[nodiscard]] const std::string& source() const { return draft_.source.text; }
    [[nodiscard]] Format format() const { return draft_.format; }
    /// The one in use: chosen, or worked out from the text.
    [[nodiscard]] Dialect dialect() const;
    /// Whether the way back to English works out the dialect.
    [[nodiscard]] bool detects() const { return !overruled_; }
    [[nodiscard]] const Translation& translation() const { return draft_.translation; }
    /// Where the source was opened from or last saved to. Empty if it has no file.
    [[nodiscard]] const std::filesystem::path& file() const { return draft_.origin->file; }
    [[nodiscard]] const Draft& draft() const { return draft_; }
    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] bool is_blank() const { return draft_.is_blank(); }
    /// Whether the result is what translating would give now.
    [[nodiscard]] bool is_up_to_date() const;
    [[nodiscard]] bool has_result() const { return !preview_ && !translation().result().empty(); }
    [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }
    /// What closing would lose, for `save_draft`: the source if it is unsaved, and then each
    /// unsaved text that `clear`, `swap` or `open` replaced, even if Undo no longer reaches it.
    [[nodiscard]] std::vector<Draft> unsaved() const;
    [[nodiscard]] bool has_work_to_lose() const { return !unsaved().empty(); }
    [[nodiscard]] Side caret_side() const { return caret_side_; }
    /// The last place that the caret had in the source.
    [[nodiscard]] std::size_t source_caret() const { return source_caret_; }
    /// Null unless the caret is in a word that the translation knows.
    [[nodiscard]] const Passage* passage_at_caret() const;
    [[nodiscard]] std::optional<WordFacts> word_at_caret() const;
    /// That word, or else one that ends just before the caret.
    [[nodiscard]] std::optional<WordFacts> word_near_caret() const;
    /// Set while there is a job.
    [[nodiscard]] std::optional<int> percent_done() const { return percent_done_; }
    /// How a job's translation begins. It stands in place of the result.
    [[nodiscard]] const std::optional<std::string>& preview() const { return preview_; }
    /// Rises when that side is replaced as a whole, which typing and picking do not do.
    [[nodiscard]] int version(Side side) const {
        return side == Side::source ? sources_ : results_;
    }

private:
    [[nodiscard]] Task task_for(const Draft& draft) const;
    [[nodiscard]] Translation translation_of(const Draft& draft) const;
    void translate_if_shown();
    void save_options(const std::function<void(Options&)>& change);
    void replace(Draft draft);
    void set_aside(Draft replaced);
    void step(std::size_t (History::*take)(Draft&));
    void set_preview(std::optional<std::string> preview);
    [[nodiscard]] std::optional<std::size_t> index_at_caret() const;

    Store& store_;
    Options options_;
    Draft draft_;
    History history_;
    /// Unsaved texts that are no longer in the window, latest last.
    std::vector<Draft> set_aside_;
    std::optional<Dialect> overruled_;
    Side caret_side_ = Side::source;
    std::size_t caret_ = 0;
    std::size_t source_caret_ = 0;
    std::optional<Match> match_;
    int options_version_ = 0;
    int sources_ = 0;
    int results_ = 0;
    std::unique_ptr<FileJob> job_;
    std::optional<int> percent_done_;
    std::optional<std::string> preview_;
};

} // namespace parlor::pig_latin
