#!/usr/bin/env bash
# Tests the Windows programs and their installer under Wine.
# `SUITE [BOOST-OPTION...]` runs just that GUI suite, as in: ./dev test-windows game_gui
# shellcheck source=scripts/packaging.sh
source "$(dirname "$0")/packaging.sh"

need_desktop_packages "${WINDOWS_PACKAGES[@]}" "${WINE_PACKAGES[@]}"

# The GUI suites are Linux programs, which press keys in the installed parlor.exe.
run_gui_suite() {
    local start=$SECONDS result=FAILED status timed_out=124
    # Rarely, a COM call of the screen reader's never returns under Wine. So a suite that stalls
    # has a second try, but not one that fails.
    for _ in 1 2; do
        status=0
        in_new_prefix timeout 540 tests/install/run_wine_suite.sh "$SETUP" "$@" || status=$?
        ((status == timed_out)) || break
        echo "$1 under Wine: STALLED"
    done
    ((status != 0)) || result=passed
    echo "$1 under Wine: $result in $((SECONDS - start)) s"
    [[ $result == passed ]]
}

build_setup
configure release
if (($# > 0)); then
    build build/windows screen_reader
    build build "$1_tests"
    run_gui_suite "$@"
    exit
fi

build build/windows all
in_new_prefix ctest --preset windows --parallel "$(nproc)" --label-exclude install
in_new_prefix ctest --preset windows --label-regex install

mapfile -t suites < <(ctest --preset release --show-only --label-regex gui |
    sed -n 's/^ *Test *#[0-9]*: //p')
build build "${suites[@]/%/_tests}" journey_tests wizard_tests

export SETUP
export -f in_new_prefix run_gui_suite
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\n' "${suites[@]:?no GUI suites}" journey wizard |
    xargs -P "$(nproc)" -n 1 bash -c 'run_gui_suite "$0"'
