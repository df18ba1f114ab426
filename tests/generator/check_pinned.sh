#!/usr/bin/env bash
# Checks that a generator still gives the bytes recorded in pinned.txt, and that every shape has a
# line there. Users rely on these bytes: add lines, but never change one.
set -euo pipefail
generator=$1
pinned=$(dirname "$0")/pinned.txt

while read -r expected options; do
  read -ra words <<<"$options"
  actual=$("$generator" "${words[@]}" | sha256sum)
  [[ $actual == "$expected"* ]] || { echo "changed: $options" && exit 1; }
done <"$pinned"

for shape in $("$generator" --list-shapes); do
  grep -q -e "--shape $shape " "$pinned" || { echo "not pinned: $shape" && exit 1; }
done
