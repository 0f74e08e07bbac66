#!/usr/bin/env bash
# The audit beside checking the same passwords, how it grows, on one core and two, and online.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../../scripts/common.sh"

need_packages time
build build parlor-cli >/dev/null
work=$(mktemp -d -p build)
trap 'rm -rf "$work"' EXIT
python3 tests/bench/audit/measure.py build/bin/parlor-cli "$work"
