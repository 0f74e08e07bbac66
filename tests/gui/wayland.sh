#!/usr/bin/env bash
# Runs a command on a Wayland desktop of its own: GNOME's compositor with no screen, and an
# accessibility bus. Other compositors hide faults in copying and pasting that show here.
set -euo pipefail
# This is no address, so a stray key cannot reach the real breach service.
export PARLOR_RANGE_URL=none

if [[ -z ${PARLOR_DESKTOP:-} ]]; then
    PARLOR_DESKTOP=$(mktemp -d)
    trap 'rm -rf "$PARLOR_DESKTOP"' EXIT
    export PARLOR_DESKTOP XDG_RUNTIME_DIR=$PARLOR_DESKTOP WAYLAND_DISPLAY=parlor
    export GDK_BACKEND=wayland LC_ALL=C.UTF-8 GSETTINGS_BACKEND=memory GIO_USE_VFS=local
    unset DISPLAY NO_AT_BRIDGE AT_SPI_BUS_ADDRESS PULSE_SERVER
    # The desktop's own chatter goes to a log; the command's output and errors pass through.
    dbus-run-session --config-file "$(dirname "$0")/quiet_bus.conf" -- "$0" "$@" \
        4>&1 5>&2 >"$PARLOR_DESKTOP/log" 2>&1
    exit
fi

# Mutter wants a system bus, and must not have the real one.
export DBUS_SYSTEM_BUS_ADDRESS=$DBUS_SESSION_BUS_ADDRESS
/usr/libexec/at-spi-bus-launcher --launch-immediately 4>&- 5>&- &
bus=$!
XDG_CONFIG_HOME=$PARLOR_DESKTOP XDG_CACHE_HOME=$PARLOR_DESKTOP XDG_DATA_HOME=$PARLOR_DESKTOP \
    mutter --headless --wayland --no-x11 --sm-disable --wayland-display "$WAYLAND_DISPLAY" \
    --virtual-monitor 1280x900 4>&- 5>&- &
compositor=$!
trap 'kill "$compositor" "$bus"; wait' EXIT
for name in org.a11y.Bus org.gnome.Mutter.RemoteDesktop; do
    gdbus wait --session --timeout 60 "$name" || { cat "$PARLOR_DESKTOP/log" >&5 && exit 1; }
done
unset PARLOR_DESKTOP
"$@" >&4 2>&5 4>&- 5>&-
