"""Reads a Hunspell dictionary that uses suffixes alone, as the Russian one does."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path


def read_words(dictionary: Path) -> Iterator[tuple[str, list[str]]]:
    """Each headword, with its other forms."""
    rules = defaultdict(list)
    for line in dictionary.with_suffix(".aff").read_text(encoding="utf-8").splitlines():
        fields = ["" if field == "0" else field for field in line.split()]
        if len(fields) >= 5 and fields[0] == "SFX":
            rules[fields[1]].append((len(fields[2]), fields[3], re.compile(f"(?:{fields[4]})$")))

    @cache
    def changes(flag: str, tail: str) -> list[tuple[int, str]]:
        return [(cut, ending) for cut, ending, condition in rules[flag] if condition.search(tail)]

    longest_condition = 8
    for line in dictionary.read_text(encoding="utf-8").splitlines()[1:]:
        word, _, flags = line.partition("/")
        yield word, [word[:len(word) - cut] + ending for flag in flags
                     for cut, ending in changes(flag, word[-longest_condition:])]
