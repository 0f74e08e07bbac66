#pragma once

#include "model/pig_latin/translation.h"
#include "model/text/line_ends.h"
#include "model/text/named_encoding.h"
#include "model/text/size_limit.h"

#include <filesystem>
#include <memory>

namespace parlor::pig_latin {

/// A text box grows slow beyond this, so a longer text goes straight to a file.
inline constexpr SizeLimit editable_size{.text = 100'000, .line = 10'000};

/// A text that has no file may be lost with no question, up to this many typed characters.
inline constexpr std::size_t most_lost_unasked = 80;

/// What typing changes.
struct Typescript {
    std::string text;
    /// How many of its characters were typed or pasted, at most.
    std::size_t typed = 0;
};

/// A file as Parlor left it.
struct SavedFile {
    std::filesystem::path path;
    std::filesystem::file_time_type written;
};

/// Where a text is kept outside the window.
struct Origin {
    /// The file that the text was opened from or last saved to. Empty if there is none.
    std::filesystem::path file;
    /// Swap has put a translation in place of the file's own text.
    bool swapped = false;
    LineEnds line_ends;
    FileEncoding encoding;
    /// The fingerprint of the text as it was last opened, saved or copied.
    std::optional<std::size_t> secured;
    std::optional<SavedFile> saved_translation;
};

/// The text in the window, with all that Clear, Open and Swap replace along with it.
struct Draft {
    Direction direction = Direction::to_pig_latin;
    Format format = Format::plain;
    Typescript source;
    /// Shared by every draft of one text, so that Undo cannot take back the fact of a save.
    std::shared_ptr<Origin> origin = std::make_shared<Origin>();
    Translation translation;
    /// How often the options had changed when the translation was made.
    int options_version = 0;
    /// The fingerprint of a source that Parlor wrote itself, whose dialect is therefore known.
    std::optional<std::size_t> own_work;

    [[nodiscard]] std::size_t fingerprint() const { return std::hash<std::string>()(source.text); }
    [[nodiscard]] bool is_blank() const;
    /// True after any edit to a file's text, or more than `most_lost_unasked` typed characters.
    [[nodiscard]] bool is_unsaved() const;
};

/// Empty if the file is too long to edit. The draft is not yet translated. Throws a FileError.
[[nodiscard]] std::optional<Draft> read_draft(const std::filesystem::path& file);

/// Saves the source with the line ends that it came with, and makes `file` its origin. Its own file
/// keeps its encoding, if that can hold the text; any other is UTF-8. Throws a FileError.
void save_draft(const Draft& draft, const std::filesystem::path& file);

/// Whether the draft's own file still holds what was last opened or saved, so that saving over it
/// would destroy nothing else.
[[nodiscard]] bool may_save_in_place(const Draft& draft);

} // namespace parlor::pig_latin
