#include "model/pig_latin/editing/draft.h"

#include "model/files/atomic_file.h"
#include "model/files/special_files.h"
#include "model/pig_latin/markup/document_file.h"
#include "model/pig_latin/markup/prose.h"
#include "model/pig_latin/words/characters.h"
#include "model/text/text_reader.h"

namespace parlor::pig_latin {
namespace {

bool is_surely_too_long(const InputFile& input) {
    constexpr std::size_t most_bytes_in_a_character = 4;
    return input.size() > most_bytes_in_a_character * (editable_size.text + 1);
}

/// A web page must say that it is now UTF-8.
std::string source_in_utf8(const Draft& draft) {
    const std::string& text = draft.source.text;
    if (draft.format != Format::html) {
        return text;
    }
    try {
        std::string page;
        Prose(text, draft.format).append_between_words(page, {0, text.size()});
        return page;
    } catch (const MarkupError&) {
        return text; // A page that cannot be translated must still be saved.
    }
}

} // namespace

bool Draft::is_blank() const {
    std::string_view rest = source.text;
    while (!rest.empty() && character_at(rest, 0).kind == Kind::space) {
        rest.remove_prefix(character_at(rest, 0).size);
    }
    return rest.empty();
}

bool Draft::is_unsaved() const {
    const bool matters = !origin->file.empty() || (source.typed > most_lost_unasked && !is_blank());
    return matters && origin->secured != fingerprint();
}

std::optional<Draft> read_draft(const std::filesystem::path& file) {
    refuse_pipe_or_device(FileAction::read, file);
    Draft draft{.format = format_of(file)};
    InputFile input(file);
    if (is_surely_too_long(input) &&
        (draft.format == Format::plain || input.size() <= largest_document)) {
        if (draft.format == Format::plain) {
            // Refuses a file that is not text, before the user is asked where to save.
            std::ignore = TextReader(std::move(input)).read();
        }
        return std::nullopt;
    }
    const DocumentText content = read_document(std::move(input), draft.format);
    if (!editable_size.allows(content.text)) {
        return std::nullopt;
    }
    *draft.origin = {.file = file, .encoding = content.encoding};
    draft.source.text = draft.origin->line_ends.take_from(content.text);
    draft.origin->secured = draft.fingerprint();
    return draft;
}

void save_draft(const Draft& draft, const std::filesystem::path& file) {
    refuse_pipe(FileAction::save, file);
    Origin& origin = *draft.origin;
    std::error_code missing;
    const std::optional<std::string> encoded =
        equivalent(file, origin.file, missing)
            ? encode_as(origin.encoding, origin.line_ends.restore_to(draft.source.text))
            : std::nullopt;
    save_atomically(file, encoded ? *encoded : origin.line_ends.restore_to(source_in_utf8(draft)));
    origin = {.file = file,
              .line_ends = origin.line_ends,
              .encoding = encoded ? origin.encoding : FileEncoding(),
              .secured = draft.fingerprint(),
              .saved_translation = origin.saved_translation};
}

bool may_save_in_place(const Draft& draft) {
    if (draft.origin->file.empty() || draft.origin->swapped) {
        return false;
    }
    try {
        const std::optional<Draft> on_disk = read_draft(draft.origin->file);
        return on_disk && on_disk->fingerprint() == draft.origin->secured;
    } catch (const FileError&) {
        return false;
    }
}

} // namespace parlor::pig_latin
