#!/usr/bin/env bash
# Retakes the pictures in docs/images. Every state that the GUI tests visit is left in
# build/screenshots.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

need_desktop_packages
configure release
build build all
PARLOR_SCREENSHOTS=$PWD/build/screenshots ctest --preset release --parallel "$(nproc)" -L gui

mkdir -p docs/images
cd build/screenshots
cp game.png game-{lie,bulls,review,scores}.png translator.png password.png audit.png \
    ../../docs/images/
montage game.png translator.png password.png audit.png -tile 2x -geometry +8+8 -background none \
    -depth 8 -strip ../../docs/images/parlor.png
