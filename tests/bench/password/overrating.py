"""Measures how often the estimate says Strong, on passwords that it was not built from."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from samples import Sources, controls, guessable


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="parlor-cli")
    parser.add_argument("root", type=Path, help="where the packages of texts are unpacked")
    parser.add_argument("--tuning", action="store_true",
                        help="use the half that is for tuning, and show some of its mistakes")
    arguments = parser.parse_args()

    sources = Sources(arguments.root, held_out=not arguments.tuning)
    all_met = True
    for kind, passwords, target, control in guessable(sources) + controls(sources):
        lines = subprocess.run([arguments.cli, "check", "--json"], input="\n".join(passwords),
                               capture_output=True, encoding="utf-8").stdout.splitlines()
        if not lines or len(lines) != len(passwords):
            sys.exit(f"{kind}: {len(lines)} results for {len(passwords)} passwords")
        strong = [json.loads(line)["verdict"] == "strong" for line in lines]
        share = 100 * sum(strong) / len(strong)
        met = share >= target if control else share <= target
        all_met &= met
        print(f"{kind:<54} {len(strong):5} {share:6.1f}% Strong (target {target}) "
              f"{'ok' if met else 'MISSED'}")
        if arguments.tuning and not met:
            print([text for text, called in zip(passwords, strong) if called != control][:25])
    sys.exit(0 if all_met else 1)


if __name__ == "__main__":
    main()
