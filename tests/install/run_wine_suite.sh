#!/usr/bin/env bash
# run_wine_suite.sh SETUP SUITE [BOOST-OPTION...]: installs Parlor silently in the current Wine
# prefix, and runs a GUI suite against the installed program.
set -euo pipefail

if [[ $2 == wizard ]]; then # it does the installing itself
    program=windows/system32/start.exe
else
    wine "$1" /S '/D=C:\Zoë\Parlor'
    program=Zoë/Parlor/parlor.exe
fi
exec "build/tests/bin/$2_tests" "${@:3}" -- "$WINEPREFIX/drive_c/$program" "$1"
