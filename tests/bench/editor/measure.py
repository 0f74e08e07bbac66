"""Presses keys in the translator at its largest text, and exits with 1 if any blocks it too long.

Usage: measure.py PARLOR STALL-METER
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TARGET_MS = 100
RUNS = 5
LARGEST = 100_000
LONGEST_LINE = 10_000
ACTIONS = (
    ("Paste", "ctrl+v"), ("Translate", "Return"), ("Go to the start", "ctrl+Home"),
    ("Type", "a"), ("Undo typing", "ctrl+z"), ("Page down", "Next"), ("Copy", "ctrl+shift+c"),
    ("Swap", "ctrl+r"), ("Next marked word", "F3"), ("Next reading", "F4"),
    ("Copy the lower box", "ctrl+a ctrl+c"), ("Type", "alt+p a"),
    ("Translate back, untold", "Return"), ("Zoom in", "ctrl+equal"), ("Zoom out", "ctrl+minus"),
    ("Select all", "ctrl+a"), ("Swap again", "ctrl+r"), ("Clear", "Escape"),
    ("Undo Clear", "ctrl+z"), ("Cut", "ctrl+a ctrl+x"), ("Undo Cut", "ctrl+z"),
    ("Redo Cut, and undo", "ctrl+y ctrl+z"), ("Print preview", "ctrl+p"),
    ("Worksheet", "Down Down"))


def wait_until_idle(process: subprocess.Popen[bytes]) -> None:
    """Idle is asleep, and hardly working, for half a second on end."""
    def worked() -> int:
        return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0])

    quiet = 0
    while quiet < 5:
        before = worked()
        time.sleep(0.1)
        state = Path(f"/proc/{process.pid}/stat").read_text().split()[2]
        quiet = quiet + 1 if state == "S" and worked() - before < 10_000_000 else 0


def longest_turns(parlor: str, meter: str, text: str) -> list[float]:
    turns = []
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "turns")
        settings = {**os.environ, "XDG_CONFIG_HOME": folder, "GTK_MODULES": meter}
        with log.open("wb") as output, log.open() as lines, subprocess.Popen(
                [parlor, "translate"], stdout=output, env=settings) as process:
            try:
                subprocess.run("xdotool search --sync --onlyvisible --class parlor".split(),
                               stdout=subprocess.DEVNULL, check=True, timeout=60)
                subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(),
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
                wait_until_idle(process)
                lines.read()
                for _, keys in ACTIONS:
                    subprocess.run(["xdotool", "key", *keys.split()], check=True)
                    wait_until_idle(process)
                    turns.append(max(map(float, lines.read().split()), default=0))  # under 1 ms
                if not subprocess.check_output(
                        ["xdotool", "getactivewindow", "getwindowname"]).startswith(b"Print"):
                    sys.exit("The keys did not reach the window.")
            finally:
                process.kill()
    return turns


def median_turns(parlor: str, meter: str, text: str) -> list[float]:
    """A virtual machine's neighbours can double even the processor time of one run."""
    runs = [longest_turns(parlor, meter, text) for _ in range(RUNS)]
    return [statistics.median(turns) for turns in zip(*runs)]


def main(parlor: str, meter: str) -> int:
    prose = subprocess.check_output(["bible", "-l80", "gen1:1-exo1:1"], text=True)[:LARGEST]
    flat = prose.replace("\n", " ")
    long_lines = "".join(flat[start:start + LONGEST_LINE - 1] + "\n"
                         for start in range(0, LARGEST, LONGEST_LINE))
    results = [median_turns(parlor, meter, text) for text in (prose, long_lines)]
    print(f"{'Longest turn, in ms':24}{'Short lines':>14}{'Longest lines':>14}")
    for (name, _), *turns in zip(ACTIONS, *results):
        print(f"{name:24}" + "".join(f"{turn:14.0f}" for turn in turns))
    met = all(turn <= TARGET_MS for turns in results for turn in turns)
    print(f"Median of {RUNS} runs (target {TARGET_MS}) {'ok' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2]))
