#!/usr/bin/env bash
# Builds the libraries that Debian has no MinGW package of, from Debian's source packages.
# Prints the folder that holds them, which is in the user's cache and shared by every checkout.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/parlor/windows
cross=x86_64-w64-mingw32

# Each recipe runs in the unpacked source, and fills include/ and lib/ of the folder given.

build_wxwidgets3.2() {
    # What Parlor has no use for, and need not wait for.
    local feature options=() unused=(
        LIBPNG LIBJPEG LIBTIFF GIF PCX PNM TGA IFF SVG ARTPROVIDER_TANGO GRAPHICS_DIRECT2D OPENGL
        EXPAT XML XRC REGEX LIBLZMA TARSTREAM HTML WXHTML_HELP MS_HTML_HELP HELP DEBUGREPORT
        WEBVIEW WEBREQUEST SOCKETS PROTOCOL PROTOCOL_FILE PROTOCOL_FTP PROTOCOL_HTTP URL
        FILESYSTEM FS_ARCHIVE FS_INET FS_ZIP FSVOLUME FSWATCHER DIALUP_MANAGER SECRETSTORE
        MEDIACTRL ACTIVEX JOYSTICK UIACTIONSIMULATOR POSTSCRIPT
        STC AUI RIBBON PROPGRID RICHTEXT GRID TREELISTCTRL ANIMATIONCTRL BANNERWINDOW
        MDI MDI_ARCHITECTURE DOC_VIEW_ARCHITECTURE LISTBOOK CHOICEBOOK TREEBOOK TOOLBOOK SASH
        CALENDARCTRL DATEPICKCTRL TIMEPICKCTRL COLOURPICKERCTRL FONTPICKERCTRL FILEPICKERCTRL
        DIRPICKERCTRL FILECTRL COMBOCTRL ODCOMBOBOX BITMAPCOMBOBOX EDITABLELISTBOX ADDREMOVECTRL
        WIZARDDLG PREFERENCES_EDITOR SPLASH STARTUP_TIPS TASKBARICON NOTIFICATION_MESSAGE
    )
    for feature in "${unused[@]}"; do
        options+=(-D "wxUSE_$feature=OFF")
    done
    for feature in ACCESSIBILITY GRAPHICS_CONTEXT SOUND CLIPBOARD DRAG_AND_DROP INTL ZIPSTREAM; do
        options+=(-D "wxUSE_$feature=ON")
    done
    cmake -S . -B out -G Ninja --toolchain "$here/toolchain.cmake" -D CMAKE_BUILD_TYPE=MinSizeRel \
        -D wxBUILD_SHARED=OFF -D wxBUILD_PRECOMP=ON -D wxUSE_ZLIB=sys "${options[@]}"
    cmake --build out --parallel "$(nproc)" --target wxbase wxcore
    cp -r include/wx "$1/include"
    cp out/lib/gcc_x64_lib/mswu/wx/setup.h "$1/include/wx"
    cp out/lib/gcc_x64_lib/libwxbase32u.a "$1/lib/libwx_base.a"
    cp out/lib/gcc_x64_lib/libwxmsw32u_core.a "$1/lib/libwx_core.a"
}

build_gumbo-parser() {
    "$cross-gcc-posix" -O2 -DNDEBUG -fexceptions -c src/*.c
    "$cross-ar" rcs "$1/lib/libgumbo.a" ./*.o
    cp src/{gumbo,tag_enum}.h "$1/include"
}

build_md4c() {
    "$cross-gcc-posix" -O2 -c src/md4c.c
    "$cross-ar" rcs "$1/lib/libmd4c.a" md4c.o
    cp src/md4c.h "$1/include"
}

build_utf8proc() {
    "$cross-gcc-posix" -O2 -DUTF8PROC_STATIC -c utf8proc.c
    "$cross-ar" rcs "$1/lib/libutf8proc.a" utf8proc.o
    cp utf8proc.h "$1/include"
}

build_libcsv() {
    "$cross-gcc-posix" -O2 -I . -c libcsv.c
    "$cross-ar" rcs "$1/lib/libcsv.a" libcsv.o
    cp csv.h "$1/include"
}

# The list of suffixes is compiled in. It names each in Unicode and in Punycode, so no IDN library
# is needed.
build_libpsl() {
    sed -E 's/@LIBPSL_VERSION_[A-Z]+@/0/' include/libpsl.h.in >"$1/include/libpsl.h"
    python3 src/psl-make-dafsa --output-format=cxx+ /usr/share/publicsuffix/public_suffix_list.dat \
        suffixes_dafsa.h
    # Only the check of cookies, which Parlor never asks for, would link in Windows' network library.
    printf '%s\n' '#include <ws2tcpip.h>' '#define WSAStringToAddressW(...) SOCKET_ERROR' >offline.h
    "$cross-gcc-posix" -O2 -DPSL_STATIC -DENABLE_BUILTIN -DPACKAGE_VERSION='""' -I . -I "$1/include" \
        -include offline.h -c src/psl.c src/lookup_string_in_fixed_set.c
    "$cross-ar" rcs "$1/lib/libpsl.a" psl.o lookup_string_in_fixed_set.o
}

# Runs apt-get on deb-src twins of the system's Debian sources, leaving its set-up untouched.
source_apt() {
    apt-get -qq -o Dir::Etc::sourcelist="$work/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"
}

read_source_index() {
    mkdir -p "$work/lists/partial"
    # shellcheck disable=SC2016 # apt's own placeholders
    local format='deb-src $(REPO_URI) $(RELEASE) main'
    apt-get indextargets --format "$format" 'Origin: Debian' 'Component: main' |
        sort -u >"$work/sources.list"
    if [[ ! -s $work/sources.list ]]; then
        echo "apt knows no Debian archive. Run apt-get update as root, then try again." >&2
        return 1
    fi
    # Gumbo is taken from Debian 13, whose release of it is still maintained.
    local archive
    archive=$(awk '$3 !~ /-/ { print $2; exit }' "$work/sources.list")
    grep -q ' trixie ' "$work/sources.list" || echo "deb-src $archive trixie main" >>"$work/sources.list"
    source_apt update
}

# unpack PACKAGE SHA256 [RELEASE]: leaves the package's upstream source in the current folder.
unpack() {
    [[ -d $work/lists ]] || read_source_index
    source_apt source --tar-only --download-only "$1/${3:-bookworm}"
    local tarball=("$1"_*.orig.tar.?z)
    if ! sha256sum --check --status <<<"$2 ${tarball[0]}"; then
        echo "${tarball[0]} is not the expected file: its SHA-256 should be $2." >&2
        return 1
    fi
    tar --extract --strip-components 1 --file "${tarball[0]}"
}

# library PACKAGE SHA256 [RELEASE]: builds it, unless the same source, recipe and compiler already have.
library() {
    local stamp=$cache/$1/stamp key
    key=$({ echo "$2" && declare -f "build_$1" && "$cross-g++-posix" --version; } | sha256sum)
    [[ ! -f $stamp || $(<"$stamp") != "$key" ]] || return 0

    echo "Building $1 for Windows, once. The log is $cache/$1.log"
    rm -rf "${cache:?}/$1"
    mkdir -p "$cache/$1"/{include,lib} "$work/$1"
    cd "$work/$1"
    unpack "$@"
    unfinished_log=$cache/$1.log
    "build_$1" "$cache/$1" &>"$unfinished_log"
    unfinished_log=
    echo "$key" >"$stamp"
}

mkdir -p "$cache"
exec 9>"$cache/lock"
flock 9
work=$(mktemp -d)
unfinished_log=
exec 3>&2
trap 'rm -rf "$work"; [[ -z $unfinished_log ]] || tail -n 20 "$unfinished_log" >&3' EXIT
{
    library gumbo-parser 1d01316617df9cefcd3f43235b519f606a5465a526a768734714fcc51ccb79e4 trixie
    library md4c 4a457df853425b6bb6e3457aa1d1a13bccec587a04c38c622b1013a0da41439f
    library utf8proc a0a60a79fe6f6d54e7d411facbfcc867a6e198608f2cd992490e46f04b1bcecc
    library libcsv 06fddfaca720a4be7603bad63eb1833bca5b6c5a69b42b1c518a02cda2a73aef
    library libpsl 11e34380f2c81d6e72c710464aae3b680df4ddcc1007826c630fb03c7ca6aa54
    library wxwidgets3.2 e825125ac61f68548a3faae0fd5b3fc5377c0538961f02ac7cc2f0eae4e4f3e4
} >&2
echo "$cache"
