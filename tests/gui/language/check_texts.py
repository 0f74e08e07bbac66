"""Checks that the source can be translated. Usage: check_texts.py TEMPLATE

Run it at the top of the checkout. It prints each fault, and then exits with 1.
"""

import re
import sys
from pathlib import Path

from po_file import STRING, Entry, read_entries

# Comments, characters, marked texts and raw strings are matched only to be passed over.
TOKEN = re.compile(rf"//.*|'(?:\\.|[^'])'|\b(?:tr|N_|NN_|NC_)\((?:\s*{STRING},?)+"
                   rf'|R"\((?s:.*?)\)"|(?P<unmarked>{STRING})')
# Two words in a row, or one with a capital or a mnemonic, look like something for a person.
PROSE = re.compile(r"[A-Za-z]{2,},? [a-z]{2,}|^[A-Z][a-z]+( [A-Z][a-z]+)*[:.…]?$|&[A-Za-z]+$")
ARGUMENT = re.compile(r"\{(\w*)[^}]*\}")
NOT_FOR_TRANSLATION = {
    "Parlor", "Esc", "Ctrl", "Shift",
    "Anonymous", "Standard",  # as the settings store them
    "Very weak", "Weak", "Fair", "Strong",  # Strength::word, which is for programs
    "Three little pigs ate apples",  # examples of English to translate
    "Mc", "Nnh", "[script info]", "SQLite format 3", "the round is over",
}
ENGLISH_ON_PURPOSE = {
    "controller/shell/launch.cpp",  # the command line
    # These hold words to recognise.
    "model/audit/reading/csv/column_names.cpp",
    "model/audit/sites/importance.cpp",
    "model/audit/sites/providers.cpp",
    "model/audit/reading/csv/recycle_bin.cpp",
    "model/password/strength/search/spellings.cpp",
    "model/pig_latin/back/readings/common_words.cpp",
}


def unmarked_prose(source: Path) -> list[str]:
    code = source.read_text(encoding="utf-8")
    texts = [token["unmarked"][1:-1] for token in TOKEN.finditer(code) if token["unmarked"]]
    return [f"{source}: not marked for translation: {text}" for text in texts
            if PROSE.search(text) and text not in NOT_FOR_TRANSLATION]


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
    marked = read_entries(Path(sys.argv[1]).read_text(encoding="utf-8"))
    faults = [fault for folder in ("model", "controller", "view/gui")
              for source in sorted(Path(folder).rglob("*"))
              if source.suffix in (".cpp", ".h") and str(source) not in ENGLISH_ON_PURPOSE
              for fault in unmarked_prose(source)]
    faults += [fault for entry in marked for fault in faults_of(entry)]
    print("\n".join(faults) or f"{len(marked)} texts can be translated.")
    sys.exit(1 if faults or not marked else 0)


if __name__ == "__main__":
    main()
