#!/usr/bin/env bash
# Writes the Windows installer and the Debian package to dist/.
# shellcheck source=scripts/packaging.sh
source "$(dirname "$0")/packaging.sh"

need_build_packages "${DEB_PACKAGES[@]}" "${WINDOWS_PACKAGES[@]}"
build_deb
build_setup
ls -sh "$DEB" "$SETUP"
