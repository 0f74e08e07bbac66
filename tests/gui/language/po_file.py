"""Reads the English side of a file in gettext's PO format."""

import json
import re
from dataclasses import dataclass

STRING = r'"(?:[^"\\]|\\.)*"'


@dataclass
class Entry:
    context: str
    forms: list[str]  # the text, and its plural if it has one
    places: list[str]  # FILE:LINE


def read_entries(catalog: str) -> list[Entry]:
    def field(block: str, keyword: str) -> str:
        found = re.search(rf"^{keyword} ((?:{STRING}\n)+)", block + "\n", re.MULTILINE)
        parts = re.findall(STRING, found[1]) if found else []
        return "".join(json.loads(re.sub(r"(\\[\\\"nt])|\\", r"\1", part), strict=False)
                       for part in parts)

    entries = [Entry(field(block, "msgctxt"),
                     [form for key in ("msgid", "msgid_plural") if (form := field(block, key))],
                     " ".join(re.findall(r"^#: (.*)", block, re.MULTILINE)).split())
               for block in catalog.split("\n\n")]
    return [entry for entry in entries if entry.forms]
