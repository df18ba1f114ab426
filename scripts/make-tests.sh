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

# Only the program can tell which tools a statement needs. It then stops with nothing written.
if $may_install && { has_argument --format || has_argument --preview; }; then
  wish_list=$(mktemp) installed=' '
  trap 'rm -f "$wish_list"' EXIT
  while true; do
    status=0
    MAZE_MISSING_PACKAGES=$wish_list "$build/bin/maze-testset" "${arguments[@]}" || status=$?
    read -r package <"$wish_list" || exit "$status"
    [[ $installed != *" $package "* ]] || break
    install_packages "$package"
    installed+="$package "
    : >"$wish_list"
  done
  rm "$wish_list"
fi
exec "$build/bin/maze-testset" "${arguments[@]}"
