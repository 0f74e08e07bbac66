#!/usr/bin/env bash
# The slow checks that .ci/run leaves for a release. Give it the --data that the packages will have.
# shellcheck source=scripts/packaging.sh
source "$(dirname "$0")/packaging.sh"

read_data_option test-release "$@"
need_desktop_packages "${DEB_CHECK_PACKAGES[@]}" "${WINDOWS_PACKAGES[@]}" git
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

echo "== Each source file compiles by itself =="
configure debug
build build/debug all

./dev test "$@"

echo "== Every window fits in every language =="
while read -r language; do
    PARLOR_TOUR=$language ctest --preset release --tests-regex language_gui
done <resources/po/LINGUAS

echo "== The last commit, cloned into a folder with a space, installed, and the clone deleted =="
clone="$work/my projects/parlor"
git clone --quiet "file://$PWD" "$clone"
"$clone/dev" build
[[ $("$clone/build/bin/parlor-cli" translate <<<pig) == igpay ]]
cmake --install "$clone/build" --prefix "$work/my apps" >/dev/null
rm -rf "$clone"
tests/install/check_tree.sh "$work/my apps" "$VERSION"

configure windows -D PARLOR_SAMPLE_DATA="$data"
./dev test-windows --all
./dev test-upgrade
echo "The checks for a release pass."
