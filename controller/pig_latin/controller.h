#pragma once

#include "controller/pig_latin/view.h"
#include "controller/pig_latin/words.h"
#include "controller/shell/services.h"

namespace parlor::pig_latin {

/// Turns what the user does into changes to the Document.
class Controller {
public:
    Controller(View& view, const Services& services)
        : view_(view), services_(services), document_(services.store) {}

    void show();
    void run(Command command);

    /// Asks first, if work would be lost.
    [[nodiscard]] bool may_close();

    void edit_source(History::Edit edit);
    void copy_selection(const std::string& text);
    void pause_typing();
    void move_caret(Document::Side side, std::size_t position);
    void pick_reading(std::size_t reading);
    void drop_files(const std::vector<std::filesystem::path>& files);
    /// Whether the box must not take this as its new text. If so, hand it to `translate_long_text`.
    [[nodiscard]] bool is_too_long(std::string_view text) const {
        return document_.is_too_long(text);
    }
    void translate_long_text(std::string text);
    void check_progress();

private:
    /// Runs `action`, reports any error, and then shows and speaks the outcome.
    void act(const std::function<void()>& action);
    void perform(Command command);
    void translate();
    void edit_kept_words();
    void open(const std::filesystem::path& file);
    void copy();
    void find();
    void find_next();
    /// To its own file, if it has one that is unchanged.
    void save(Document::Side side);
    void save_as(Document::Side side);
    void save_to(Document::Side side, const std::filesystem::path& file);
    void print();
    void start_job(FileJob::Source source, const std::filesystem::path& origin);
    void notify(std::string notice);

    View& view_;
    Services services_;
    Document document_;
    std::string notice_;
    bool notice_is_new_ = false;
    std::string sought_;
    PrintOptions print_options_{.title = words::print::usual_title};
    /// The names of the files that the job reads and writes.
    std::string job_source_;
    std::string job_file_;
};

} // namespace parlor::pig_latin
