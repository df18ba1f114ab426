#!/usr/bin/env bash
# Sets up, builds and grades submissions. --help lists the options; --no-install never runs apt.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

read_arguments "$@"
answer_help maze-judge
if has_argument --no-sandbox || has_argument --outputs; then
  require
else
  require "${sandbox_needs[@]}"
fi
build_targets maze-judge
exec "$build/bin/maze-judge" "${arguments[@]}"
