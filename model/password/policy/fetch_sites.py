"""Fetches two of Apple's lists of sites, and prints the folder that holds them.

Debian's firefox-esr package carries them. It is downloaded, but not installed. Debian replaces it
every few weeks, so no version can be pinned: apt checks its signature, and this checks the lists'
form. The folder is in the user's cache, and is shared by every checkout and build.
"""

import fcntl
import io
import json
import os
import re
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path
from typing import Any

PACKAGE = "firefox-esr"
ARCHIVE = "./usr/lib/firefox-esr/browser/omni.ja"
RULES = "password-rules.json"
GROUPS = "shared-credentials.json"
FEWEST_ENTRIES = 100


def download(work: Path) -> Path:
    """The system's lists of packages may be stale or missing, so apt is given new ones."""
    (work / "lists" / "partial").mkdir(parents=True)
    apt = ["apt-get", "-qq", "-o", f"Dir::State::lists={work}/lists", "-o", f"Dir::Cache={work}",
           "-o", "Acquire::Languages=none", "-o", "APT::Sandbox::User=root"]
    for command in (["update"], ["download", PACKAGE]):
        subprocess.run(apt + command, cwd=work, stdout=sys.stderr, check=True)
    return next(work.glob("*.deb"))


def read_archive(package: Path) -> zipfile.ZipFile:
    with subprocess.Popen(["dpkg-deb", "--fsys-tarfile", package], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as unpacker:
        with tarfile.open(fileobj=unpacker.stdout, mode="r|") as files:
            for member in files:
                if member.name == ARCHIVE and (file := files.extractfile(member)):
                    return zipfile.ZipFile(io.BytesIO(file.read()))
    raise LookupError(f"{package.name} has no {ARCHIVE}")


def records(archive: zipfile.ZipFile, name: str) -> Any:
    return json.loads(archive.read(f"defaults/settings/main/{name}.json"))["data"]


def checked_domain(domain: str) -> str:
    if not re.fullmatch(r"[\w-]+(\.[\w-]+)*", domain):
        raise ValueError(f"{domain!r} is not a domain")
    return domain


def in_apples_form(archive: zipfile.ZipFile) -> dict[str, object]:
    rules = {checked_domain(site["Domain"]): {"password-rules": site["password-rules"].strip()}
             for site in records(archive, "password-rules")}
    realms = records(archive, "websites-with-shared-credential-backends")[0]["relatedRealms"]
    groups = [{"shared": [checked_domain(domain) for domain in realm]} for realm in realms]
    if min(len(rules), len(groups)) < FEWEST_ENTRIES:
        raise ValueError(f"it has only {len(rules)} sites' rules and {len(groups)} groups of sites")
    return {RULES: rules, GROUPS: groups}


def fetch(cache: Path) -> None:
    print(f"Fetching the lists of sites into {cache}, once.", file=sys.stderr)
    with tempfile.TemporaryDirectory(dir=cache) as work:
        for name, content in in_apples_form(read_archive(download(Path(work)))).items():
            Path(work, name).write_text(json.dumps(content, sort_keys=True), encoding="utf-8")
            Path(work, name).replace(cache / name)


def main() -> None:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "parlor", "sites")
    cache.mkdir(parents=True, exist_ok=True)
    fcntl.flock(os.open(cache, os.O_RDONLY), fcntl.LOCK_EX)  # Builds may run side by side.
    try:
        if not all((cache / name).is_file() for name in (RULES, GROUPS)):
            fetch(cache)
    except (OSError, subprocess.CalledProcessError, tarfile.TarError, zipfile.BadZipFile,
            LookupError, TypeError, AttributeError, ValueError) as error:
        sys.exit(f"Cannot take the lists of sites from Debian's {PACKAGE} package: {error}")
    print(cache)


if __name__ == "__main__":
    main()
