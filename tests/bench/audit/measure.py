"""Times `parlor-cli audit` on made-up exports. Usage: measure.py PARLOR-CLI FOLDER"""

import csv
import random
import string
import subprocess
import sys
from pathlib import Path

WORDS = Path("/usr/share/dict/scowl/english-words.35")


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


def measure(command: list[str], lines: int, runs: int) -> tuple[float, float]:
    """The least processor seconds and the most megabytes of some runs."""
    results = []
    for _ in range(runs):
        run = subprocess.run(["/usr/bin/time", "--format", "%U %S %M", *command],
                             capture_output=True, check=False)
        if run.returncode != 1 or run.stdout.count(b"\n") != lines:
            sys.exit(f"{' '.join(command)} did not print {lines} lines and exit with 1")
        user, system, kilobytes = map(float, run.stderr.splitlines()[-1].split())
        results.append((user + system, kilobytes / 1024))
    return min(seconds for seconds, _ in results), max(peak for _, peak in results)


def report(what: str, figure: float, most: float) -> bool:
    print(f"{what:58} {figure:6.2f} (target {most} at most) {'ok' if figure <= most else 'MISSED'}")
    return figure <= most


def main(cli: str, folder: Path) -> int:
    passwords = make_passwords(10_000)
    (folder / "list.txt").write_text("\n".join(passwords), encoding="utf-8")
    small = write_export(folder / "small.csv", passwords)
    large = write_export(folder / "large.csv", make_passwords(100_000))

    checking, _ = measure([cli, "check", "--json", str(folder / "list.txt")], 10_000, 5)
    seconds, _ = measure([cli, "audit", "--json", small], 10_000, 5)
    large_seconds, peak = measure([cli, "audit", "--json", large], 100_000, 2)
    results = [report(f"10,000 entries: {seconds:.2f} s, over check's {checking:.2f} s",
                      seconds / checking, 2),
               report(f"100,000 entries: {large_seconds:.2f} s, over that of 10,000",
                      large_seconds / seconds, 15),
               report("100,000 entries: megabytes of memory", peak, 300)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
