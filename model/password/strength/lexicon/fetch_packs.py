"""Fetches the zxcvbn-ts project's word lists, and prints the folder that holds them.

The folder is in the user's cache, and is shared by every checkout and build.
"""

import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

# Each language pack's version and SHA-256.
PACKS = {
    "common": ("4.2.0", "0a29da6a37b208a20f18dfb15531faea75496d6c8df06d25a384a7ef707bab77"),
    "en": ("4.1.1", "4515020b65ad9ea2b7dc9275089d60ceb39a267f4ed4b9389ff6a2c44f7372a8"),
    "de": ("4.1.1", "1ec0d88dbc59875a39ebea86d57b2512ae6b4d48aae3aa9e51da5e053f08bb44"),
    "fr": ("4.1.2", "0102842dd0fcd3501807c37e14a37de9614a34d71f5dcfc23e80f67a6b0fbe16"),
    "es-es": ("4.1.2", "5f98d17dde175d3d39bf9404d1d4b27a0b7b13a527f68a627dd78ce7409795b4"),
    "pt-br": ("4.1.1", "7d8466eed71d29aeeda07b11c238ba7ca5c5791aba1c1c1a3b361ffdb6e1bbc2"),
    "it": ("3.0.2", "26371cb82bd291af6ea2278ef507c76b0fb16b83e3ac8998aae9577df78d947f"),
    "nl-be": ("3.0.2", "352b272e589bfe04a4e58881f4ef6edd1ed3a17162cb427c8aed5dd275219f79"),
    "pl": ("3.0.2", "bcda408cb7817421a09094cc342782f953973763f523908c95e812d86aff8652"),
    "cs": ("3.0.1", "09a49378a0af1f8c6d30b626646a84e31376e52824cd651379350a087d540012"),
    "fi": ("3.0.2", "4e9e89b2ef8b5d1161a81f82b2f8ba6a1220a5e975d55dc37b03199b4e7b0c71"),
    "id": ("4.1.1", "68831b859c1f6b564e4a792931677d8f4b69e6b403d351f0b1db663fba5eeb05"),
    "ja": ("3.0.2", "542efc27ab5dc385e258c2d1f23422e81979c9e17f4e70e2642584af38131666"),
    "ar": ("3.1.0", "98dde7efcb728365f82929a058ba0143a3b0c43fc8fac445937ef24225d7140d"),
}


def archive_name(pack: str) -> str:
    return f"zxcvbn-ts-language-{pack}-{PACKS[pack][0]}.tgz"


def is_pinned(folder: Path, pack: str) -> bool:
    path = folder / archive_name(pack)
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == PACKS[pack][1]


def fetch(packs: list[str], cache: Path) -> None:
    command = ["npm", "pack", "--ignore-scripts", "--loglevel=error"]
    command += [f"@zxcvbn-ts/language-{pack}@{PACKS[pack][0]}" for pack in packs]
    by_hand = f"Or run this on another machine, and copy the files to {cache}:\n{' '.join(command)}"
    print(f"Fetching word lists into {cache}, once.", file=sys.stderr)
    with tempfile.TemporaryDirectory(dir=cache) as work:
        try:
            subprocess.run(command, cwd=work, stdout=subprocess.DEVNULL, check=True)
        except FileNotFoundError:
            sys.exit(f"The word lists are fetched with npm. Install it and try again.\n{by_hand}")
        except subprocess.CalledProcessError:
            sys.exit("npm could not fetch the word lists. Check the network and npm's proxy "
                     f"settings, and try again.\n{by_hand}")
        for pack in packs:
            name = archive_name(pack)
            if not is_pinned(Path(work), pack):
                sys.exit(f"{name} is not the expected file: its SHA-256 should be "
                         f"{PACKS[pack][1]}. Check which registry npm uses.\n{by_hand}")
            Path(work, name).replace(cache / name)


def main() -> None:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "parlor", "words")
    cache.mkdir(parents=True, exist_ok=True)
    if missing := [pack for pack in PACKS if not is_pinned(cache, pack)]:
        fetch(missing, cache)
    print(cache)


if __name__ == "__main__":
    main()
