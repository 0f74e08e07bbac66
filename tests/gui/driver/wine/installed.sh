#!/usr/bin/env bash
# installed.sh SETUP SUITE [BOOST-OPTION...]: installs Parlor silently in the current Wine prefix,
# and runs a GUI suite against the installed program.
set -euo pipefail

wine "$1" /S '/D=C:\Zoë\Parlor'
exec "${@:2}" -- "$WINEPREFIX/drive_c/Zoë/Parlor/parlor.exe" "$1"
