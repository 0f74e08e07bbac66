#include "model/pig_latin/words/word_finder.h"

#include "model/pig_latin/words/characters.h"

namespace parlor::pig_latin {
namespace {

/// White space cuts a text into runs, dashes and ellipses cut a run into pieces, and hyphens,
/// commas and semicolons cut a piece into parts. A part, less the punctuation at its ends, may be a
/// word.
class WordFinder {
public:
    WordFinder(std::string_view text, const KeptWords& kept, std::vector<Found>& found)
        : text_(text), kept_(kept), found_(found) {}

    void read_text() {
        while (position_ < text_.size()) {
            if (const Character character = next(); character.kind == Kind::space) {
                position_ += character.size;
            } else {
                read_run();
            }
        }
    }

private:
    void read_run() {
        const std::size_t begin = position_;
        const std::size_t first = found_.size();
        while (next().kind != Kind::space) {
            read_piece();
            skip_dash_or_ellipsis();
        }
        const Range run{begin, position_};
        if (run.end - run.begin > longest_run) {
            leave_alone(first, {run, Obstacle::too_long});
        } else if (is_address(run.of(text_))) {
            leave_alone(first, {run, Obstacle::address});
        }
    }

    void read_piece() {
        const std::size_t first = found_.size();
        obstacle_ = Obstacle::none;
        while (read_part()) {
            position_ += next().size;
        }
        if (found_.size() == first) {
            return;
        }
        const Range piece{found_[first].range.begin, found_.back().range.end};
        if (obstacle_ != Obstacle::none) {
            leave_alone(first, {piece, obstacle_});
        } else if (found_.size() > first + 1 && kept_.contains(piece.of(text_))) {
            leave_alone(first, {piece, Obstacle::kept});
        }
    }

    /// True if another part of the same piece follows.
    bool read_part() {
        Range word;
        // Punctuation since the last letter: harmless unless the word goes on after it.
        Obstacle if_inner = Obstacle::none;
        Character character = next();
        for (; !ends_part(character); position_ += character.size, character = next()) {
            const bool begun = word.end != 0;
            if (!character.is_punctuation()) {
                note(if_inner);
                note(obstacle_in(character, begun && word.end == position_));
                word = {begun ? word.begin : position_, position_ + character.size};
            } else if (begun && character.kind != Kind::apostrophe) {
                if_inner =
                    character.kind == Kind::dot ? Obstacle::inner_dot : Obstacle::inner_punctuation;
            }
        }
        if (word.end != 0) {
            found_.push_back(
                {word, kept_.contains(word.of(text_)) ? Obstacle::kept : Obstacle::none});
        }
        return !ends_piece(character);
    }

    static Obstacle obstacle_in(Character character, bool follows_letter) {
        switch (character.kind) {
        case Kind::digit:
            return Obstacle::digit;
        case Kind::symbol:
            return Obstacle::symbol;
        case Kind::other_script:
            return Obstacle::other_script;
        case Kind::accent:
            return follows_letter ? Obstacle::none : Obstacle::stray_accent;
        default:
            return Obstacle::none;
        }
    }

    static bool is_address(std::string_view run) {
        for (std::size_t position = 0; position < run.size(); ++position) {
            if (run[position] == '@' ||
                (run[position] == ':' && run.substr(position).starts_with("://"))) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool ends_part(Character character) const {
        return character.kind == Kind::hyphen || character.kind == Kind::comma_or_semicolon ||
               ends_piece(character);
    }

    [[nodiscard]] bool ends_piece(Character character) const {
        if (character.kind == Kind::hyphen || character.kind == Kind::dot) {
            return character_at(text_, position_ + character.size).kind == character.kind;
        }
        return character.kind == Kind::space || character.kind == Kind::dash_or_ellipsis;
    }

    void skip_dash_or_ellipsis() {
        const Kind kind = next().kind;
        while (kind != Kind::space && next().kind == kind) {
            position_ += next().size;
        }
    }

    /// The first obstacle in a piece is the one that is reported.
    void note(Obstacle obstacle) {
        if (obstacle_ == Obstacle::none) {
            obstacle_ = obstacle;
        }
    }

    /// Puts `whole` in the place of everything found from the index `first` on.
    void leave_alone(std::size_t first, Found whole) {
        found_.resize(first);
        found_.push_back(whole);
    }

    [[nodiscard]] Character next() const { return character_at(text_, position_); }

    std::string_view text_;
    const KeptWords& kept_;
    std::vector<Found>& found_;
    std::size_t position_ = 0;
    Obstacle obstacle_ = Obstacle::none;
};

} // namespace

void find_words(std::string_view text, const KeptWords& kept, std::vector<Found>& found) {
    found.clear();
    WordFinder(text, kept, found).read_text();
}

} // namespace parlor::pig_latin
