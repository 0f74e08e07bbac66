#!/usr/bin/env bash
# Tests the Windows programs and their installer under Wine.
# `SUITE [BOOST-OPTION...]` runs just that GUI suite, as in: ./dev test-windows game_gui
# shellcheck source=scripts/packaging.sh
source "$(dirname "$0")/packaging.sh"

need_desktop_packages "${WINDOWS_PACKAGES[@]}" wine wine64

in_new_prefix() {
    tests/gui/desktop.sh tests/gui/driver/wine/prefix.sh "$@"
}

# The GUI suites are Linux programs, which press keys in the installed parlor.exe.
drive_installed_app() {
    echo "== $1 under Wine =="
    in_new_prefix tests/gui/driver/wine/installed.sh "$SETUP" "build/tests/bin/$1_tests" "${@:2}"
}

build_setup
configure release
if (($# > 0)); then
    build build/windows screen_reader
    build build "$1_tests"
    drive_installed_app "$@"
    exit
fi

build build/windows all
in_new_prefix ctest --preset windows --parallel "$(nproc)" --label-exclude install
in_new_prefix ctest --preset windows --label-regex install

mapfile -t suites < <(ctest --preset release --show-only --label-regex gui |
    sed -n 's/^ *Test *#[0-9]*: //p')
build build "${suites[@]/%/_tests}" journey_tests wizard_tests

status=0
export SETUP
export -f in_new_prefix drive_installed_app
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\n' "${suites[@]:?no GUI suites}" journey |
    xargs -P "$(nproc)" -n 1 bash -c 'drive_installed_app "$0"' || status=1
echo "== the installer's pages =="
in_new_prefix build/tests/bin/wizard_tests -- "$SETUP" || status=1
exit "$status"
