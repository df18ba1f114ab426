#!/usr/bin/env bash
# Sets up, builds and stress-tests. --help lists the options; --no-install never runs apt.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

read_arguments "$@"
answer_help maze-stress
if has_argument --sandbox; then require "${sandbox_needs[@]}"; else require; fi
build_targets maze-stress

# Each round: generator -> solver and brute -> checker.
export MAZE_GENERATOR=${MAZE_GENERATOR:-$build/bin/maze-generator}
export MAZE_SOLVER=${MAZE_SOLVER:-$build/bin/maze-solver}
export MAZE_BRUTE=${MAZE_BRUTE:-$build/bin/maze-brute}
export MAZE_CHECKER=${MAZE_CHECKER:-$build/bin/maze-checker}
MAZE_STRESS_COMMAND=$0 exec "$build/bin/maze-stress" "${arguments[@]}"
