#!/usr/bin/env bash
# Runs the model, storage and controller tests under AddressSanitizer and UBSan.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

read_data_option sanitize "$@"
need_build_packages
configure sanitize -D PARLOR_SAMPLE_DATA="$data"
build build/sanitize all
ctest --preset sanitize --parallel "$(nproc)"
