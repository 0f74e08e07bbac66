#!/usr/bin/env bash
# Runs a command while Orca listens, and names Orca's log in PARLOR_SPEECH_LOG and its process in
# PARLOR_SPEECH_PID. Run this inside desktop.sh: Orca 43 needs an X display.
set -euo pipefail

# Orca refuses to start while the same user runs another, so suites take turns.
exec 9>"${TMPDIR:-/tmp}/parlor-orca-$UID.lock"
flock 9

work=$(mktemp -d)
export PARLOR_SPEECH_LOG=$work/speech
mkdir "$work/orca"
cat >"$work/orca/orca-customizations.py" <<'END'
import orca.debug
orca.debug.debugFile.reconfigure(line_buffering=True)
END
touch "$PARLOR_SPEECH_LOG"
# It logs what it says even though its speech server cannot start.
XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work SPEECHD_CMD=/bin/false \
    orca --disable braille --debug-file "$PARLOR_SPEECH_LOG" >"$work/errors" 2>&1 9>&- &
orca=$!
trap 'kill -KILL "$orca"; wait "$orca" 2>/dev/null || true; rm -rf "$work"' EXIT
until grep -q 'Starting registry' "$PARLOR_SPEECH_LOG"; do
    kill -0 "$orca" || { cat "$work/errors" >&2 && exit 1; }
    sleep 0.1
done
PARLOR_SPEECH_PID=$orca "$@" 9>&-
