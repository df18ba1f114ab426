#!/usr/bin/env bash
# Measures the solver, the stress loop and compiling against baselines, as ratios within one run.
# Usage: scripts/bench.sh [--quick] [--no-install]     (--quick only checks that all of it works)
# BASELINE names the commit that the default stress run is compared with; by default the last release.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

read_arguments "$@"
mazes=10000 rounds=1000 runs=9 students=16 long_runs=3 trips=100000
case ${arguments[*]} in
  '') ;;
  --quick) mazes=100 rounds=20 runs=1 students=1 long_runs=1 trips=2000 ;;
  *) fail "usage: bench.sh [--quick] [--no-install]" 2 ;;
esac
require hyperfine:command:hyperfine time:command:/usr/bin/time python3:command:/usr/bin/python3
build_targets maze-stress maze-judge

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
# Plain names keep the checkout's path out of hyperfine's command strings.
ln -s "$build/bin" bin
ln -s "$root/stress.sh" stress.sh
for baseline in textbook_bfs array_bfs; do
  c++ -O2 -o "$baseline" "$root/problem/submissions/accepted/$baseline.cpp"
done

# medians RUNS [hyperfine's options] COMMAND...
# Prints each command's median wall time in milliseconds. The commands take turns, so that a slow
# spell of the machine falls on all of them.
medians() {
  local turn line
  : >samples
  for ((turn = 0; turn < $1; turn++)); do
    hyperfine --runs 1 --style none --export-csv turn.csv "${@:2}" 2>hyperfine.log ||
      fail "$(cat hyperfine.log)"
    awk -F, 'NR > 1 { print NR, $(NF - 4) * 1000 }' turn.csv >>samples
  done
  for ((line = 2; line <= $(wc -l <turn.csv); line++)); do
    awk -v line="$line" '$1 == line { print $2 }' samples | sort -g |
      awk '{ sorted[NR] = $1 } END { printf "%.1f ", sorted[int((NR + 1) / 2)] }'
  done
  echo
}

ratio() { awk -v a="$1" -v b="$2" 'BEGIN { printf "%.2fx", a / (b > 0.1 ? b : 0.1) }'; }

solver_row() {
  local title=$1 program ours portable tuned textbook
  shift
  bin/maze-generator --cases "$mazes" --size 50 "$@" >input
  bin/maze-solver input >expected
  for program in ./textbook_bfs ./array_bfs 'bin/maze-solver --portable'; do
    $program <input | cmp -s - expected || fail "$program disagrees on: $title"
  done
  medians "$runs" {bin/maze-solver,'bin/maze-solver --portable',./array_bfs,./textbook_bfs}' <input' >solvers
  read -r ours portable tuned textbook <solvers
  echo "| $title | $ours ms | $portable ms | $(ratio "$textbook" "$ours") | $(ratio "$tuned" "$ours") |"
}

echo "$(sed -n 's/^model name\s*: //p' /proc/cpuinfo | head -n 1), $(nproc) cores"
echo
echo "| $mazes mazes, N = 50 | Solver | Portable path | Against textbook | Against byte array |"
echo "|---|---|---|---|---|"
solver_row "random, 25% walls" --density 0.25
solver_row "open, corner to corner" --shape open --far-ends
solver_row "perfect maze" --shape perfect
solver_row "perfect maze, far ends" --shape perfect --far-ends
solver_row "serpentine, end to end" --shape serpentine --far-ends

bin/maze-generator --cases $((100 * mazes)) --size 50 --shape serpentine |
  /usr/bin/time -f %M -o memory bin/maze-solver >/dev/null
echo
echo "Solver's peak memory on $((100 * mazes)) mazes from a pipe: $(cat memory) KiB"

# The classic loop has ordinary, dynamically linked programs that do the least they can.
c++ -O2 -o generator "$root/tests/bench/classic_generator.cpp"
cat >classic.sh <<LOOP
for ((i = 1; i <= $rounds; i++)); do
  ./generator \$i >in
  ./array_bfs <in >out
  ./textbook_bfs <in >ans
  diff out ans || exit 1
done
LOOP
medians "$runs" 'bash classic.sh' \
  "./stress.sh $rounds --cases 5 --size 2..12" './stress.sh 1000' './stress.sh 1' >loops
read -r classic ours default single <loops
echo "Stress loop, $rounds rounds: $ours ms against $classic ms for bash, $(ratio "$classic" "$ours")"
echo "./stress.sh 1000: $default ms"
echo "./stress.sh 1: $single ms"

# A quick run spares the second build, and compares this checkout with itself.
baseline=${BASELINE:-007099c}
if [[ ${arguments[*]} == --quick ]]; then
  baseline=itself
  ln -s "$root" earlier
else
  mkdir earlier
  git -C "$root" archive "$baseline" | tar -x -C earlier
  (unset MAZE_BUILD_DIR && earlier/stress.sh 1 >/dev/null)
fi
medians "$runs" "./stress.sh $rounds --seed 1" "unset MAZE_BUILD_DIR; earlier/stress.sh $rounds --seed 1" >loops
read -r ours earlier <loops
echo "./stress.sh $rounds against $baseline: $ours ms against $earlier ms, $(ratio "$ours" "$earlier") as long"

cat >described.sh <<LOOP
for ((i = 1; i <= $rounds / 5; i++)); do
  /usr/bin/python3 "$root/tests/bench/generator.py" \$i >in
  ./sum <in >out
  ./sum <in >ans
  diff out ans || exit 1
done
LOOP
c++ -O2 -o sum "$root/tests/bench/sum.cpp"
medians "$runs" 'bash described.sh' \
  "./stress.sh $rounds sum --reference sum --input 'n: 1..10; a[n]: 1..100'" >loops
read -r classic ours <loops
echo "Described rounds a second: $(ratio "$((5 * ${classic%.*}))" "$ours") those of bash with a Python generator"

c++ -O2 -o tree_generator "$root/tests/bench/tree_generator.cpp"
c++ -O2 -o nothing "$root/tests/bench/nothing.cpp"
tree='n: 2e5..2e5; a[n]: 1..1e9; tree n { u, v }'
trees=$((rounds / 20))
medians "$runs" "for i in \$(seq $trees); do ./tree_generator \$i >in; done" \
  "./stress.sh $trees nothing --reference nothing --jobs 1 --seed 1 --input '$tree'" >loops
read -r plain ours <loops
echo "$trees full-size trees: $ours ms for whole rounds against $plain ms for a plain generator, $(ratio "$ours" "$plain") as long"

# against_baseline TITLE ARGUMENTS
against_baseline() {
  medians "$long_runs" "./stress.sh $2 --seed 1" "unset MAZE_BUILD_DIR; earlier/stress.sh $2 --seed 1" >loops
  read -r ours earlier <loops
  echo "$1 against $baseline: $ours ms against $earlier ms, $(ratio "$ours" "$earlier") as long"
}
for description in 'n: 1..2e5; a[n]: 1..1e9' 'n: 2..2e5; a[n]: 1..1e9; tree n { u, v }'; do
  against_baseline "$rounds rounds of $description" "$rounds nothing --reference nothing --input '$description'"
done
echo 'import collections; print(sum(map(int, open(0).read().split())))' >sum.py
PATH=/usr/bin:$PATH against_baseline "$rounds small rounds in Python" \
  "$rounds sum.py --reference sum.py --input 'n: 1..10; a[n]: 1..100'"

for program in asker answerer bare_pipes; do c++ -O2 -o $program "$root/tests/bench/$program.cpp"; done
mkdir trips
echo "$trips" >trips/1.in
medians "$runs" './bare_pipes ./asker trips/1.in ./answerer' \
  'bin/maze-judge --interactor asker --tests trips --time-limit 20 answerer' >dialogues
read -r plain ours <dialogues
echo "$trips round trips in the sandbox: $ours ms against $plain ms for bare pipes, $(ratio "$ours" "$plain") as long"

# Each timed run compiles a text that was never compiled before.
export XDG_CACHE_HOME=$work/cache XDG_STATE_HOME=$work/state
with_all_headers() { echo '#include <bits/stdc++.h>' && cat "$root/problem/submissions/$1"; }
with_all_headers wrong_answer/move_order_udlr.cpp >my.cpp
save_row() {
  local ours plain
  medians "$2" --prepare "echo // >>my.cpp; $3" --ignore-failure \
    './stress.sh 1000 my.cpp >report' 'g++ -O2 my.cpp' >saves
  grep -q '^WA' report || fail "the wrong solution was not reported"
  read -r ours plain <saves
  echo "From saving to the report, $1: $ours ms against $plain ms for g++ -O2, $(ratio "$ours" "$plain") as long"
}
save_row "from an empty cache" "$runs" 'rm -rf cache'
./stress.sh 1000 my.cpp >/dev/null || true
save_row "the second time" 1 ''
save_row "after that" "$runs" ''

mkdir class tests
for ((i = 1; i <= students; i++)); do
  { with_all_headers accepted/textbook_bfs.cpp && echo "// $i"; } >"class/$i.cpp"
done
for i in {1..20}; do
  bin/maze-generator --seed "$i" >"tests/$i.in"
  bin/maze-solver "tests/$i.in" >"tests/$i.ans"
done
cat >grade.sh <<'LOOP'
for source in class/*.cpp; do
  g++ -O2 -o program "$source"
  for input in tests/*.in; do ./program <"$input" | cmp - "${input%in}ans" || exit 1; done
done
LOOP
# Each command has its own preparation. The header that the first one makes is there for the second.
medians "$long_runs" --prepare 'rm -rf cache' --prepare 'echo // | tee -a class/*' --prepare : \
  'bin/maze-judge --tests tests class'{,} 'bash grade.sh' >grading
read -r cold warm plain <grading
echo "Grading $students new programs: $warm ms against $plain ms for bash, $(ratio "$plain" "$warm")"
echo "The same from an empty cache: $cold ms, $(ratio "$plain" "$cold")"
