#!/usr/bin/env bash
# install_package.sh PACKAGE: installs a setup.exe in the current Wine prefix, or a Debian package
# under $PARLOR_ROOT, in place of any version that is there.
set -euo pipefail

if [[ $1 == *.exe ]]; then
    exec wine "$1" /S '/D=C:\Parlor'
fi
mkdir -p "$PARLOR_ROOT"/var/lib/dpkg/{info,updates}
touch "$PARLOR_ROOT/var/lib/dpkg/status"
# Its libraries are the system's, of which this dpkg knows nothing.
dpkg --root="$PARLOR_ROOT" --log=/dev/null --force-depends,not-root,bad-path --install "$1"
