"""Merges the tests in a compilation database into one file for each folder of tests/.

clang-tidy spends longer on Boost.Test's headers than on any suite, so it should read them seldom.
Writes the new database into the folder "merged" beside the old, and prints its files.
"""

import json
import re
import shlex
import sys
from collections import defaultdict
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent / "tests"
TOOLS = [TESTS / "bench", TESTS / "gui/driver", TESTS / "support"]


def sources_of(unity_file: str) -> list[Path]:
    names = re.findall(r'^#include "(/.*)"', Path(unity_file).read_text(), re.MULTILINE)
    return [Path(name) for name in names]


def holds_tests(source: Path) -> bool:
    return source.is_relative_to(TESTS) and not any(map(source.is_relative_to, TOOLS))


def merge(sources: list[Path]) -> str:
    """All the headers come first, so that each source can have a namespace to itself."""
    headers, enclosed, others = [], [], []
    for number, source in enumerate(sources):
        text = source.read_text()
        headers += re.findall(r"^#(?:include|if|el|endif).*\n", text, re.MULTILINE)
        if re.search(r"^namespace (parlor|boost|std)\b", text, re.MULTILINE):
            others.append(f'#include "{source}"\n')
            continue
        part = f'namespace file_{number} {{\n#include "{source}"\n}}\n'
        if source.stem.endswith("_fuzz"):  # A namespace does not set a C function apart.
            name = "LLVMFuzzerTestOneInput"
            part = f"#define {name} fuzz_{number}\n{part}#undef {name}\n"
        enclosed.append(part)
    return "".join(headers + enclosed + others)


def main() -> None:
    database = Path(sys.argv[1]).resolve()
    merged = database.parent / "merged"
    merged.mkdir(exist_ok=True)
    entries, suites = [], defaultdict(list)
    for entry in json.loads(database.read_text()):
        if test := next(filter(holds_tests, sources_of(entry["file"])), None):
            suites[test.relative_to(TESTS).parts[0]].append(entry)
        elif not re.search("/embedded_|/parlor_test_main|/parlor_fmt", entry["file"]):
            entries.append(entry)
    for folder, members in suites.items():
        file = merged / f"tests_{folder}.cpp"
        file.write_text(merge(sorted({s for entry in members for s in sources_of(entry["file"])})))
        # Each suite's options, without the compiler before them or "-o OBJECT -c FILE" after.
        options = [word for entry in members for word in shlex.split(entry["command"])[1:-4]]
        options.append("-Wno-return-type")  # In a namespace, main() is like any function.
        entries.insert(0, {"directory": str(merged), "file": str(file),
                           "arguments": ["c++", *options, "-c", str(file)]})
    (merged / database.name).write_text(json.dumps(entries))
    print("\n".join(entry["file"] for entry in entries))


if __name__ == "__main__":
    main()
