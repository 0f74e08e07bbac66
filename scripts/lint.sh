#!/usr/bin/env bash
# Checks the layout and lint of every source file, test and script.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

need_build_packages "${LINT_PACKAGES[@]}"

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

# Nearly all of clang-tidy's time goes on library headers. So it reads each tool's folder, and each
# folder of tests, as one file, and it skips the templates that nothing uses.
# An argument picks the files whose path matches it, as in ./dev lint game.
echo "clang-tidy"
configure lint
files=$(python3 scripts/merge_for_lint.py build/lint/compile_commands.json)
if ! files=$(grep -E -e "${1:-.}" <<<"$files"); then
    echo "./dev lint: no source folder matches \"${1:-}\"" >&2
    exit 2
fi
export GLIBC_TUNABLES=glibc.malloc.hugetlb=1 # Large pages spare it most of its page faults.
xargs -d '\n' -P "$(nproc)" -n 1 clang-tidy -p build/lint/merged --quiet --config-file .clang-tidy \
    --header-filter "^$PWD/(controller|model|tests|view)/" --extra-arg -fdelayed-template-parsing \
    --extra-arg -Wno-unknown-warning-option --extra-arg -fno-caret-diagnostics <<<"$files"
