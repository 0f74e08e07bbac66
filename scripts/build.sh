#!/usr/bin/env bash
# Leaves optimised programs in build/bin/.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

need_build_packages
build_programs
