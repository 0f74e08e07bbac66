#!/usr/bin/env bash
# Writes the Windows installer and the Debian package to dist/.
# shellcheck source=scripts/packaging.sh
source "$(dirname "$0")/packaging.sh"

data=""
if [[ ${1:-} == --data && $# -eq 2 ]]; then
    if [[ ! -f $2/password-rules.json ]]; then
        echo "./dev package: there is no password-rules.json in \"$2\"" >&2
        exit 2
    fi
    data=$(realpath "$2")
elif (($# > 0)); then
    echo "Usage: ./dev package [--data DIR]" >&2
    exit 2
fi

need_build_packages "${DEB_PACKAGES[@]}" "${WINDOWS_PACKAGES[@]}"
# Set even when empty, so that no earlier build's data is shipped unasked.
configure release -D PARLOR_SAMPLE_DATA="$data"
configure windows -D PARLOR_SAMPLE_DATA="$data"
build_deb
build_setup
ls -sh "$DEB" "$SETUP"
