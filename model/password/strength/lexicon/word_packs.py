"""Reads the fetched word lists, and spells their words as the lexicon does."""

import json
import tarfile
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

from fetch_packs import archive_name

# What search/spellings.cpp does to a password's letters.
PLAIN_LETTERS = str.maketrans({"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d",
                               "ı": "i", "э": "е", "ь": "", "ъ": ""})
RUSSIAN_LETTERS = str.maketrans({"й": "и", "ё": "е"}) | PLAIN_LETTERS


@cache
def key_letters(character: str) -> bytes:
    parts = [part for part in unicodedata.normalize("NFKD", character)
             if not unicodedata.category(part).startswith("M")]
    plain = ("".join(parts) if len(parts) <= 1 else character).lower().translate(PLAIN_LETTERS)
    return plain.encode("cp1251" if "а" <= plain <= "я" else "utf-8")


def key_of(word: str) -> bytes:
    return word.lower().encode() if word.isascii() else b"".join(map(key_letters, word))


def russian_keys(words: list[str]) -> list[bytes]:
    """As key_of, but fast enough for a million."""
    return " ".join(words).lower().translate(RUSSIAN_LETTERS).encode("cp1251").split()


def read_pack(folder: Path, pack: str) -> dict[str, Any]:
    """Its lists, by name."""
    lists = {}
    with tarfile.open(folder / archive_name(pack)) as archive:
        for member in archive:
            if Path(member.name).match("src/*.json") and (file := archive.extractfile(member)):
                lists[Path(member.name).stem] = json.load(file)
    return lists
