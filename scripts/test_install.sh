#!/usr/bin/env bash
# Tests the Debian package, and a copy installed under another prefix. Nothing is installed system-wide.
# shellcheck source=scripts/packaging.sh
source "$(dirname "$0")/packaging.sh"

need_desktop_packages "${DEB_PACKAGES[@]}" "${DEB_CHECK_PACKAGES[@]}"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR

build_deb
build build game_gui_tests shell_gui_tests

echo "== The Debian package =="
lintian --fail-on error --allow-root "$DEB"
apt-get install --simulate -qq --no-install-recommends "$DEB" >/dev/null
for package in libcanberra-pulse libcurl4 libwxgtk3.2-1; do
    [[ $(dpkg-deb --field "$DEB" Depends) == *"$package"* ]]
done
# Debian 13 has neither of these.
[[ ! $(dpkg-deb --field "$DEB" Depends) =~ libfmt|libutf8proc ]]
dpkg-deb --extract "$DEB" "$work/deb"
tests/install/check_tree.sh "$work/deb/usr" "$VERSION"

echo "== A copy installed under a prefix with a space =="
prefix="$work/my apps"
in_turn build cmake --install build --prefix "$prefix" >/dev/null
grep -qFx "Exec=\"$prefix/bin/parlor\"" "$prefix/share/applications/parlor.desktop"
tests/install/check_tree.sh "$prefix" "$VERSION"
echo "The Debian package and the installed copy pass."
