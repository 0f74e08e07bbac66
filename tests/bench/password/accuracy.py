"""Measures how often the strength estimate knows what is common, and spares what is random."""

import argparse
import json
import subprocess
import sys
import tarfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

LANGUAGES = {"English": "en", "German": "de", "French": "fr", "Spanish": "es-es",
             "Portuguese": "pt-br", "Italian": "it", "Dutch": "nl-be", "Polish": "pl"}
RUSSIAN_DICTIONARY = Path("/usr/share/hunspell/ru_RU.dic")
RUSSIAN_KEYS = str.maketrans("йцукенгшщзхъфывапролджэячсмитьбюё",
                             "qwertyuiop[]asdfghjkl;'zxcvbnm,.`")
RUSSIAN_IN_LATIN = str.maketrans(dict(zip(
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "a,b,v,g,d,e,yo,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya".split(","))))


def read_list(packs: Path, pack: str, name: str) -> list[str]:
    with tarfile.open(max(packs.glob(f"*-language-{pack}-[0-9]*.tgz"))) as archive:
        file = archive.extractfile(f"package/src/{name}.json")
        assert file
        return list(json.load(file))


def word_samples(packs: Path) -> dict[str, list[str]]:
    """Each language's 1,000 commonest words. Russian has no ranks, so its are evenly spread."""
    samples = {name: read_list(packs, pack, "commonWords")[:1000]
               for name, pack in LANGUAGES.items()}
    lines = RUSSIAN_DICTIONARY.read_text(encoding="utf-8").splitlines()
    words = [word for line in lines if (word := line.partition("/")[0]).islower()]
    russian = words[::len(words) // 1000][:1000]
    return samples | {
        "Russian": russian,
        "Russian in Latin letters": [word.translate(RUSSIAN_IN_LATIN) for word in russian],
        "Russian on a Latin layout": [word.translate(RUSSIAN_KEYS) for word in russian]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="parlor-cli")
    parser.add_argument("packs", type=Path, help="the folder that fetch_packs.py prints")
    arguments = parser.parse_args()

    def run(options: str, lines: list[str]) -> list[str]:
        return subprocess.run([arguments.cli, *options.split()], input="\n".join(lines),
                              capture_output=True, encoding="utf-8").stdout.splitlines()

    def measure(task: str, passwords: list[str], holds: Callable[[Any], Any], target: int) -> bool:
        results = [json.loads(line) for line in run("check --json --policy nist", passwords)]
        if not results or len(results) != len(passwords):
            sys.exit(f"{task}: {len(results)} results for {len(passwords)} passwords")
        share = 100 * sum(1 for result in results if holds(result)) / len(results)
        print(f"{task:<58} {share:6.2f}% (target {target}) {'ok' if share >= target else 'MISSED'}")
        return share >= target

    met = []
    for name, words in word_samples(arguments.packs).items():
        met += [measure(f"{name}: scores 2 or less", words, lambda one: one["score"] <= 2, 99),
                measure(f"{name}: under 33 bits with 2026!", [word + "2026!" for word in words],
                        lambda one: one["bits"] < 33, 98)]
    met.append(measure("common passwords: score 2 or less, and common under NIST",
                       read_list(arguments.packs, "common", "passwords"),
                       lambda one: one["score"] <= 2 and "common" in one["failed"], 100))
    for name, options in (("random 16 characters", "--length 16"), ("six words", "--words 6")):
        met.append(measure(f"{name}: Strong",
                           run(f"generate --policy nist --count 10000 {options}", []),
                           lambda one: one["verdict"] == "strong", 99))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
