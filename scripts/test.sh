#!/usr/bin/env bash
# Builds everything and runs the tests. The GUI tests bring their own display.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

read_data_option test "$@"
need_gnome_packages
configure release -D PARLOR_SAMPLE_DATA="$data"
build build all
# The GUI tests spend much of their time waiting.
ctest --preset release --parallel "$(($(nproc) + 1))"
