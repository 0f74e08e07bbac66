"""Checks that the source can be translated. Usage: check_texts.py XGETTEXT TEMPLATE

Run it at the top of the checkout. It prints each fault, and then exits with 1.
"""

import re
import subprocess
import sys
from pathlib import Path

from po_file import Entry, read_entries

# Two words in a row, or one with a capital or a mnemonic, look like something for a person.
PROSE = re.compile(r"[A-Za-z]{2,},? [a-z]{2,}|^[A-Z][a-z]+( [A-Z][a-z]+)*[:.…]?$|&[A-Za-z]+$")
ARGUMENT = re.compile(r"\{(\w*)[^}]*\}")
NOT_FOR_TRANSLATION = {"Parlor", "Esc"}
ENGLISH_ON_PURPOSE = {
    "controller/shell/launch.cpp",  # the command line
}


def unmarked_prose(xgettext: str, marked: list[Entry]) -> list[str]:
    sources = [str(file) for folder in ("model", "controller", "view/gui")
               for file in sorted(Path(folder).rglob("*"))
               if file.suffix in (".cpp", ".h") and str(file) not in ENGLISH_ON_PURPOSE]
    everything = subprocess.run(
        [xgettext, "--extract-all", "--language=C++", "--from-code=UTF-8", "--output=-", *sources],
        check=True, capture_output=True, encoding="utf-8").stdout
    known = NOT_FOR_TRANSLATION | {text for entry in marked
                                   for text in (entry.context, *entry.forms)}
    return [f"{entry.places[0]}: not marked for translation: {entry.forms[0]}"
            for entry in read_entries(everything)
            if PROSE.search(entry.forms[0]) and entry.forms[0] not in known]


def faults_of(entry: Entry) -> list[str]:
    arguments = [set(ARGUMENT.findall(form)) for form in entry.forms]
    text = entry.forms[0]
    rules = {
        "stands more than once": len(entry.places) > 1 and len(text.split()) > 3,
        "has an argument with no name": "" in arguments[0],
        "has forms with different arguments": arguments[0] != arguments[-1],
        "is a piece of a sentence": text != text.strip() and not text.endswith(", "),
    }
    return [f"{' '.join(entry.places)}: {rule}: {text}" for rule, broken in rules.items() if broken]


def main() -> None:
    marked = read_entries(Path(sys.argv[2]).read_text(encoding="utf-8"))
    faults = unmarked_prose(sys.argv[1], marked)
    faults += [fault for entry in marked for fault in faults_of(entry)]
    print("\n".join(faults) or f"{len(marked)} texts can be translated.")
    sys.exit(1 if faults or not marked else 0)


if __name__ == "__main__":
    main()
