"""Times `parlor-cli audit` on made-up exports. Usage: measure.py PARLOR-CLI FOLDER"""

import csv
import os
import random
import string
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

WORDS = Path("/usr/share/dict/scowl/english-words.35")
RANGE_SERVER = Path(__file__).parents[2] / "support" / "range_server.py"


def make_passwords(count: int) -> list[str]:
    """A quarter each: random, passphrases, a word with a year, and one that was used before."""
    chance = random.Random(count)
    words = [word for word in WORDS.read_text(encoding="utf-8").split() if word.isalpha()]
    characters = string.ascii_letters + string.digits + string.punctuation
    passwords: list[str] = []
    while len(passwords) < count:
        passwords += ["".join(chance.choices(characters, k=16)),
                      "-".join(chance.choices(words, k=4)),
                      f"{chance.choice(words).title()}{chance.randrange(1950, 2027)}!"]
        passwords.append(chance.choice(passwords))
    return passwords


def write_export(file: Path, passwords: list[str]) -> str:
    with file.open("w", encoding="utf-8", newline="") as output:
        rows = csv.writer(output)
        rows.writerow(["name", "url", "username", "password", "note"])
        for number, password in enumerate(passwords):
            host = f"www.shop{number}.com"
            rows.writerow([host, f"https://{host}/login", "ann.lee@mail.example", password, ""])
    return str(file)


class Run(NamedTuple):
    clock_seconds: float
    processor_seconds: float
    megabytes: float
    output: bytes


def measure(command: list[str], lines: int, runs: int, cores: int = 2) -> Run:
    """The quickest of some runs."""
    allowed = ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))
    results = []
    for _ in range(runs):
        start = time.monotonic()
        run = subprocess.run(["taskset", "--cpu-list", allowed, "/usr/bin/time", "--format",
                              "%U %S %M", *command], capture_output=True, check=False)
        if run.returncode != 1 or run.stdout.count(b"\n") != lines:
            sys.exit(f"{' '.join(command)} did not print {lines} lines and exit with 1")
        user, system, kilobytes = map(float, run.stderr.splitlines()[-1].split())
        results.append(Run(time.monotonic() - start, user + system, kilobytes / 1024, run.stdout))
    return min(results)


def time_online(cli: str, folder: Path) -> float:
    """For 500 different passwords, from a server on loopback that takes 50 ms a reply."""
    export = write_export(folder / "online.csv", list(dict.fromkeys(make_passwords(1000)))[:500])
    with subprocess.Popen([sys.executable, RANGE_SERVER], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, text=True) as server:
        assert server.stdin and server.stdout
        url = server.stdout.readline().strip()
        print("delay 0.05", file=server.stdin, flush=True)
        server.stdout.readline()
        command = ["env", f"PARLOR_RANGE_URL={url}", cli, "audit", "--json", "--online", export]
        return measure(command, 500, 1).clock_seconds


def report(what: str, figure: float, most: float) -> bool:
    print(f"{what:58} {figure:6.2f} (target {most} at most) {'ok' if figure <= most else 'MISSED'}")
    return figure <= most


def main(cli: str, folder: Path) -> int:
    passwords = make_passwords(10_000)
    (folder / "list.txt").write_text("\n".join(passwords), encoding="utf-8")
    small = write_export(folder / "small.csv", passwords)
    large = write_export(folder / "large.csv", make_passwords(100_000))

    listed = str(folder / "list.txt")
    checking = measure([cli, "check", "--json", listed], 10_000, 3, cores=1).processor_seconds
    seconds = measure([cli, "audit", "--json", small], 10_000, 3, cores=1).processor_seconds
    one = measure([cli, "audit", "--json", large], 100_000, 1, cores=1)
    two = measure([cli, "audit", "--json", large], 100_000, 1)
    if one.output != two.output:
        sys.exit("One core and two gave different output.")
    results = [report(f"10,000 entries: {seconds:.2f} s, over check's {checking:.2f} s",
                      seconds / checking, 2),
               report(f"100,000 entries: {one.processor_seconds:.2f} s, over that of 10,000",
                      one.processor_seconds / seconds, 15),
               report(f"On two cores: {two.clock_seconds:.2f} s, over {one.clock_seconds:.2f} s",
                      two.clock_seconds / one.clock_seconds, 0.65),
               report("On two cores: megabytes of memory", two.megabytes, 300),
               report("Seconds to check 500 passwords online", time_online(cli, folder), 6)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
