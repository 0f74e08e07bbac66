#!/usr/bin/env bash
# Tests the Windows programs and their installer under Wine.
# `--all` runs every case of the GUI suites. `SUITE [BOOST-OPTION...]` runs just that GUI suite, as
# in: ./dev test-windows game_gui
# shellcheck source=scripts/packaging.sh
source "$(dirname "$0")/packaging.sh"

# What Linux cannot show: the installer's pages, the clipboard, speech, sound and the keys, and for
# each tool a journey through Windows' own controls and dialogs. The slowest come first.
suites=(
    "keys_gui --run_test=shortcuts/during_a_round,with_a_password,with_no_export"
    "keys_gui --run_test=shortcuts/with_an_edit_since_the_translation --run_test=layouts"
    "translator_gui --run_test=translator"
    "password_gui --run_test=standard,secrets,breaches_online"
    "game_gui --run_test=classic,sound"
    cli_online desktop_gui shell_gui audit_gui speech_gui audit_speech_gui
)

# The GUI suites are Linux programs, which press keys in the installed parlor.exe.
run_suite() {
    local start=$SECONDS result=passed
    case $1 in
    console) in_new_prefix ctest --preset windows --parallel 2 --label-exclude install ;;
    setup) in_new_prefix ctest --preset windows --label-regex install ;;
    *) in_new_prefix timeout 900 tests/install/run_wine_suite.sh "$SETUP" "$@" ;;
    esac || result=FAILED
    echo "$* under Wine: $result in $((SECONDS - start)) s"
    [[ $result == passed ]]
}

need_desktop_packages "${WINDOWS_PACKAGES[@]}" "${WINE_PACKAGES[@]}"
build_setup
configure release
if [[ ${1:-} == --all ]]; then
    mapfile -t suites < <(ctest --preset release --show-only --label-regex gui |
        sed -n '/language/d; s/^ *Test *#[0-9]*: //p')
    suites+=(cli_online)
elif (($# > 0)); then
    build build/windows screen_reader
    build build "$1_tests"
    run_suite "$@"
    exit
else
    export PARLOR_FIRST_FOCUS_ONLY=1 # Each shortcut is pressed in one control.
fi

suites+=(journey wizard)
names=("${suites[@]%% *}")
build build/windows all
build build "${names[@]/%/_tests}"

export SETUP
export -f in_new_prefix run_suite
printf '%s\n' console setup "${suites[@]}" |
    xargs -P "$(($(nproc) + 1))" -L 1 bash -c 'run_suite "$@"' -
