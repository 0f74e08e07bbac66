"""Writes the installer's texts for NSIS. Usage: write_texts.py LOCALE-FOLDER OUTPUT

The translations come from the same catalogs as those of the windows.
"""

import gettext
import sys
from pathlib import Path

# NSIS's name for each catalog's language. It falls back on the first.
LANGUAGES = {"en": "English", "de": "German", "es": "Spanish", "fr": "French", "ru": "Russian"}


def N_(english: str) -> str:
    """Marks a text for xgettext."""
    return english


# NSIS's own lines stand beside these and address the user formally, so translations do too.
TEXTS = {
    "welcome": N_("Parlor has guessing games, a Pig Latin translator, a password checker and an "
                  "audit of saved passwords.\n\nIt is installed for you alone and needs no "
                  "administrator rights. If you have an older copy, your scores and settings are "
                  "kept."),
    "run": N_("&Run Parlor now"),
    "programs": N_("Parlor and parlor-cli"),
    "desktop": N_("Desktop shortcut"),
    "path": N_("Add parlor-cli to PATH"),
    "path_unread": N_("Your PATH could not be read, so it was left as it is."),
    "running": N_("Parlor is running. Close it, then choose Retry.\n\nNothing has been changed."),
    "cannot_write": N_("Setup cannot write to {folder}.\n\nChoose a folder of your own."),
    "removing_older": N_("Removing the older copy"),
    "uninstall": N_("Uninstall Parlor"),
    "choose": N_("Choose what to remove."),
    "kept": N_("Your scores and settings are kept unless you tick their box. Your own files in "
               "Parlor's folder are always kept."),
    "remove": N_("Remove:"),
    "scores": N_("My scores and settings"),
    # These also name files, so they cannot hold \ / : * ? " < > or |.
    "game": N_("Guess the Number"),
    "pig_latin": N_("Pig Latin"),
    "password": N_("Password Checker"),
    "audit": N_("Audit"),
}
SHORTCUTS = ("game", "pig_latin", "password", "audit")


def quoted(text: str) -> str:
    escaped = text.replace("$", "$$").replace('"', '$\\"').replace("\n", "$\\n")
    return '"' + escaped.format(folder="$INSTDIR") + '"'


def main() -> None:
    lines, shortcuts = [], []
    for code, name in LANGUAGES.items():
        catalog = gettext.translation("parlor", sys.argv[1], [code], fallback=code == "en")
        lines.append(f"!insertmacro MUI_LANGUAGE {name}")
        lines += [f"LangString text_{key} ${{LANG_{name.upper()}}} {quoted(catalog.gettext(text))}"
                  for key, text in TEXTS.items()]
        shortcuts += [catalog.gettext(TEXTS[key]) for key in SHORTCUTS]
    # Windows' language may have changed since the shortcuts were made.
    lines += ["!macro DeleteToolShortcuts",
              *(f'    Delete "${{START_MENU}}\\{name}.lnk"' for name in sorted(set(shortcuts))),
              "!macroend"]
    Path(sys.argv[2]).write_text("\n".join(lines) + "\n", encoding="utf-8-sig")


if __name__ == "__main__":
    main()
