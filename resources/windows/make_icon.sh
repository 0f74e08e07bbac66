#!/usr/bin/env bash
# make_icon.sh PICTURE.svg ICON.ico: draws the picture at each size that Windows asks for.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for size in 16 20 24 32 40 48 64 256; do
    rsvg-convert --width $size --height $size --output "$work/$size.png" "$1"
done
# The largest stays a PNG, as a bitmap of it would take 260 KB.
icotool --create --output "$2" "$work"/??.png --raw "$work/256.png"
