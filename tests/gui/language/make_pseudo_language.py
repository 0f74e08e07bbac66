"""Writes a catalog in a made-up language. Usage: make_pseudo_language.py TEMPLATE CATALOG

Every letter gets an accent, so that English left in a window stands out, and every text grows by a
third, as German or Russian may.
"""

import json
import re
import sys
from pathlib import Path

from po_file import read_entries

ACCENTED = str.maketrans("abcdefghijklmnoprstuvwxyzABCDEFGHIJKLMNOPRSTUVWXYZ",
                         "áḃçďéḟĝĥíĵķľḿñóṗřšťúṽŵẋýžÁḂÇĎÉḞĜĤÍĴĶĽḾÑÓṖŘŠŤÚṼŴẊÝŽ")
ARGUMENT_OR_MNEMONIC = re.compile(r"(\{[^}]*\}|&\w)")
HEADER = ("Content-Type: text/plain; charset=UTF-8\n"
          "Plural-Forms: nplurals=2; plural=(n != 1);\n")


def lengthened(word: re.Match[str]) -> str:
    return word[0] + "ø" * ((len(word[0]) + 1) // 3)


def pseudo(english: str) -> str:
    parts = ARGUMENT_OR_MNEMONIC.split(english)
    parts[::2] = [re.sub(r"[^\W\d]{2,}", lengthened, part).translate(ACCENTED)
                  for part in parts[::2]]
    return "".join(parts)


def line(keyword: str, text: str) -> str:
    return f"{keyword} {json.dumps(text, ensure_ascii=False)}\n"


def main() -> None:
    catalog = line("msgid", "") + line("msgstr", HEADER)
    for entry in read_entries(Path(sys.argv[1]).read_text(encoding="utf-8")):
        catalog += "\n" + (line("msgctxt", entry.context) if entry.context else "")
        catalog += "".join(map(line, ("msgid", "msgid_plural"), entry.forms))
        keywords = ["msgstr"] if len(entry.forms) == 1 else ["msgstr[0]", "msgstr[1]"]
        catalog += "".join(map(line, keywords, map(pseudo, entry.forms)))
    Path(sys.argv[2]).write_text(catalog, encoding="utf-8")


if __name__ == "__main__":
    main()
