"""Prints what is wrong in the active window. Usage: find_faults.py CATALOG EXPECTED WORDS

EXPECTED is part of an English text whose translation must be on show. In the pseudo-language, no
English may be, except the WORDS, which are the user's own.
"""

import importlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from po_file import read_entries

importlib.import_module("gi").require_versions({"Atspi": "2.0", "Pango": "1.0",
                                                "PangoCairo": "1.0"})
Atspi, Pango, PangoCairo = (importlib.import_module(f"gi.repository.{name}")
                            for name in ("Atspi", "Pango", "PangoCairo"))

# Names, and the keys and buttons that the toolkit's own catalog translates.
ALLOWED = {"Parlor", "Ctrl", "Shift", "Alt", "Esc", "OK", "Cancel", "Close", *sys.argv[3].split(),
           "English", "Deutsch", "espa", "ol", "fran", "ais"}
IS_PSEUDO = Path(sys.argv[1]).stem == "pseudo"
SMALLEST_SCREEN = (1024, 700)
ONE_LINE = ("push button", "toggle button", "check box", "table column header", "table cell")
ARROW_WIDTH = 36
SITE_OR_FILE = re.compile(r"\S+\.[a-z]{2,}")


def children_of(parent: Any) -> Iterator[Any]:
    most = 60  # of a long list
    return filter(None, map(parent.get_child_at_index, range(min(parent.get_child_count(), most))))


def parts_of(control: Any) -> Iterator[Any]:
    """With the items of closed menus and lists, but not the system's file chooser."""
    yield control
    if control.get_role_name() != "file chooser":
        for child in children_of(control):
            yield from parts_of(child)


def english_in(control: Any) -> list[str]:
    texts = [] if control.get_role_name() in ("alert", "icon") else [control.get_name()]
    if control.get_role_name() == "text":
        texts.append(Atspi.Text.get_text(control, 0, -1))
    return [text for text in texts
            if set(re.findall(r"[A-Za-z]{2,}", SITE_OR_FILE.sub("", text))) - ALLOWED]


def width_of(text: str) -> int:
    layout = Pango.Layout(PangoCairo.FontMap.get_default().create_context())
    layout.set_font_description(Pango.FontDescription.from_string("Sans 10"))
    layout.set_text(text, -1)
    return int(layout.get_pixel_size()[0])


def is_cut_off(control: Any, window: Any) -> bool:
    role = control.get_role_name()
    if not control.get_name() or not control.get_state_set().contains(Atspi.StateType.SHOWING):
        return False
    room = control.get_extents(Atspi.CoordType.SCREEN)
    if role == "label":
        text = Atspi.Text.get_range_extents(control, 0, Atspi.Text.get_character_count(control),
                                            Atspi.CoordType.SCREEN)
        if text.width > room.width + 1 or text.height > room.height + 1:
            return True
    elif role == "combo box":
        chosen = Atspi.Selection.get_selected_child(control, 0)
        return bool(chosen and width_of(chosen.get_name()) + ARROW_WIDTH > room.width)
    elif role not in ONE_LINE:
        return False
    elif width_of(control.get_name()) > room.width > 0:
        return True
    return bool(room.x + room.width > window.x + window.width)


def translations_of(english: str) -> list[str]:
    """The longest fixed stretch of each message that holds the text."""
    entries = read_entries(Path(sys.argv[1]).read_text(encoding="utf-8"))
    forms = [form for entry in entries if english in " ".join(entry.forms).replace("&", "")
             for form in entry.translations]
    return [max(re.split(r"\{.*?\}|\n", form.replace("&", "")), key=len).strip("…:\xa0 ")
            for form in forms]


def shows(window: Any, english: str) -> bool:
    shown = " ".join(control.get_name() for control in parts_of(window)
                     if control.get_state_set().contains(Atspi.StateType.SHOWING))
    shown = " ".join(shown.split())
    return any(" ".join(text.split()) in shown for text in translations_of(english))


def main() -> None:
    desktop = Atspi.get_desktop(0)
    windows = [window for program in children_of(desktop) for window in children_of(program)
               if window.get_state_set().contains(Atspi.StateType.ACTIVE)]
    if not windows:
        print("no window is active")
    for window in windows:
        bounds = window.get_extents(Atspi.CoordType.SCREEN)
        if sys.argv[2] and not shows(window, sys.argv[2]):
            print(f"not shown: {sys.argv[2]}")
        is_large = bounds.width > SMALLEST_SCREEN[0] or bounds.height > SMALLEST_SCREEN[1]
        if is_large and not IS_PSEUDO and window.get_role_name() != "file chooser":
            print(f"too large: {bounds.width} by {bounds.height}")
        for control in parts_of(window):
            for text in english_in(control) if IS_PSEUDO else []:
                print(f"English: {text}")
            if is_cut_off(control, bounds):
                print(f"cut off: {control.get_name()}")


if __name__ == "__main__":
    main()
