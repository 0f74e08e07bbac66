#include "controller/pig_latin/closing.h"

#include "controller/pig_latin/file_requests.h"
#include "controller/pig_latin/words.h"
#include "model/files/paths.h"

namespace parlor::pig_latin {
namespace {

std::string question_about(const Draft& draft, const Document& document) {
    namespace said = words::closing;
    const Origin& origin = *draft.origin;
    if (origin.file.empty()) {
        return draft.origin == document.draft().origin ? said::typed_text : said::replaced_text;
    }
    return (origin.swapped ? said::edited_translation
                           : said::edited_file)("file"_a = path_to_utf8(origin.file.filename()));
}

bool save_or_warn(const Draft& draft, const std::filesystem::path& file, Prompts& prompts) {
    try {
        save_draft(draft, file);
        return true;
    } catch (const FileError& error) {
        prompts.warn(words::pig_latin, words::of_error(error));
        return false;
    }
}

/// Asks where, unless the text's own file can take it.
bool save_somewhere(const Draft& draft, Prompts& prompts) {
    if (may_save_in_place(draft) && save_or_warn(draft, draft.origin->file, prompts)) {
        return true;
    }
    const auto file = prompts.choose_file(request_to_save_source(draft));
    return file && save_or_warn(draft, *file, prompts);
}

} // namespace

bool save_or_discard_work(const Document& document, Prompts& prompts) {
    for (const Draft& draft : document.unsaved()) {
        const SaveAnswer answer =
            prompts.ask_to_save(words::closing::title, question_about(draft, document));
        if (answer == SaveAnswer::cancel ||
            (answer == SaveAnswer::save && !save_somewhere(draft, prompts))) {
            return false;
        }
    }
    return true;
}

} // namespace parlor::pig_latin
