"""Another program on the desktop, to copy from and paste into. Usage: other_program.py 3|4

The argument is GTK's version. It answers each line of input with one line:

    show TEXT       opens a window whose box holds the text; answers once that has the focus
    close           closes the window
    clipboard       the text that a paste would give
    primary         the text that a middle click would give
    formats         what the clipboard offers

In either direction, a vertical tab stands for a line end.
"""

import importlib
import sys
from typing import Any, Optional

VERSION = sys.argv[1]
importlib.import_module("gi").require_versions({"Gtk": f"{VERSION}.0", "Gdk": f"{VERSION}.0"})
Gdk, GLib, Gtk = (
    importlib.import_module(f"gi.repository.{name}") for name in ("Gdk", "GLib", "Gtk")
)


def answer(text: Optional[str] = None) -> None:
    print((text or "").replace("\n", "\v"), flush=True)


def open_window(text: str) -> Any:
    window = Gtk.Window(title="Other Program")
    box = Gtk.TextView(visible=True)
    box.get_buffer().set_text(text.replace("\v", "\n"))
    (window.add if VERSION == "3" else window.set_child)(box)

    def report_focus(*_: Any) -> None:
        if window.is_active():
            window.disconnect(watch)
            answer()

    watch = window.connect("notify::is-active", report_focus)
    window.present()
    return window


def selection(name: str) -> Any:
    if VERSION == "3":
        return Gtk.Clipboard.get(Gdk.Atom.intern(name.upper(), False))
    display = Gdk.Display.get_default()
    return display.get_clipboard() if name == "clipboard" else display.get_primary_clipboard()


def answer_with_text(source: Any) -> None:
    def finish(_: Any, result: Any) -> None:
        try:
            answer(source.read_text_finish(result))
        except GLib.Error:
            answer()

    if VERSION == "3":
        answer(source.wait_for_text())
    else:
        source.read_text_async(None, finish)


def formats(source: Any) -> str:
    if VERSION == "3":
        return " ".join(target.name() for target in source.wait_for_targets()[1])
    return str(source.get_formats().to_string())


def main() -> None:
    Gtk.init([]) if VERSION == "3" else Gtk.init()
    loop = GLib.MainLoop()
    windows = []

    def obey(*_: Any) -> bool:
        command, _space, text = sys.stdin.readline().rstrip("\n").partition(" ")
        if command == "show":
            windows.append(open_window(text))
        elif command == "close":
            windows.pop().destroy()
            answer()
        elif command in ("clipboard", "primary"):
            answer_with_text(selection(command))
        elif command == "formats":
            answer(formats(selection("clipboard")))
        else:
            loop.quit()
        return True

    GLib.io_add_watch(sys.stdin.fileno(), GLib.PRIORITY_LOW, GLib.IO_IN | GLib.IO_HUP, obey)
    loop.run()


main()
