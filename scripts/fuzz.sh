#!/usr/bin/env bash
# Fuzzes the named targets of tests/fuzz, or all of them, for FUZZ_SECONDS each.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

names=("$@")
if ((${#names[@]} == 0)); then
    for source in tests/fuzz/*_fuzz.cpp; do
        names+=("$(basename "$source" _fuzz.cpp)")
    done
fi

need_build_packages clang libclang-rt-dev
configure fuzz
build build/fuzz "${names[@]/%/_fuzz}"

# An input that finds a fault lands among the kept inputs, which makes it a test.
fuzz() {
    local found=build/fuzz/corpus/$1 kept=tests/fuzz/inputs/$1 log=build/fuzz/$1.log
    mkdir -p "$found"
    if "build/fuzz/tests/bin/$1_fuzz" -max_total_time="${FUZZ_SECONDS:-300}" -timeout=20 \
        -artifact_prefix="$kept/" "$found" "$kept" 2>"$log"; then
        echo "$1: $(tail -n 1 "$log")"
    else
        tail -n 40 "$log"
        echo "$1: FAILED; the input is in $kept" >&2
        return 1
    fi
}
export -f fuzz
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\n' "${names[@]}" | xargs -P "$(nproc)" -n 1 bash -c 'fuzz "$0"'
