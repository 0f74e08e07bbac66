"""Checks every translation. Usage: check_catalogs.py TEMPLATE LIST-COMMANDS

Run it at the top of the checkout. It prints each fault, and then exits with 1.
"""

import re
import sys
from pathlib import Path

from mnemonics import clashes, groups_of_labels, with_stock_buttons
from po_file import Entry, read_entries

ARGUMENT = re.compile(r"\{[^{}]*\}|[{}]")
MNEMONIC = re.compile(r"&\w(?!\w*;)")


def faults_of(entry: Entry) -> list[str]:
    english = entry.forms[0]
    rules = {
        "is missing or fuzzy": entry.fuzzy or not entry.translations or "" in entry.translations,
        "has other arguments": any(set(ARGUMENT.findall(form)) != set(ARGUMENT.findall(english))
                                   for form in entry.translations if form),
        "has too many mnemonics": any(len(MNEMONIC.findall(form)) > len(MNEMONIC.findall(english))
                                      for form in entry.translations),
    }
    return [f"{rule}: {english}" for rule, broken in rules.items() if broken]


def faults_in(language: str, template: list[Entry], groups: dict[str, set[str]]) -> list[str]:
    entries = read_entries(Path(f"resources/po/{language}.po").read_text(encoding="utf-8"))
    wanted = {(entry.key, *entry.forms) for entry in template}
    present = {(entry.key, *entry.forms) for entry in entries}
    faults = [f"is missing: {message[1]}" for message in sorted(wanted - present)]
    faults += [f"is stale: {message[1]}" for message in sorted(present - wanted)]
    faults += [fault for entry in entries for fault in faults_of(entry)]
    if faults:
        return faults
    texts = with_stock_buttons({entry.key: entry.translations[0] for entry in entries}, language)
    return [f"{texts.get(one, one)} has the mnemonic of {texts.get(other, other)}"
            for one, other in clashes(groups, texts)]


def main() -> None:
    template = read_entries(Path(sys.argv[1]).read_text(encoding="utf-8"))
    groups = groups_of_labels(sys.argv[2])
    languages = Path("resources/po/LINGUAS").read_text().split()
    faults = [f"{language}.po: {fault}" for language in languages
              for fault in faults_in(language, template, groups)]
    faults += [f"{catalog.name} is not in LINGUAS" for catalog in Path("resources/po").glob("*.po")
               if catalog.stem not in languages]
    print("\n".join(faults) or f"{len(languages)} catalogs have all {len(template)} texts.")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
