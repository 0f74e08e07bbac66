#!/usr/bin/env bash
# Generating beside pwgen, checking beside zxcvbn-c, the strength estimate's speed and accuracy, and
# breach look-ups beside wc -l.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../../scripts/common.sh"

need_packages pwgen libzxcvbn-dev
build build parlor-cli breach_lookups keystrokes zxcvbn_alone >/dev/null
cli=build/bin/parlor-cli
tools=build/tests/bin
work=$(mktemp -d -p build)
trap 'rm -rf "$work"' EXIT

# milliseconds INPUT LINES COMMAND...: the best of five runs, each of which must print LINES lines.
milliseconds() {
    local best=0 start took
    for _ in 1 2 3 4 5; do
        start=${EPOCHREALTIME/[.,]/}
        # check exits with 1 when a password fails.
        "${@:3}" <"$1" >"$work/output" 2>"$work/errors" || (($? == 1)) || {
            cat "$work/errors" >&2
            return 1
        }
        took=$((${EPOCHREALTIME/[.,]/} - start))
        if (($(wc -l <"$work/output") != $2)); then
            echo "${*:3} did not print $2 lines" >&2
            return 1
        fi
        best=$((best == 0 || took < best ? took : best))
    done
    awk "BEGIN { print $best / 1000 }"
}

status=0
# compare TASK OURS OTHER-NAME THEIRS TARGET
compare() {
    awk -v task="$1" -v ours="$2" -v other="$3" -v theirs="$4" -v target="$5" 'BEGIN {
        met = theirs / ours >= target
        printf "%-44s %7.1f ms  %-8s %7.1f ms  %6.2f times as fast (target %s) %s\n",
            task, ours, other, theirs, theirs / ours, target, met ? "ok" : "MISSED"
        exit !met
    }' || status=1
}

theirs=$(milliseconds /dev/null 100000 pwgen -s -1 20 100000)
for policy in standard nist; do
    ours=$(milliseconds /dev/null 100000 "$cli" generate --count 100000 --policy "$policy")
    compare "generate 100,000 of 20 characters, $policy" "$ours" "pwgen -s" "$theirs" 20
done

# A third each of dictionary words with a number, passphrases and random passwords.
{
    awk '/^[a-z]+$/ && NR % 10 == 0 && ++n <= 2000 { print $0 NR % 100 }' \
        /usr/share/dict/scowl/english-words.35
    "$cli" generate --count 2000 --words 4
    "$cli" generate --count 2000 --length 12
} >"$work/list"
theirs=$(milliseconds "$work/list" 6000 "$tools/zxcvbn_alone")
for policy in standard nist; do
    ours=$(milliseconds "$work/list" 6000 "$cli" check --json --policy "$policy")
    compare "check 6,000, $policy" "$ours" "zxcvbn-c" "$theirs" 1
done

"$tools/keystrokes" || status=1
packs=$(python3 model/password/strength/lexicon/fetch_packs.py)
python3 tests/bench/password/accuracy.py "$cli" "$packs" || status=1
(cd "$work" && apt-get download -qq fortunes fortunes-min wordnet-base libgtk-3-common \
    python3-phonenumbers 2>/dev/null)
for package in "$work"/*.deb; do dpkg-deb --extract "$package" "$work/texts"; done
python3 -B tests/bench/password/overrating.py "$cli" "$work/texts" || status=1

awk 'NR % 6 == 0' "$work/list" >"$work/wanted"
"$tools/breach_lookups" "$work/pwned.txt" --make <"$work/wanted"
if [[ $("$tools/breach_lookups" "$work/pwned.txt" <"$work/wanted") != 500 ]]; then
    echo "The look-ups did not find the 500 passwords that the file holds." >&2
    exit 1
fi
theirs=$(milliseconds /dev/null 1 wc -l "$work/pwned.txt")
ours=$(milliseconds "$work/wanted" 1 "$tools/breach_lookups" "$work/pwned.txt")
compare "1,000 breach look-ups in 1 GB" "$ours" "wc -l" "$theirs" 1
ours=$(milliseconds "$work/wanted" 1000 "$cli" check --json --breaches "$work/pwned.txt")
compare "the same as full checks, with strength" "$ours" "wc -l" "$theirs" 1
exit "$status"
