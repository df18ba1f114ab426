#!/usr/bin/env bash
# Sets up, builds and grades submissions. --help lists the options; --no-install never runs apt.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

read_arguments "$@"
if has_argument --no-sandbox || has_argument --outputs || has_argument --help; then
  require
else
  require "${sandbox_needs[@]}"
fi
build_targets maze-judge
exec "$build/bin/maze-judge" "${arguments[@]}"
