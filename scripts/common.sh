# shellcheck shell=bash disable=SC2034 # the scripts that source this use its variables
# What the scripts behind ./dev share. Sourcing this moves to the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

BUILD_PACKAGES=(
    g++ cmake ninja-build ccache pkg-config python3 libwxgtk3.2-dev libgtk-3-dev libboost-dev
    libutf8proc-dev libcanberra-dev libcanberra-pulse libcli11-dev
    nlohmann-json3-dev libfmt-dev xkcdpass scowl hunspell-ru librsvg2-common fonts-dejavu-core
    libatspi2.0-dev libxkbcommon-dev libcsv-dev libpsl-dev publicsuffix libgumbo-dev libmd4c-dev
    gettext wx3.2-i18n locales libcurl4-openssl-dev ca-certificates openssl
)
# A desktop of the tests' own: display, window manager, accessibility bus, clipboard and sound;
# keyboard layouts; other programs to copy to; and a clock that can be put forward.
DESKTOP_PACKAGES=(
    xvfb openbox xdotool x11-utils xclip dbus at-spi2-core pulseaudio pulseaudio-utils
    imagemagick gnome-themes-extra x11-xkb-utils python3-gi gir1.2-gtk-3.0 gir1.2-gtk-4.0
    libfaketime
)
# GNOME's compositor, which draws in software, and its screen reader.
GNOME_PACKAGES=(mutter libgl1-mesa-dri libegl-mesa0 libglib2.0-bin orca procps)
LINT_PACKAGES=(clang-format clang-tidy shellcheck flake8 mypy)

# Installs those of the named Debian packages that are missing.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. Parlor needs the equivalents of these Debian packages: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | sort -u) != installed ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq -o DPkg::Lock::Timeout=600 --no-install-recommends "${missing[@]}"
}

need_build_packages() {
    # npm fetches the word lists. Any copy serves, and Debian's conflicts with Node.js's own.
    command -v npm >/dev/null || set -- npm "$@"
    need_packages "${BUILD_PACKAGES[@]}" "$@"
}
need_gnome_packages() { need_desktop_packages "${GNOME_PACKAGES[@]}"; }
need_desktop_packages() { need_build_packages "${DESKTOP_PACKAGES[@]}" "$@"; }

# read_data_option COMMAND [--data DIR]: sets `data` to the folder of sample data, or to nothing.
read_data_option() {
    data=""
    if [[ ${2:-} == --data && $# -eq 3 ]]; then
        if [[ ! -f $3/password-rules.json ]]; then
            echo "./dev $1: there is no password-rules.json in \"$3\"" >&2
            exit 2
        fi
        data=$(realpath "$3")
    elif (($# > 1)); then
        echo "Usage: ./dev $1 [--data DIR]" >&2
        exit 2
    fi
}

# in_turn FOLDER COMMAND...: steps that run side by side take turns in a build folder.
in_turn() {
    mkdir -p "$1"
    flock --close "$1" "${@:2}"
}

# configure PRESET [CMAKE-OPTION...]
configure() {
    local options=(--preset "$@" --log-level WARNING) folder=build/$1
    [[ -z ${CI:-} ]] || options+=(-D PARLOR_WARNINGS_AS_ERRORS=ON)
    in_turn "${folder%/release}" nice cmake "${options[@]}" >/dev/null
}

# build FOLDER [TARGET...]: gives way to any tests that are running.
build() {
    in_turn "$1" nice cmake --build "$1" --parallel "$(nproc)" --target "${@:2}"
}

build_programs() {
    configure release
    build build parlor parlor-cli
}
