"""Passwords of many kinds, made from texts that the lexicon does not use.

Each kind is split in two by a hash of its text. One half is for tuning the estimate, and the other
is only ever measured.
"""

import gettext
import importlib
import random
import re
import string
import subprocess
import sys
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

# The first three are in the lexicon.
LANGUAGES = ["cs", "fi", "id", "sv", "da", "nb", "tr", "hu", "ro", "hr", "vi", "et", "el", "uk"]
ENDINGS = ["1", "123", "!", "1!", "2020", "1987", "2024!", "12", "99", "123!"]
VISIBLE = string.ascii_letters + string.digits + string.punctuation
SCOWL = Path("/usr/share/dict/scowl")
EFF_WORDS = Path("/usr/lib/python3/dist-packages/xkcdpass/static/eff-long")


class Sample(NamedTuple):
    kind: str
    passwords: list[str]
    # The per cent that may be called Strong, or for a control the per cent that must be.
    target: float
    control: bool = False


class Sources:
    """`root` is where Debian's fortunes, wordnet-base, libgtk-3-common and python3-phonenumbers
    are unpacked."""

    def __init__(self, root: Path, held_out: bool) -> None:
        self.root = root
        self.held_out = held_out
        self.chance = random.Random(held_out)
        self.packages = subprocess.run(["apt-cache", "dumpavail"], capture_output=True, check=True,
                                       encoding="utf-8").stdout

    def half(self, texts: Iterable[str], most: int = 700) -> list[str]:
        ours = sorted({text for text in texts if zlib.crc32(text.encode()) % 2 == self.held_out})
        return self.chance.sample(ours, min(most, len(ours)))

    def run_together(self, text: str) -> str:
        words = re.findall(r"\w+", text.lower().replace("'", ""))
        return "".join(map(self.chance.choice([str.lower, str.capitalize]), words))

    def with_ending(self, text: str) -> str:
        body = text if self.chance.random() < 0.25 else self.run_together(text)
        return body + self.chance.choice(ENDINGS)

    def sayings(self) -> list[str]:
        files = [self.root / "usr/share/games/fortunes" / name
                 for name in ("wisdom", "platitudes", "people", "literature", "work")]
        texts = [" ".join(entry.partition("\t--")[0].split())
                 for file in files for entry in file.read_text(encoding="utf-8").split("\n%\n")]
        return self.half(text for text in texts if 4 <= len(text.split()) <= 12)

    def wordnet(self, pattern: str, *names: str) -> list[str]:
        texts = [(self.root / "usr/share/wordnet" / name).read_text() for name in names]
        return self.half(found.replace("_", " ") for text in texts
                         for found in re.findall(pattern, text, re.MULTILINE))

    def field(self, pattern: str) -> list[str]:
        return self.half(re.findall(pattern, self.packages, re.MULTILINE))

    def telephone_numbers(self) -> list[str]:
        sys.path.append(str(self.root / "usr/lib/python3/dist-packages"))
        library = importlib.import_module("phonenumbers")
        numbers = [library.example_number_for_type(region, use)
                   for region in library.SUPPORTED_REGIONS for use in (0, 1)]
        return self.half(library.format_number(number, style)
                         for number in numbers if number for style in (0, 1, 2))

    def phrases(self) -> list[str]:
        phrases = []
        for language in LANGUAGES:
            path = self.root / f"usr/share/locale/{language}/LC_MESSAGES/gtk30.mo"
            with path.open("rb") as file:
                texts = vars(gettext.GNUTranslations(file))["_catalog"].values()
            phrases += self.half((text for text in texts
                                  if re.fullmatch(r"[^\W\d_]+( [^\W\d_]+){1,3}", text)), 50)
        return phrases

    def drawn(self, choices: str | list[str], count: int, between: str = "") -> str:
        return between.join(self.chance.choices(choices, k=count))

    def as_apple_generates(self) -> str:
        letters = [self.chance.choice("aeiouy" if place % 3 == 1 else "bcdfghjkmnpqrstvwxz")
                   for place in range(18)]
        digit = self.chance.choice([5, 6, 11, 12, 17])
        capital = self.chance.choice([place for place in range(18) if place != digit])
        letters[digit], letters[capital] = self.drawn(string.digits, 1), letters[capital].upper()
        return "-".join("".join(letters[start:start + 6]) for start in (0, 6, 12))


def guessable(sources: Sources) -> list[Sample]:
    quotations = sources.half(Path(__file__).with_name("quotations.txt").read_text().splitlines())
    sentences = sources.wordnet(r'"([A-Za-z]+(?: [A-Za-z]+){3,5})"', "data.verb", "data.adj")
    idioms = sources.wordnet(r"^([a-z]+(?:_[a-z]+){2,}) ", "index.verb", "index.adv")
    names = sources.field(r"^Maintainer: (?!.*(?:Debian|Team|Maint))(\w+ \w+(?: \w+)?) <")
    return [
        Sample("A famous quotation", quotations, 6),
        Sample("The same without spaces", list(map(sources.run_together, quotations)), 10),
        Sample("A lesser saying of up to twelve words", sources.sayings(), 35),
        Sample("An idiom", idioms + list(map(sources.run_together, idioms)), 6),
        Sample("A sentence of four to six words", sentences, 15),
        Sample("The same without spaces", list(map(sources.run_together, sentences)), 15),
        Sample("A web address", sources.field(r"^Homepage: (\S+)"), 3),
        Sample("An e-mail address", sources.field(r"^Maintainer: .*<(\S+@\S+)>$"), 1),
        Sample("A telephone number", sources.telephone_numbers(), 1),
        Sample("A phrase in one of 14 other languages, with an ending",
               list(map(sources.with_ending, sources.phrases())), 15),
        Sample("A full name, with an ending", list(map(sources.with_ending, names)), 10)]


def controls(sources: Sources) -> list[Sample]:
    listed = EFF_WORDS.read_text().split()
    common = re.findall(r"^[a-z]+$", (SCOWL / "english-words.10").read_text(), re.MULTILINE)
    alphanumeric = string.ascii_letters + string.digits
    drawn, chance = sources.drawn, sources.chance
    makers: list[tuple[str, float, Callable[[], str]]] = [
        ("12 random characters", 95, lambda: drawn(VISIBLE, 12)),
        ("16 random characters", 99.8, lambda: drawn(VISIBLE, 16)),
        ("16 random small letters", 98, lambda: drawn(string.ascii_lowercase, 16)),
        ("As Apple generates", 99.5, sources.as_apple_generates),
        ("As Chrome generates", 99.5, lambda: drawn(re.sub("[lIoO01]", "", alphanumeric), 15)),
        ("A random token in a web address", 99.5,
         lambda: chance.choice(["https://example.org/s/", "example.org/?key="]) + drawn(
             chance.choice([alphanumeric, "0123456789abcdef"]), 16)),
        ("Five words of the EFF's list", 99, lambda: drawn(listed, 5, chance.choice(" -."))),
        ("Six words of the EFF's list", 99.8,
         lambda: drawn(listed, 6, chance.choice([" ", "-", ".", ""]))),
        ("Six random common words", 88, lambda: drawn(common, 6, chance.choice([" ", "-", ""]))),
        ("Five words of the EFF's list inside a sentence", 90,
         lambda: "the {} {} of my {} is a {} {}".format(*chance.choices(listed, k=5)))]
    return [Sample(kind, [make() for _ in range(20_000)], target, True)
            for kind, target, make in makers]
