# shellcheck shell=bash disable=SC2034 # the scripts that source this use its variables
# How the two packages are built, for the scripts that ship and test them.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

DEB_PACKAGES=(dpkg-dev file)
DEB_CHECK_PACKAGES=(lintian desktop-file-utils appstream)
WINDOWS_PACKAGES=(
    g++-mingw-w64-x86-64-posix libz-mingw-w64-dev make xz-utils nsis librsvg2-bin icoutils imagemagick
)
# Without its preloader, Wine fails to start whenever Linux happens to put the heap on an address
# that Windows fixes ("failed to map the shared user data").
WINE_PACKAGES=(wine wine64 wine64-preloader)

VERSION=$(sed -n 's/^project(Parlor VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
DEB=$PWD/dist/parlor_${VERSION}_$(dpkg --print-architecture).deb
SETUP=$PWD/dist/parlor-$VERSION-setup.exe

# require_sites FOLDER: a package without the lists would make passwords that sites refuse.
require_sites() {
    if ! grep -qx PARLOR_LACKS_SITES:INTERNAL=OFF "$1/CMakeCache.txt"; then
        echo "No package is made without the lists of sites. The cause is above." >&2
        exit 1
    fi
}

build_deb() {
    configure release
    require_sites build
    build build parlor parlor-cli
    (cd build && umask 022 && in_turn . cpack >/dev/null)
    install -D -m 644 "build/${DEB##*/}" "$DEB"
}

build_setup() {
    configure windows
    require_sites build/windows
    build build/windows setup
    install -D "build/windows/${SETUP##*/}" "$SETUP"
}

in_new_prefix() {
    tests/gui/desktop.sh tests/gui/driver/wine/prefix.sh "$@"
}
