#!/usr/bin/env bash
# Checks the layout and lint of every source file, test and script.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

need_build_packages clang-format clang-tidy shellcheck flake8 mypy

sources() {
    find .ci cmake controller installer model resources scripts tests view -type f "$@" -print0
}

echo "clang-format"
sources \( -name '*.cpp' -o -name '*.h' \) | xargs -0 clang-format --dry-run --Werror

echo "shellcheck"
sources -name '*.sh' | xargs -0 shellcheck --external-sources dev .ci/run

echo "flake8 and mypy"
sources -name '*.py' | xargs -0 -r flake8 --max-line-length 100
sources -name '*.py' | xargs -0 -r -n 1 mypy --strict --cache-dir build/mypy --no-error-summary

# Nearly all of clang-tidy's time goes on library headers, so it reads each folder as one file.
# An argument picks the files whose path matches it, as in ./dev lint game.
echo "clang-tidy"
configure lint
if ! files=$(sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/lint/compile_commands.json |
    grep -v -e /embedded_ -e /test_main | grep -E -e "${1:-.}" | sort -u); then
    echo "./dev lint: no source folder matches \"${1:-}\"" >&2
    exit 2
fi
echo "$files" |
    xargs -d '\n' -P "$(nproc)" -n 1 clang-tidy -p build/lint --quiet --config-file .clang-tidy \
        --header-filter "^$PWD/(controller|model|tests|view)/" \
        --extra-arg -Wno-unknown-warning-option --extra-arg -fno-caret-diagnostics
