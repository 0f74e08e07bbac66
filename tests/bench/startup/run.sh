#!/usr/bin/env bash
# Time to a window, memory and idle CPU, beside a bare wxFrame and GNOME Mines.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../../scripts/common.sh"

need_desktop_packages gnome-mines
build build bare_frame >/dev/null
tests/gui/desktop.sh python3 tests/bench/startup/measure.py
