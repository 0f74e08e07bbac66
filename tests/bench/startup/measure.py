"""Starts each program many times, in turn, and times how long its window takes to appear."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROUNDS = 101
HOME_TIMES_BARE = 1.25
TOOL_TIMES_BARE = 1.4
MOST_MEGABYTES = 50
# GTK blinks a caret for ten seconds after the last key.
SETTLE_SECONDS = 12
IDLE_SECONDS = 5
BARE = "bare wxFrame"
PROGRAMS = {
    BARE: ["build/tests/bin/bare_frame"],
    "parlor": ["build/bin/parlor"],
    "parlor game": ["build/bin/parlor", "game"],
    "parlor translate": ["build/bin/parlor", "translate"],
    "parlor password": ["build/bin/parlor", "password"],
    "parlor audit": ["build/bin/parlor", "audit"],
    # Russian has the largest catalog.
    **{f"parlor {tool} (ru)": ["env", "LANGUAGE=ru", "build/bin/parlor", tool]
       for tool in ("game", "translate", "password", "audit")},
    "gnome-mines": ["/usr/games/gnome-mines"],
}


class WindowList:
    """Follows the window manager's list of the windows that are on screen."""

    def __init__(self) -> None:
        self.spy = subprocess.Popen(
            ["xprop", "-root", "-spy", "_NET_CLIENT_LIST"], stdout=subprocess.PIPE, text=True
        )

    def wait_until(self, has_window: bool) -> None:
        for line in self.spy.stdout or []:
            if ("0x" in line) == has_window:
                return
        raise RuntimeError("xprop has ended")


@contextmanager
def running(command: list[str], windows: WindowList) -> Iterator[tuple[int, float]]:
    """Gives the process id, and the seconds that its window took."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    try:
        windows.wait_until(True)
        yield process.pid, time.perf_counter() - start
    finally:
        process.kill()
        process.wait()
        windows.wait_until(False)


def cpu_milliseconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6


def resident_megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def measure(windows: WindowList) -> bool:
    times: dict[str, list[float]] = {name: [] for name in PROGRAMS}
    for _ in range(ROUNDS):
        for name, command in PROGRAMS.items():
            with running(command, windows) as (_, seconds):
                times[name].append(seconds)

    print(f"{'':22}{'to window':>11}{'x bare':>8}{'resident':>11}{'idle CPU':>11}")
    met = True
    for name, command in PROGRAMS.items():
        with running(command, windows) as (pid, _):
            time.sleep(SETTLE_SECONDS)
            before = cpu_milliseconds(pid)
            time.sleep(IDLE_SECONDS)
            idle, megabytes = max(0, cpu_milliseconds(pid) - before), resident_megabytes(pid)
        median = statistics.median(times[name])
        ratio = median / statistics.median(times[BARE])
        target = HOME_TIMES_BARE if name == "parlor" else TOOL_TIMES_BARE
        light = ratio <= target and megabytes < MOST_MEGABYTES and idle < 1
        missed = name.startswith("parlor") and not light
        met = met and not missed
        figures = f"{median * 1000:8.0f} ms{ratio:8.2f}{megabytes:8.1f} MB{idle:8.1f} ms"
        print(f"{name:22}{figures}{'  MISSED' if missed else ''}", flush=True)
    print(f"Median of {ROUNDS} starts. Targets: {HOME_TIMES_BARE} x bare for the home window and"
          f" {TOOL_TIMES_BARE} x for a tool, under {MOST_MEGABYTES} MB, and under 1 ms of CPU in"
          f" {IDLE_SECONDS} idle seconds.")
    return met


def main() -> int:
    windows = WindowList()
    try:
        with tempfile.TemporaryDirectory() as home:
            os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
            return 0 if measure(windows) else 1
    finally:
        windows.spy.kill()


if __name__ == "__main__":
    sys.exit(main())
