#!/usr/bin/env bash
# Installs release 1.0's two packages, uses them, and installs this release's over them.
# shellcheck source=scripts/packaging.sh
source "$(dirname "$0")/packaging.sh"

release=49a4e4c
old=${XDG_CACHE_HOME:-$HOME/.cache}/parlor/release-$release
need_desktop_packages "${DEB_PACKAGES[@]}" "${WINDOWS_PACKAGES[@]}" "${WINE_PACKAGES[@]}" git
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if [[ ! -d $old ]]; then
    echo "Building release 1.0 from the repository's history, once."
    git archive --prefix parlor/ "$release" | tar --extract --directory "$work"
    "$work/parlor/dev" package
    mv "$work/parlor/dist" "$old"
fi

build_deb
build_setup
build build/windows screen_reader
build build upgrade_tests
fixture=tests/model/storage/release_1_1.ini

export PARLOR_ROOT=$work/root
tests/gui/desktop.sh build/tests/bin/upgrade_tests -- \
    "$PARLOR_ROOT/usr/bin/parlor" "$old"/*.deb "$DEB" "$fixture"
# shellcheck disable=SC2016 # the inner shell expands it
in_new_prefix bash -c 'build/tests/bin/upgrade_tests -- "$WINEPREFIX/drive_c/Parlor/parlor.exe" "$@"' \
    - "$old"/*.exe "$SETUP" "$fixture"
