"""Writes the table that letter_model.cpp reads: what each letter costs after each two others."""

import argparse
import math
import random
from collections import Counter
from itertools import product
from pathlib import Path
from string import ascii_lowercase

from word_packs import key_of, read_pack

LANGUAGES = ["en", "de", "fr", "es-es", "pt-br", "it", "nl-be", "pl", "cs", "fi", "id", "ja"]
STEPS_PER_BIT = 8
# How much to trust two letters before, one, none, and nothing at all. The table must also suit
# languages that it was not made from.
TRUST = (0.45, 0.35, 0.19, 0.01)


def running_text(packs: Path, language: str) -> str:
    """The language's words with no spaces, the commoner ones more often."""
    keys = map(key_of, read_pack(packs, language)["commonWords"][:8000])
    words = [key.decode() for key in keys if key.isalpha()]
    weights = [1 / (rank + 100) for rank in range(len(words))]
    return "".join(random.Random(1).choices(words, weights, k=6000))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", type=Path, help="the folder that fetch_packs.py prints")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()

    text = "".join(running_text(arguments.packs, language) for language in LANGUAGES)
    seen = Counter(text[start:start + size] for size in (1, 2, 3) for start in range(len(text)))
    seen[""] = len(text)

    def cost(letters: str) -> int:
        chances = [seen[letters[cut:]] / (seen[letters[cut:-1]] + 5) for cut in range(3)] + [1 / 26]
        chance = sum(trust * chance for trust, chance in zip(TRUST, chances))
        return round(-STEPS_PER_BIT * math.log2(chance))

    arguments.output.write_bytes(
        bytes(cost("".join(letters)) for letters in product(ascii_lowercase, repeat=3)))


if __name__ == "__main__":
    main()
