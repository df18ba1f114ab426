#!/usr/bin/env bash
# Uses each program under the given prefix, from an unrelated folder and with an empty cache.
set -euo pipefail
export PATH=$1/bin:$PATH
problem=$1/share/maze-judge-kit/problem

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_CACHE_HOME=$work/cache

maze-generator --seed 3 >in
maze-validator in
maze-solver in >out
maze-brute in >ans
maze-checker in out ans

maze-stress 10
maze-testset mazeagain.zip --format icpc
maze-testset --verify mazeagain.zip
cp "$problem"/submissions/{accepted/textbook_bfs.cpp,wrong_answer/move_order_udlr.cpp} .
status=0
maze-judge ./*.cpp >table || status=$?
cat table
((status == 1))
grep -q '1 AC, 1 WA' table
