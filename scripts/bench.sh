#!/usr/bin/env bash
# Runs the named benchmarks of tests/bench, or all of them.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
# This is no address, so a stray key cannot reach the real breach service.
export PARLOR_RANGE_URL=none

names=("$@")
if ((${#names[@]} == 0)); then
    for script in tests/bench/*/run.sh; do
        names+=("$(basename "$(dirname "$script")")")
    done
fi
for name in "${names[@]}"; do
    if [[ ! -x tests/bench/$name/run.sh ]]; then
        echo "./dev bench: there is no benchmark \"$name\" in tests/bench" >&2
        exit 2
    fi
done

need_build_packages
build_programs
status=0
for name in "${names[@]}"; do
    printf '\n== %s ==\n' "$name"
    "tests/bench/$name/run.sh" || status=1
done
exit "$status"
