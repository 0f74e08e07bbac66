#!/usr/bin/env bash
# How long each action keeps the translator's window busy, at the largest text that it takes.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../../scripts/common.sh"

need_desktop_packages bible-kjv
build build stall_meter >/dev/null
tests/gui/desktop.sh python3 tests/bench/editor/measure.py build/bin/parlor \
    "$PWD/build/tests/bench/editor/libstall_meter.so"
