"""Merges SCOWL's lists into the sorted file that word_list.cpp searches, and indexes it.

Usage: make_word_list.py SCOWL-FOLDER LIST INDEX

A line is a folded word, a space, and two digits: its tier as an ordinary word, then its tier as a
name or abbreviation. A tier is SCOWL's size over ten, rounded up; 0 means "not listed".
A line such as "-nts 1234" says how many words in a million end with just those consonants.
One such as "+str 5678" says how many bytes the lines of words with that beginning take.

The index is a hash table with a power of two of slots, where a line is in the first free slot from
its word's hash on. A slot is the hash's top byte, made odd, and three bytes of the line's place,
highest first. A free slot is zeros.
"""

import re
import sys
import unicodedata
from collections import Counter
from pathlib import Path

SPELLINGS = ("english", "american", "british", "variant_1", "special")
RAREST_SIZE = 70
LONGEST_COUNTED = 4


def ending_lines(words: list[bytes]) -> list[bytes]:
    matches = (re.search(b"[aeiouy]([^aeiouy]*)$", word) for word in words)
    endings = Counter(match[1] for match in matches if match)
    return [b"-%s %d\n" % (key, count * 10**6 // len(words)) for key, count in endings.items()]


def beginning_lines(lines: list[bytes]) -> list[bytes]:
    sizes: Counter[bytes] = Counter()
    for line in lines:
        for length in range(min(LONGEST_COUNTED, line.index(b" ")) + 1):
            sizes[line[:length]] += len(line)
    return [b"+%s %d\n" % entry for entry in sizes.items()]


def hash_of(entry: bytes) -> int:
    """FNV-1a."""
    value = 2_166_136_261
    for byte in entry:
        value = (value ^ byte) * 16_777_619 % 2**32
    return value


def index_of(lines: list[bytes]) -> bytes:
    free = bytes(4)
    slots = [free] * 2 ** (3 * len(lines) // 2).bit_length()
    place = 0
    for line in lines:
        slot = value = hash_of(line.split(b" ")[0])
        while slots[slot % len(slots)] != free:
            slot += 1
        slots[slot % len(slots)] = bytes([value >> 24 | 1]) + place.to_bytes(3, "big")
        place += len(line)
    return b"".join(slots)


def main(folder: Path, word_list: Path, index: Path) -> None:
    tiers: dict[bytes, list[int]] = {}
    for spelling in SPELLINGS:
        for path in folder.glob(f"{spelling}-*.[0-9][0-9]"):
            size = int(path.suffix[1:])
            if size > RAREST_SIZE:
                continue
            tier = (size + 9) // 10
            for word in path.read_text(encoding="utf-8").split():
                if word.endswith("'s"):
                    continue
                key = unicodedata.normalize("NFD", word.casefold()).encode()
                entry = tiers.setdefault(key, [0, 0])
                column = 0 if word.islower() and "abbreviations" not in path.name else 1
                entry[column] = min(entry[column] or tier, tier)
    if not tiers:
        sys.exit(f"There are no SCOWL word lists in {folder}")
    lines = [b"%s %d%d\n" % (key, both[0], both[1]) for key, both in tiers.items()]
    lines = sorted(lines + ending_lines(list(tiers)) + beginning_lines(lines))
    word_list.write_bytes(b"".join(lines))
    index.write_bytes(index_of(lines))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]))
