#!/usr/bin/env bash
# Builds everything and runs the tests. The GUI tests bring their own display.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

data=""
if [[ ${1:-} == --data && $# -eq 2 ]]; then
    data=$2
elif (($# > 0)); then
    echo "Usage: ./dev test [--data DIR]" >&2
    exit 2
fi
if [[ -d $data ]]; then
    data=$(realpath "$data")
else
    echo "No sample data${data:+ at $data}: the checks on real sites' rules and real prose are skipped."
    data=""
fi

need_gnome_packages
configure release -D PARLOR_SAMPLE_DATA="$data"
build build all
ctest --preset release --parallel "$(nproc)"
