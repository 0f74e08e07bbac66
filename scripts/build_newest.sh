#!/usr/bin/env bash
# Builds both programs with conda-forge's newest GCC and libraries, and starts them.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

if ! command -v micromamba >/dev/null; then
    echo "./dev build-newest needs micromamba, which Debian 12 does not package." >&2
    exit 2
fi
need_build_packages

# Delete this folder to take newer releases.
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/parlor/newest
if [[ ! -x $prefix/bin/wx-config ]]; then
    # GTK's pkg-config files ask for those of zlib and expat.
    micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge \
        gxx_linux-64 'fmt>=12' libboost-devel 'wxwidgets>=3.3' cli11 nlohmann_json libutf8proc \
        gtk3 zlib expat
fi
micromamba list --prefix "$prefix" '^(gxx_linux-64|fmt|libboost-devel|wxwidgets|cli11)$'

export PKG_CONFIG_PATH=$prefix/lib/pkgconfig:$prefix/share/pkgconfig
# libcanberra's header is Debian's, as are the word lists.
configure newest -D CMAKE_PREFIX_PATH="$prefix" -D PKG_CONFIG_EXECUTABLE=/usr/bin/pkg-config \
    -D CMAKE_C_COMPILER="$prefix/bin/x86_64-conda-linux-gnu-gcc" \
    -D CMAKE_CXX_COMPILER="$prefix/bin/x86_64-conda-linux-gnu-g++" \
    -D CMAKE_CXX_FLAGS="-idirafter /usr/include" \
    -D wxWidgets_CONFIG_EXECUTABLE="$prefix/bin/wx-config"
build build/newest parlor parlor-cli
build/newest/bin/parlor --version
printf 'caf\351\n' | build/newest/bin/parlor-cli translate | grep -x afécay
build/newest/bin/parlor-cli play </dev/null
build/newest/bin/parlor-cli generate | build/newest/bin/parlor-cli check
