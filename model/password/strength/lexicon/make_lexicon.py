"""Compiles the word lists into the lexicon that lexicon.h reads."""

import argparse
import gc
import hashlib
import math
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import automaton
import hunspell
from word_packs import key_of, read_pack, russian_keys

HERE = Path(__file__).parent
# In the order of parlor::Language.
LANGUAGES = ["en", "de", "fr", "es-es", "pt-br", "it", "nl-be", "pl", "ru", "cs", "fi", "id", "ja"]
# These packs give only their likelier words, since each word is also a chance to misread.
SMALLER_PACKS = ["cs", "fi", "id", "ja", "ar"]
NO_LANGUAGE = 15
IS_PASSWORD, IS_LISTED = 0x80, 0x40
IS_GRAMMAR, IS_REMOTE = 0x80, 0x40
# In the order of parlor::WordFamily, after none. A list belongs to one whose name is in its own.
FAMILIES = ["numbers", "days", "months", "colo"]
LONGEST_LIST, LONGEST_SMALLER_LIST = 60_000, 15_000
# The commonest words of any language are nearly all grammar.
GRAMMAR_WORDS = 60
LONGEST_RUSSIAN_FORM = 13
RUN_BITS = 12
LISTED_WORD_BITS = 16
DICTIONARY_WORD_BITS = 17
UMLAUTS_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Kind(IntEnum):
    """The values of parlor::PieceKind."""

    PASSWORD = 1
    WORD = 2
    NAME = 3
    EXAMPLE = 4
    SEQUENCE = 8
    WORD_SEQUENCE = 9


class Entry(NamedTuple):
    bits: float
    kind: Kind
    language: int = NO_LANGUAGE
    from_encyclopedia: bool = False


UNLISTED = Entry(math.inf, Kind.WORD)


def read_own_lists(name: str) -> Iterator[tuple[str, list[str]]]:
    """Each paragraph of one of our own files is a label, a colon and words."""
    for paragraph in (HERE / name).read_text(encoding="utf-8").split("\n\n"):
        if not paragraph.startswith("#"):
            label, _, words = paragraph.partition(":")
            yield label, words.split()


def ranked(words: list[str]) -> Iterator[tuple[str, float]]:
    """Each word with log2 of its place. An alphabetical list has no ranks, so all come last."""
    alphabetical = sum(a <= b for a, b in zip(words, words[1:])) > 0.9 * len(words)
    for rank, word in enumerate(words[:LONGEST_LIST], 1):
        yield word, math.log2(len(words) if alphabetical else rank)


def shortest_first(keys: Iterable[bytes]) -> dict[int, int]:
    """The bits for each length, to a guesser who has no ranks and tries short words first."""
    counts = sorted(Counter(map(len, keys)).items())
    totals = accumulate(count for _, count in counts)
    return {length: round(math.log2(total)) for (length, _), total in zip(counts, totals)}


def number_of(language: str) -> int:
    return LANGUAGES.index(language) if language in LANGUAGES else NO_LANGUAGE


class Lexicon:
    def __init__(self) -> None:
        self.entries: dict[bytes, Entry] = {}
        self.names: dict[bytes, float] = {}
        self.passwords: dict[bytes, float] = {}
        self.listed: set[bytes] = set()
        self.grammar: set[bytes] = set()
        self.remote: set[bytes] = set()
        self.first_name_lists: Counter[bytes] = Counter()
        self.encyclopedias: Counter[bytes] = Counter()
        self.families: dict[bytes, int] = {}

    def add(self, key: bytes, entry: Entry) -> None:
        if entry.kind == Kind.NAME:
            self.names[key] = min(entry.bits, self.names.get(key, math.inf))
        elif key not in self.entries or entry.bits < self.entries[key].bits:
            self.entries[key] = entry

    def add_list(self, name: str, words: list[str], language: str) -> None:
        kind = Kind.NAME if name.endswith("names") else Kind.WORD
        # English comes first, and speech before an encyclopedia.
        later = (language != "en") + (name == "wikipedia")
        for word, bits in ranked(words):
            entry = Entry(bits + later, kind, number_of(language), name == "wikipedia")
            self.add(key_of(word), entry)
            if language == "de":
                self.add(key_of(word.translate(UMLAUTS_SPELT_OUT)), entry)
        if name == "commonWords" and language != "en":
            self.grammar.update(map(key_of, words[:GRAMMAR_WORDS]))
        if name.lower().endswith("firstnames"):
            self.first_name_lists.update(set(map(key_of, words)))
        elif name == "wikipedia":
            self.encyclopedias.update(set(map(key_of, words)))

    def add_smaller_pack(self, lists: dict[str, list[str]], language: str) -> None:
        for name, words in sorted(lists.items()):
            # Japanese has hardly any words but its encyclopedia's.
            if name != "wordSequences" and (name != "wikipedia" or language == "ja"):
                self.add_list(name, words[:LONGEST_SMALLER_LIST], language)

    def add_dictionary(self, scowl: Path) -> None:
        """SCOWL's words up to the size of a desk dictionary."""
        for path in sorted(scowl.glob("*.[1-5][05]")):
            spelling, _, category = path.stem.partition("-")
            if spelling in ("english", "american", "british") and path.suffix <= ".50":
                entry = Entry(DICTIONARY_WORD_BITS, Kind.WORD,
                              number_of("en") if category == "words" else NO_LANGUAGE)
                for word in path.read_bytes().split():
                    if word.isalpha() and len(word) > 3:
                        self.add(word.lower(), entry)

    def add_runs(self, name: str, words: list[str]) -> None:
        """Every stretch of the list, either way, with and without spaces."""
        numbers = words[0].isdigit()
        entry = Entry(RUN_BITS, Kind.SEQUENCE if numbers else Kind.WORD_SEQUENCE)
        ring = name.startswith(("months", "days", "seasons"))
        spellings = {tuple(key_of(word.replace("-", " ")) for word in spelling)
                     for spelling in (words, [word.translate(UMLAUTS_SPELT_OUT) for word in words])}
        if name.startswith(("months", "days")):
            spellings |= {tuple(key[:3] for key in keys) for keys in spellings}
        for keys in spellings | {keys[::-1] for keys in spellings}:
            for start in range(len(keys)):
                rest = keys[start:] + (keys[:start] if ring else ())
                for count in range(4 if numbers else 2, len(rest) + 1):
                    self.add(b" ".join(rest[:count]), entry)
                    self.add(b"".join(rest[:count]).replace(b" ", b""), entry)
        for family, family_name in enumerate(FAMILIES, 1):
            if family_name in name.lower() and not numbers:
                cuts = (4, None) if family_name == "months" else (None,)
                self.families |= {key[:cut]: family
                                  for keys in spellings for key in keys for cut in cuts}

    def add_russian(self, dictionary: Path) -> None:
        words: list[str] = []
        names: list[str] = []
        forms: list[str] = []
        for word, others in hunspell.read_words(dictionary):
            if not word.isupper():
                (words if word.islower() else names).append(word)
                forms += [form for form in others if len(form) <= LONGEST_RUSSIAN_FORM]
        for kind, keys in ((Kind.WORD, words), (Kind.NAME, names), (Kind.WORD, forms)):
            unique = set(russian_keys(keys))
            entries = {length: Entry(bits, kind, LANGUAGES.index("ru"))
                       for length, bits in shortest_first(unique).items()}
            for key in unique:
                self.add(key, entries[len(key)])

    def value(self, key: bytes) -> bytes:
        """The lowest cost that any list gives, under the name that a person would give it."""
        top_password_bits, everyday_word_bits, rare_word_bits, abbreviation_bits = 6, 8, 13, 14
        as_password = self.passwords.get(key, math.inf)
        as_name = self.names.get(key, math.inf)
        bits, kind, language, from_encyclopedia = self.entries.get(key, UNLISTED)
        if (self.first_name_lists[key] >= 3 and bits > everyday_word_bits) or (
                as_name < bits and bits > rare_word_bits):
            kind = Kind.NAME
        elif as_password < top_password_bits or (
                as_password < math.inf and (bits == math.inf or not key.isalpha())):
            kind = Kind.PASSWORD
        # What several encyclopedias share is mostly places and brands, of no one language.
        shared = from_encyclopedia and self.encyclopedias[key] >= 3
        if kind != Kind.WORD or (shared and bits > rare_word_bits):
            language = NO_LANGUAGE
        family = self.families.get(key, 0)
        bits = min(bits, as_name, as_password, abbreviation_bits if family else math.inf)
        flags = IS_PASSWORD * (key in self.passwords) | IS_LISTED * (key in self.listed)
        usage = IS_GRAMMAR * (key in self.grammar) | IS_REMOTE * (key in self.remote)
        return bytes([round(2 * bits) | flags, kind << 4 | language, family | usage])

    def keys(self) -> set[bytes]:
        return {*self.entries, *self.names, *self.passwords, *self.families} - {b""}

    def packed(self) -> bytes:
        return automaton.pack({key: self.value(key) for key in self.keys()})


def compile_lexicon(packs: Path, russian: Path, passphrase_words: Path, scowl: Path) -> bytes:
    gc.disable()  # Looking for cycles among millions of entries is slow, and finds none.
    lexicon = Lexicon()
    for word, bits in ranked(read_pack(packs, "common")["passwords"]):
        lexicon.passwords.setdefault(key_of(word), bits)
    for language in LANGUAGES[:LANGUAGES.index("ru")]:
        lists = read_pack(packs, language)
        for name, words in lists.pop("wordSequences", {}).items():
            lexicon.add_runs(name, words)
        for name, words in sorted(lists.items()):
            lexicon.add_list(name, words, language)
    for name, words in read_own_lists("runs.txt"):
        lexicon.add_runs(name, words)
    for name, words in read_own_lists("favourites.txt"):
        for word in words:
            language = {"Russian": "ru", "English": "en"}.get(name.split()[0], "")
            entry = Entry(math.log2(len(words)) + 2, Kind[name.split()[-1].upper()],
                          number_of(language))
            for gap in ("", " "):
                lexicon.add(key_of(word.replace("_", gap)), entry)
            if "grammar" in name:
                lexicon.grammar.add(key_of(word))
    lexicon.listed = set(passphrase_words.read_bytes().split())
    for key in lexicon.listed:
        lexicon.add(key, Entry(LISTED_WORD_BITS, Kind.WORD, LANGUAGES.index("en")))
    lexicon.add_russian(russian)
    nearer = lexicon.keys()
    lexicon.add_dictionary(scowl)
    for language in SMALLER_PACKS:
        lexicon.add_smaller_pack(read_pack(packs, language), language)
    lexicon.remote = lexicon.keys() - nearer
    return lexicon.packed()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", type=Path, help="the folder that fetch_packs.py prints")
    parser.add_argument("russian", type=Path, help="Hunspell's ru_RU.dic")
    parser.add_argument("passphrase_words", type=Path, help="EFF's long list")
    parser.add_argument("scowl", type=Path, help="the folder of SCOWL's lists")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()

    # Compiling is slow and gives the same for every build, so the result is kept with the packs.
    inputs = [*sorted(HERE.glob("*.py")), *sorted(HERE.glob("[a-z]*.txt")), arguments.russian,
              arguments.russian.with_suffix(".aff"), arguments.passphrase_words,
              *sorted(arguments.scowl.glob("*.[1-5][05]"))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    kept = arguments.packs / f"lexicon-{digest[:16]}"
    if not kept.exists():
        unfinished = kept.with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(compile_lexicon(arguments.packs, arguments.russian,
                                               arguments.passphrase_words, arguments.scowl))
        unfinished.replace(kept)
    arguments.output.write_bytes(kept.read_bytes())


if __name__ == "__main__":
    main()
