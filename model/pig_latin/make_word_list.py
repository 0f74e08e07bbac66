"""Merges SCOWL's lists into the sorted file that word_list.cpp searches.

Usage: make_word_list.py SCOWL-FOLDER OUTPUT

A line is a folded word, a space, and two digits: its tier as an ordinary word, then its tier as a
name or abbreviation. A tier is SCOWL's size over ten, rounded up; 0 means "not listed".
A line such as "-nts 1234" says how many words in a million end with just those consonants.
"""

import re
import sys
import unicodedata
from collections import Counter
from pathlib import Path

SPELLINGS = ("english", "american", "british", "variant_1", "special")
RAREST_SIZE = 70


def read_words(path: Path) -> list[str]:
    content = path.read_bytes()
    try:
        return content.decode("utf-8").split()
    except UnicodeDecodeError:  # Debian converts the lists, but SCOWL itself ships Latin-1.
        return content.decode("latin-1").split()


def ending_lines(words: list[bytes]) -> list[bytes]:
    matches = (re.search(b"[aeiouy]([^aeiouy]*)$", word) for word in words)
    endings = Counter(match[1] for match in matches if match)
    return [b"-%s %d\n" % (key, count * 10**6 // len(words)) for key, count in endings.items()]


def main(folder: Path, output: Path) -> None:
    tiers: dict[bytes, list[int]] = {}
    for spelling in SPELLINGS:
        for path in folder.glob(f"{spelling}-*.[0-9][0-9]"):
            size = int(path.suffix[1:])
            if size > RAREST_SIZE:
                continue
            tier = (size + 9) // 10
            for word in read_words(path):
                if word.endswith("'s"):
                    continue
                key = unicodedata.normalize("NFD", word.casefold()).encode()
                entry = tiers.setdefault(key, [0, 0])
                column = 0 if word.islower() and "abbreviations" not in path.name else 1
                entry[column] = min(entry[column] or tier, tier)
    if not tiers:
        sys.exit(f"There are no SCOWL word lists in {folder}")
    lines = [b"%s %d%d\n" % (key, both[0], both[1]) for key, both in tiers.items()]
    output.write_bytes(b"".join(sorted(lines + ending_lines(list(tiers)))))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
