#!/usr/bin/env bash
# Writes the Windows installer and the Debian package to dist/.
# shellcheck source=scripts/packaging.sh
source "$(dirname "$0")/packaging.sh"

read_data_option package "$@"
need_build_packages "${DEB_PACKAGES[@]}" "${WINDOWS_PACKAGES[@]}"
# Set even when empty, so that no earlier build's data is shipped unasked.
configure release -D PARLOR_SAMPLE_DATA="$data"
configure windows -D PARLOR_SAMPLE_DATA="$data"
build_deb
build_setup
ls -sh "$DEB" "$SETUP"
