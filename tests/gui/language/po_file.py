"""Reads a file in gettext's PO format."""

import json
import re
from dataclasses import dataclass

STRING = r'"(?:[^"\\]|\\.)*"'


@dataclass
class Entry:
    context: str
    forms: list[str]  # the text, and its plural if it has one
    places: list[str]  # FILE:LINE
    translations: list[str]  # one for each plural form
    fuzzy: bool

    @property
    def key(self) -> str:
        """As in a compiled catalog."""
        return f"{self.context}\x04{self.forms[0]}" if self.context else self.forms[0]


def read_entries(catalog: str) -> list[Entry]:
    def field(block: str, keyword: str) -> str:
        found = re.search(rf"^{re.escape(keyword)} ((?:{STRING}\n)+)", block + "\n", re.MULTILINE)
        parts = re.findall(STRING, found[1]) if found else []
        return "".join(json.loads(re.sub(r"(\\[\\\"nt])|\\", r"\1", part), strict=False)
                       for part in parts)

    entries = [Entry(field(block, "msgctxt"),
                     [form for key in ("msgid", "msgid_plural") if (form := field(block, key))],
                     " ".join(re.findall(r"^#: (.*)", block, re.MULTILINE)).split(),
                     [field(block, key) for key in re.findall(r"^msgstr\S*", block, re.MULTILINE)],
                     bool(re.search(r"^#,.*fuzzy", block, re.MULTILINE)))
               for block in catalog.split("\n\n")]
    return [entry for entry in entries if entry.forms]
