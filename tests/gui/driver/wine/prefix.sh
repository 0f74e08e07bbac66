#!/usr/bin/env bash
# Runs a command with a new Wine prefix, and then removes it. Run this inside tests/gui/desktop.sh,
# as a prefix keeps to the display that it first saw.
set -euo pipefail

top=$(cd "$(dirname "$0")/../../../.." && pwd)
work=$(mktemp -d)
export WINEPREFIX=$work/prefix WINEDEBUG=-all
export PARLOR_SCREEN_READER=$top/build/windows/tests/bin/screen_reader.exe
# No offer to download Mono or Gecko, and no entries in the real desktop's menu.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver --kill; wineserver --wait; rm -rf "$work"' EXIT

# Wine links Desktop and Documents into the home folder, so it is shown an empty one. Its server
# stays up, and its services start here, where they cannot hold a test's pipes open.
boot() {
    {
        wineserver --persistent
        HOME=$work XDG_CONFIG_HOME=$work wineboot
    } >"$work/log" 2>&1 </dev/null 9<&- || { cat "$work/log" >&2 && exit 1; }
}

# Making a prefix takes far longer than copying one, so the first is kept. The copies share its
# libraries, and have real folders in place of its links into the home folder.
kept=$top/build/windows/wine
keep_a_prefix() {
    boot
    wineserver --kill
    wineserver --wait
    find "$WINEPREFIX/drive_c/users" -type l -exec rm {} \; -exec mkdir {} \;
    rm -rf "$kept"/{system32,unfinished}
    mv "$WINEPREFIX/drive_c/windows/system32" "$kept"
    mv "$WINEPREFIX" "$kept/unfinished"
    mv "$kept"/{unfinished,prefix}
}

mkdir -p "$WINEPREFIX" "$kept"
{
    flock 9
    [[ -d $kept/prefix ]] || keep_a_prefix
} 9<"$kept"
cp -aT "$kept/prefix" "$WINEPREFIX"
ln -s "$kept/system32" "$WINEPREFIX/drive_c/windows"
boot
"$@"
