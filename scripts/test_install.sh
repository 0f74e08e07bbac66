#!/usr/bin/env bash
# Tests the Debian package, and a copy installed from a clone. Nothing is installed system-wide.
# shellcheck source=scripts/packaging.sh
source "$(dirname "$0")/packaging.sh"

need_desktop_packages "${DEB_PACKAGES[@]}" git lintian desktop-file-utils appstream
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR

build_deb
build build game_gui_tests shell_gui_tests

echo "== The Debian package =="
lintian --fail-on error --allow-root "$DEB"
apt-get install --simulate -qq --no-install-recommends "$DEB" >/dev/null
for package in libcanberra-pulse libwxgtk3.2-1 libzxcvbn0; do
    [[ $(dpkg-deb --field "$DEB" Depends) == *"$package"* ]]
done
# Debian 13 has neither of these.
[[ ! $(dpkg-deb --field "$DEB" Depends) =~ libfmt|libutf8proc ]]
dpkg-deb --extract "$DEB" "$work/deb"
tests/install/check_tree.sh "$work/deb/usr" "$VERSION"

echo "== The last commit, cloned into a folder with a space and installed under another prefix =="
clone="$work/my projects/parlor"
prefix="$work/my apps"
git clone --quiet "file://$PWD" "$clone"
"$clone/dev" build
[[ $("$clone/build/bin/parlor-cli" translate <<<pig) == igpay ]]
cmake --install "$clone/build" --prefix "$prefix" >/dev/null
rm -rf "$clone"
grep -qFx "Exec=\"$prefix/bin/parlor\"" "$prefix/share/applications/parlor.desktop"
tests/install/check_tree.sh "$prefix" "$VERSION"
echo "The Debian package and the installed copy pass."
