"""Measures parlor-cli translate on each text in a folder, and exits with 1 if a target is missed.

Usage: measure.py PARLOR-CLI FOLDER
"""

import re
import subprocess
import sys
import time
from pathlib import Path

MB = 1_000_000
WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
DIALECTS = [f"--suffix {suffix} {hyphen} {qu}" for suffix in ("way", "yay", "ay")
            for hyphen in ("", "--hyphen") for qu in ("", "--qu")]
PIG = "/usr/games/pig"
UNTOLD = ["--reverse", "--detect"]


def report(figures: str, target: str, met: bool) -> bool:
    print(f"{figures}  (target {target}) {'ok' if met else 'MISSED'}", flush=True)
    return met


def seconds_on(command: list[str], text: Path) -> float:
    with text.open("rb") as source:
        start = time.perf_counter()
        subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start


def output_of(command: list[str], text: bytes) -> bytes:
    return subprocess.run(command, input=text, capture_output=True, check=True).stdout


def compare_speed(translate: list[str], text: Path, prose: bytes, target: int) -> bool:
    repeated = text.with_name("repeated")
    repeated.write_bytes(prose * -(-50 * MB // len(prose)))
    # The two take turns, so that a busy moment slows both.
    runs = [(seconds_on(translate, repeated), seconds_on([PIG], repeated))
            for _ in range(5)]
    ours, theirs = (min(times) for times in zip(*runs))
    figures = (f"50 MB of {text.stem:17} {ours:6.3f} s  pig {theirs:6.3f} s  "
               f"{theirs / ours:4.1f} times as fast")
    return report(figures, str(target), theirs / ours >= target)


def stream(command: list[str], block: bytes, size: int) -> tuple[float, float]:
    """Pipes `size` bytes through the command; returns its processor seconds and its peak in MB."""
    with subprocess.Popen(["/usr/bin/time", "-f", "%U %S %M", *command], stdin=subprocess.PIPE,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        assert process.stdin is not None
        for _ in range(size // len(block)):
            process.stdin.write(block)
        errors = process.communicate()[1]
    if process.returncode != 0:
        sys.exit(errors.decode())
    user, system, kilobytes = map(float, errors.splitlines()[-1].split())
    return user + system, kilobytes * 1024 / MB


def check_size(translate: list[str], text: Path) -> list[bool]:
    prose = text.read_bytes()[:4 * MB]
    pig_latin = output_of(translate, prose)
    results = []
    for name, options, block in (("prose", "", prose),
                                 ("prose with no line ends", "", prose.replace(b"\n", b" ")),
                                 ("one endless word", "", b"a" * MB),
                                 ("Pig Latin, untold", " ".join(UNTOLD), pig_latin[:4 * MB])):
        seconds, peak = stream(translate + options.split(), block, 1000 * MB)
        results.append(report(f"1 GB of {name:24} {seconds:5.1f} s  {peak:4.1f} MB of memory",
                              "under 32", peak < 32))
        if block is prose:
            tenth = sum(stream(translate, block, 100 * MB)[0] for _ in range(3)) / 3
            results.append(report(f"  which is {seconds / tenth:.1f} times as long as 100 MB",
                                  "about 10", seconds / tenth < 13))
    return results


def percent_returned(there: list[str], back_again: list[str], text: Path) -> float:
    english = text.read_bytes()
    back = output_of(back_again, output_of(there, english))
    right = total = 0
    for before, after in zip(english.decode().split(), back.decode().split(), strict=True):
        words = WORD.findall(before)
        total += len(words)
        right += sum(word == returned for word, returned in zip(words, WORD.findall(after)))
    return 100 * right / total


def check_way_back(translate: list[str], text: Path) -> bool:
    untold = [percent_returned(translate + dialect.split(), translate + UNTOLD, text)
              for dialect in DIALECTS]
    from_pig = percent_returned([PIG], translate + UNTOLD, text)
    columns = "".join(f"{share:14.2f}%" for share in (untold[0], min(untold), from_pig))
    return report(f"{text.stem:17}{columns}", "98.5, and 95 from pig",
                  min(untold) >= 98.5 and from_pig >= 95)


def main(cli: str, folder: Path) -> int:
    translate = [cli, "translate"]
    texts = sorted(folder.glob("*.txt"))
    results = [compare_speed(translate, text, text.read_bytes(), 5) for text in texts]
    print("Back to English, untold")
    results += [compare_speed(translate + UNTOLD, text, output_of(translate, text.read_bytes()), 3)
                for text in texts]
    results += check_size(translate, folder / "King James Bible.txt")
    print("Words back right " + "".join(f"{of:>15}" for of in ("default", "worst of 12", "pig")))
    results += [check_way_back(translate, text) for text in texts]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
