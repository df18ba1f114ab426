#!/usr/bin/env bash
# Sets up, builds and writes judge data. --help lists the options; --no-install never runs apt.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

read_arguments "$@"
answer_help maze-testset
# Our own accepted solutions include Python and Java.
if has_argument --audit && ! has_argument --solutions; then
  require "${language_needs[@]}"
else
  require
fi
build_targets maze-testset
exec "$build/bin/maze-testset" "${arguments[@]}"
