#!/usr/bin/env bash
# Runs a command on a desktop of its own: a virtual display, a window manager and an accessibility
# bus, with no sound server. PARLOR_SCREEN sets the display's size.
set -euo pipefail
# This is no address, so a stray key cannot reach the real breach service.
export PARLOR_RANGE_URL=none

if [[ -z ${PARLOR_DESKTOP:-} ]]; then
    PARLOR_DESKTOP=$(mktemp -d)
    export PARLOR_DESKTOP XDG_RUNTIME_DIR=$PARLOR_DESKTOP
    mkfifo "$PARLOR_DESKTOP/display"
    Xvfb -displayfd 3 -screen 0 "${PARLOR_SCREEN:-1280x900}x24" -dpi 96 -nolisten tcp -noreset \
        3>"$PARLOR_DESKTOP/display" >/dev/null 2>&1 &
    server=$!
    trap 'kill "$server"; wait "$server" || true; rm -rf "$PARLOR_DESKTOP"' EXIT
    read -r number <"$PARLOR_DESKTOP/display"
    export DISPLAY=:$number GDK_BACKEND=x11 LC_ALL=C.UTF-8 GSETTINGS_BACKEND=memory GIO_USE_VFS=local
    unset WAYLAND_DISPLAY NO_AT_BRIDGE AT_SPI_BUS_ADDRESS PULSE_SERVER
    # The bus's own chatter goes to a log; the command's output and errors pass through.
    dbus-run-session -- "$0" "$@" 4>&1 5>&2 >"$PARLOR_DESKTOP/log" 2>&1
    exit
fi

XDG_CONFIG_HOME=$PARLOR_DESKTOP XDG_CACHE_HOME=$PARLOR_DESKTOP \
    openbox --startup "touch '$PARLOR_DESKTOP/ready'" 4>&- 5>&- &
manager=$!
until [[ -e $PARLOR_DESKTOP/ready ]]; do
    kill -0 "$manager"
    sleep 0.05
done
unset PARLOR_DESKTOP
"$@" >&4 2>&5 4>&- 5>&-
