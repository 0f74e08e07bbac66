#!/usr/bin/env bash
# Installs each earlier release's two packages, uses them, and installs this release's over them.
# shellcheck source=scripts/packaging.sh
source "$(dirname "$0")/packaging.sh"

cache=${XDG_CACHE_HOME:-$HOME/.cache}/parlor
first=$cache/release-49a4e4c
second=$cache/release-2d1f017

need_desktop_packages "${DEB_PACKAGES[@]}" "${WINDOWS_PACKAGES[@]}" "${WINE_PACKAGES[@]}" git
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for packages in "$first" "$second"; do
    commit=${packages##*-}
    if [[ ! -d $packages ]]; then
        echo "Building the release of commit $commit from the repository's history, once."
        git archive --prefix "$commit/" "$commit" | tar --extract --directory "$work"
        # Its own cache keeps its recipes from replacing this release's Windows libraries.
        XDG_CACHE_HOME=$cache/earlier "$work/$commit/dev" package
        mv "$work/$commit/dist" "$packages"
    fi
done

build_deb
build_setup
build build/windows screen_reader
build build upgrade_tests

fixture=tests/model/storage/release_1_1.ini
export PARLOR_ROOT=$work/root
tests/gui/desktop.sh build/tests/bin/upgrade_tests -- \
    "$PARLOR_ROOT/usr/bin/parlor" "$first"/*.deb "$second"/*.deb "$DEB" "$fixture"
# shellcheck disable=SC2016 # the inner shell expands it
in_new_prefix bash -c 'build/tests/bin/upgrade_tests -- "$WINEPREFIX/drive_c/Parlor/parlor.exe" "$@"' \
    - "$first"/*.exe "$second"/*.exe "$SETUP" "$fixture"
