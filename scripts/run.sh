#!/usr/bin/env bash
# Builds Parlor and opens it.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

need_build_packages
configure release
build build parlor
exec build/bin/parlor "$@"
