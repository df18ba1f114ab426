#!/usr/bin/env bash
# Uses each program under the given prefix, from an unrelated folder and with an empty cache.
set -euo pipefail
export PATH=$1/bin:$PATH
problem=$1/share/maze-judge-kit/problem

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_CACHE_HOME=$work/cache XDG_STATE_HOME=$work/state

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

# fails_with TEXT COMMAND...: the command finds a wrong solution, and its report has the text.
fails_with() {
  local status=0
  "${@:2}" >report || status=$?
  cat report
  ((status == 1)) && grep -qF -- "$1" report
}

# A contestant, with a described problem.
cp "$1"/share/doc/maze-judge-kit/docs/example/{sum.cpp,slow.py} .
fails_with 'WA (wrong answer): sum.cpp' \
  maze-stress sum.cpp --reference slow.py --input 'n: 1..2e5; a[n]: 1..1e9' --seed 1

# A setter, from nothing to an export that judges its own solutions.
maze-testset --new adding
maze-testset adding.zip --problem adding --format icpc --audit
fails_with '1 AC, 1 WA' maze-judge --problem adding.zip adding/submissions

# An interactive package: the jury says a number, and wants to hear it doubled.
mkdir -p double/{data/secret,output_validator} class
printf 'problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 2}\n' >double/problem.yaml
echo 21 | tee double/data/secret/1.{in,ans}
cat >double/output_validator/talk.py <<'PYTHON'
import sys
number = int(open(sys.argv[1]).read())
print(number, flush=True)
sys.exit(42 if input() == str(2 * number) else 43)
PYTHON

# A teacher, with that package and a roster.
echo 'print(2 * int(input()))' >class/ann.py
echo 'print(input())' >class/bo.py
printf 'Name,Grade,Max\nAnn,,5\nBo,,5\nCy,,5\n' >roster.csv
fails_with '1 AC, 1 WA' \
  maze-judge --problem double --by-student class --roster roster.csv --gradebook grades.csv --feedback pages
printf 'Name,Grade,Max\nAnn,5,5\nBo,0,5\nCy,,5\n' | cmp - grades.csv
test -s pages/bo.html
