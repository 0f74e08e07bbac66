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
mkdir "$WINEPREFIX"
{
    wineserver --persistent
    HOME=$work XDG_CONFIG_HOME=$work wineboot --init
} >"$work/log" 2>&1 </dev/null || { cat "$work/log" >&2 && exit 1; }
"$@"
