"""Says which labels are on screen together, and so need different mnemonics."""

import gettext
import re
import subprocess
from collections import defaultdict
from pathlib import Path

FOLDERS = {"home": "shell", "translate": "pig_latin"}  # Others are named as their windows are.
LABEL = re.compile(r'N_\(\s*"([^"]*&[A-Za-z][^";]*)"')
DIALOG = re.compile(r"^namespace (\w+) \{(.*?)^\} // namespace", re.MULTILINE | re.DOTALL)
STOCK_BUTTONS = {"_OK", "_Cancel", "_Close"}
# Each of these keys belongs to one button of the game. The second letter is on a Russian keyboard.
FIXED_KEYS = {"&Start Game": "sы", "Submit &Guess": "gп", "E&xit": "xч"}
GAME_WINDOW = "game window"


def groups_of_labels(list_commands: str) -> dict[str, set[str]]:
    groups: dict[str, set[str]] = defaultdict(set)
    rows = subprocess.run(list_commands, capture_output=True, check=True, encoding="utf-8").stdout
    for row in rows.splitlines():
        window, menu, submenu, label, button, _ = row.split("\t")
        groups[f"{window} window"] |= {menu, button}
        groups[f"{window} {menu}"].add(submenu or label)
        groups[f"{window} {submenu or menu}"].add(label)
    for window in {row.partition("\t")[0] for row in rows.splitlines()}:
        words = Path("controller", FOLDERS.get(window, window), "words.h").read_text("utf-8")
        groups[f"{window} window"] |= set(LABEL.findall(DIALOG.sub("", words)))
        for dialog, labels in DIALOG.findall(words):
            groups[f"{window} {dialog}"] |= set(LABEL.findall(labels)) | STOCK_BUTTONS
    for window in ("password", "audit"):
        groups[f"{window} window"] |= {"Check for &Breaches…", "Try &Again"}
    groups["consent"] = {"Check &Online", "Choose &File…", "Choose Fol&der…", "_Cancel"}
    groups["unsaved text"] = {"&Save", "&Discard", "_Cancel"}
    return {name: {label for label in labels if "&" in label or label in STOCK_BUTTONS}
            for name, labels in groups.items()}


def mnemonic_of(label: str) -> str:
    found = re.search(r"[&_](\w)", label)
    return found[1].lower() if found else ""


def with_stock_buttons(texts: dict[str, str], language: str) -> dict[str, str]:
    gtk = gettext.translation("gtk30", "/usr/share/locale", [language], fallback=True)
    return texts | {label: gtk.gettext(label) for label in STOCK_BUTTONS}


def clashes(groups: dict[str, set[str]], texts: dict[str, str]) -> list[tuple[str, str]]:
    """The pairs of English labels whose translations answer to one key."""
    pairs = set()
    for name, labels in groups.items():
        keys = {label: set(mnemonic_of(texts.get(label, label))) for label in labels}
        if name == GAME_WINDOW:
            keys |= {label: keys[label] | set(fixed) for label, fixed in FIXED_KEYS.items()}
        pairs |= {(one, other) for one in labels for other in labels
                  if one < other and keys[one] & keys[other] and {one, other} - STOCK_BUTTONS}
    return sorted(pairs)
