#!/usr/bin/env bash
# Remakes problem/generators/records.in: the results of searches that are too long to run for every test set.
# It takes a few minutes, and gives the same bytes every time.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

read_arguments "$@"
require
build_targets maze-generator

searches=('width --shape wide-queue --steps 3000000' 'width,past-widest --shape wide-queue'
  'width,width-t' length turns apart ties 'detour,length' 'dead-ends,length' 'components,length')
variants=5
mazes=$(for search in "${searches[@]}"; do
  [[ $search == *--steps* ]] || search+=' --steps 300000'
  read -ra words <<<"$search"
  "$build/bin/maze-generator" --size 50 --cases $((variants + 1)) --vary $variants --push "${words[@]}" |
    tail -n +2
done)
printf '%d\n%s\n' $((${#searches[@]} * (variants + 1))) "$mazes" >"$root/problem/generators/records.in"
