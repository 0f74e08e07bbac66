"""Writes the third-party notices, with the licence texts that Debian's packages carry."""

import argparse
import re
import sys
import tarfile
import textwrap
from dataclasses import dataclass
from pathlib import Path

DOCS = Path("/usr/share/doc")
COMMON_LICENCES = Path("/usr/share/common-licenses")
WIDTH = 80


@dataclass(frozen=True)
class Work:
    name: str
    credit: str
    # A pattern for the Debian package whose copyright file has the terms.
    package: str = ""
    # In a machine-readable copyright file, the "Files" entries that reach Parlor.
    files: tuple[str, ...] = ()
    # In a free-form one, a pattern for the passage to quote.
    passage: str = r".+"
    # Licences that Debian keeps once for all packages.
    common_licences: tuple[str, ...] = ()
    # Its terms are in the fetched word packs.
    in_word_packs: bool = False


EVERYWHERE = [
    Work("wxWidgets",
         "Windows, settings, encodings and the stock buttons' translations. wxWindows Library "
         "Licence; its NanoSVG, zlib licence.",
         "libwxgtk3.2-dev", ("*", "3rdparty/nanosvg/*"), common_licences=("LGPL-2",)),
    Work("utf8proc", "Unicode properties. MIT licence; its tables, Unicode licence.",
         "libutf8proc-dev", ("*", "utf8proc_data.c")),
    Work("The zxcvbn-ts project's language packs",
         "Password strength: common passwords (Mark Burnett), and ranked words and names of 13 "
         "languages, compiled into Parlor's lexicon. MIT licence. Contains information from "
         "OpenSubtitles, through OPUS (Helsinki-NLP), which is made available under the Open Data "
         "Commons Attribution License, opendatacommons.org/licenses/by/1-0. Other words are "
         "counted from Wikipedia; Belgian names are from Statbel, Polish ones from the PESEL "
         "register, and Finnish ones from the Digital and Population Data Services Agency, under "
         "CC BY 4.0.", in_word_packs=True),
    Work("The Russian spelling dictionary",
         "Password strength: Russian words, by Alexander I. Lebedev, changed in form and compiled "
         "into Parlor's lexicon. A BSD-style licence.", "hunspell-ru", ("dictionaries/ru_RU/*",)),
    Work("EFF's long word list",
         "Words for passphrases, by the Electronic Frontier Foundation. CC BY 3.0 US.",
         "xkcdpass", ("xkcdpass/static/eff-*",)),
    Work("SCOWL",
         "English words, by Kevin Atkinson and others, selected and packed for translating back "
         "to English and for password strength. Permissive licences.", "scowl"),
    # Debian's copy has no notice, so the licence's standard terms are quoted from another package.
    Work("Password Manager Resources",
         "Lists of sites and their password rules, from "
         "github.com/apple/password-manager-resources, some by way of Mozilla's Firefox. "
         "Copyright 2020 - 2026 Apple Inc. MIT licence:", "libmd4c-dev",
         passage=r"Permission is hereby granted.*?DEALINGS\s+IN\s+THE\s+SOFTWARE\."),
    Work("libcsv",
         "Reads and writes CSV. GNU LGPL 2.1 or later. On Windows it is linked in, unchanged; its "
         "source is Debian's source package libcsv, and Parlor's own source has the scripts that "
         "build the programs again with another copy of it.",
         "libcsv-dev", ("*",), common_licences=("LGPL-2.1",)),
    Work("libpsl", "Which hosts are one site. MIT licence; one file, BSD 3-clause licence.",
         "libpsl-dev", ("*", "src/lookup_string_in_fixed_set.c")),
    Work("Public Suffix List",
         "Compiled into libpsl. Mozilla Public License 2.0; its source is at "
         "https://publicsuffix.org/list/.", "publicsuffix", ("*",)),
    Work("MD4C", "Reading Markdown. MIT licence.", "libmd4c-dev", ("*",)),
    Work("Gumbo", "Reading HTML. Apache License 2.0.", "libgumbo-dev", ("*",),
         common_licences=("Apache-2.0",)),
    # Debian's copy of Gumbo omits this notice, but its copy of another library has the same one.
    Work("Gumbo's UTF-8 decoder", "By Björn Höhrmann. MIT licence.", "nlohmann-json3-dev",
         ("include/nlohmann/detail/output/serializer.hpp",)),
    Work("CLI11", "The command line. BSD 3-clause licence.", "libcli11-dev", ("*",)),
    Work("{fmt}", "Text formatting. MIT licence.", "libfmt-dev", ("*",)),
    Work("JSON for Modern C++", "JSON. MIT licence.", "nlohmann-json3-dev",
         ("*", "include/nlohmann/detail/conversions/to_chars.hpp",
          "include/nlohmann/detail/output/serializer.hpp")),
    Work("Boost", "Header-only C++ libraries. Boost Software License 1.0.",
         "libboost1.*-dev", ("*",)),
]
BY_SYSTEM = {
    "Linux": [
        Work("libcurl", "Asks the breach service. Parlor loads the system's copy. curl licence."),
        Work("GTK and libcanberra",
             "Controls and sound. Parlor uses the system's copies, as it does the C and C++ "
             "runtimes. GNU LGPL 2.1 or later.", common_licences=("LGPL-2.1",)),
    ],
    "Windows": [
        Work("MinGW-w64 runtime and winpthreads",
             "The C runtime and threads. Zope Public License 2.1, MIT and BSD licences.",
             "mingw-w64-common",
             ("*", "mingw-w64-crt/crt/*", "mingw-w64-crt/gdtoa/*", "mingw-w64-crt/math/s_erf.c",
              "mingw-w64-libraries/winpthreads/*",
              "mingw-w64-libraries/winpthreads/include/pthread.h")),
        Work("GCC runtime libraries",
             "libstdc++ and libgcc, by the Free Software Foundation. GNU GPL 3 with the GCC "
             "Runtime Library Exception.", "gcc-mingw-w64-base",
             passage=r"GCC RUNTIME LIBRARY EXCEPTION.*?the\s+license\s+of\s+GCC\.",
             common_licences=("GPL-3",)),
        Work("zlib", "Unpacks ZIP archives. By Jean-loup Gailly and Mark Adler. zlib licence."),
        Work("NSIS",
             "The installer and uninstaller. zlib licence; its LZMA code, Common Public License "
             "1.0 with an exception for linking. Its source is Debian's source package nsis.",
             "nsis-common", ("*", "Source/7zip/*")),
    ],
}


def read_stanzas(text: str) -> list[dict[str, str]]:
    """Splits a machine-readable copyright file into its paragraphs of fields."""
    field = re.compile(r"^([\w-]+):[ \t]*(.*(?:\n[ \t].*)*)", re.MULTILINE)
    return [dict(field.findall(paragraph)) for paragraph in re.split(r"\n\s*\n", text)]


def unfold(value: str) -> str:
    """Undoes a field's indentation, and the dots that stand for its empty lines."""
    first, _, rest = value.partition("\n")
    return re.sub(r"(?m)^\.$", "", f"{first}\n{textwrap.dedent(rest)}").strip()


def quote_stanzas(text: str, files: tuple[str, ...]) -> list[str]:
    """The holders of the given files, then the text of each licence that they name."""
    stanzas = read_stanzas(text)
    texts: dict[str, str] = {}
    for stanza in stanzas:
        name, _, body = stanza.get("License", "").partition("\n")
        if body:
            texts.setdefault(name, unfold(stanza["License"]))

    holders, licences = [], []
    for entry in files:
        matches = [stanza for stanza in stanzas if entry in stanza.get("Files", "").split()]
        if not matches:
            raise LookupError(f"its copyright file has no entry for {entry}")
        name, _, body = matches[0]["License"].partition("\n")
        lines = [] if entry == "*" else [entry]
        lines += [f"Copyright: {unfold(matches[0]['Copyright'])}", f"Licence: {name}"]
        if "Comment" in matches[0]:
            lines.append(unfold(matches[0]["Comment"]))
        holders.append("\n".join(lines))
        if body:
            licences.append(unfold(matches[0]["License"]))
        elif name != "public-domain":
            licences += [texts[part] for part in re.split(r" and | or ", name)]
    return holders + list(dict.fromkeys(licences))


def quote_package(work: Work) -> list[str]:
    paths = sorted(DOCS.glob(f"{work.package}/copyright"))
    if not paths:
        raise LookupError(f"the Debian package {work.package} is not installed")
    text = paths[-1].read_text(encoding="utf-8", errors="replace")
    if work.files:
        return quote_stanzas(text, work.files)
    passage = re.search(work.passage, text, re.DOTALL)
    if not passage:
        raise LookupError("its copyright file lacks the expected passage")
    return [re.sub(r"(?m)^ (\.$)?", "", passage[0]).strip()]


def quote_word_packs(folder: Path) -> list[str]:
    """Each different licence and notice in the packs, under the names of those that have it."""
    packs_by_text: dict[str, list[str]] = {}
    for path in sorted(folder.glob("*.tgz")):
        with tarfile.open(path) as pack:
            for member in pack:
                is_terms = re.search("LICENSE|NOTICE", member.name)
                if is_terms and (file := pack.extractfile(member)):
                    text = file.read().decode().replace("\r", "").strip()
                    packs_by_text.setdefault(text, []).append(path.stem)
    if not packs_by_text:
        raise LookupError(f"there are no word packs in {folder}")
    return ["\n".join([*packs, "", text]) for text, packs in packs_by_text.items()]


def describe(work: Work, word_packs: Path) -> str:
    parts = [f"{'=' * WIDTH}\n{work.name}\n{'=' * WIDTH}", textwrap.fill(work.credit, WIDTH)]
    try:
        parts += quote_package(work) if work.package else []
        parts += quote_word_packs(word_packs) if work.in_word_packs else []
        for name in work.common_licences:
            parts.append((COMMON_LICENCES / name).read_text(encoding="utf-8").replace("\f", ""))
    except (LookupError, OSError) as error:
        # Parlor also builds where there is no Debian; the packages' tests refuse this line.
        print(f"warning: no licence text for {work.name}: {error}", file=sys.stderr)
        parts.append("The full text was not available when this copy was built.")
    return "\n\n".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", help="Linux or Windows")
    parser.add_argument("output", type=Path)
    parser.add_argument("--word-packs", type=Path, required=True,
                        help="the folder that fetch_packs.py prints")
    arguments = parser.parse_args()

    works = EVERYWHERE + BY_SYSTEM.get(arguments.system, [])
    contents = "\n".join(f"  - {work.name}" for work in works)
    parts = [f"Third-party notices\n\nParlor is built with these works:\n\n{contents}"]
    parts += [describe(work, arguments.word_packs) for work in works]
    arguments.output.parent.mkdir(parents=True, exist_ok=True)
    newline = "\r\n" if arguments.system == "Windows" else "\n"
    with arguments.output.open("w", encoding="utf-8", newline=newline) as output:
        output.write("\n\n".join(parts) + "\n")


if __name__ == "__main__":
    main()
