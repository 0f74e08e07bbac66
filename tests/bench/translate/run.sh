#!/usr/bin/env bash
# The translator's speed beside bsdgames' pig, its memory, and how much prose it translates back.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../../scripts/common.sh"

need_packages bsdgames bible-kjv fortunes jargon-text time
build build parlor-cli >/dev/null
work=$(mktemp -d -p build)
trap 'rm -rf "$work"' EXIT

bible -l80 gen1:1-rev22:21 >"$work/King James Bible.txt"
zcat /usr/share/doc/jargon-text/jargon.txt.gz >"$work/Jargon File.txt"
cat /usr/share/games/fortunes/{education,humorists,law,people,politics,science,wisdom,work} \
    >"$work/Fortunes.txt"
cat /usr/share/common-licenses/{Apache-2.0,GFDL-1.3,GPL-3,MPL-2.0} >"$work/Licences.txt"
if [[ -f ${PARLOR_SAMPLE_DATA:-}/alice.txt ]]; then
    cp "$PARLOR_SAMPLE_DATA/alice.txt" "$work/Alice.txt"
else
    echo "Skipping Alice: PARLOR_SAMPLE_DATA names no folder with alice.txt."
fi
python3 tests/bench/translate/measure.py build/bin/parlor-cli "$work"
