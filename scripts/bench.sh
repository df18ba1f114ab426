#!/usr/bin/env bash
# Measures the solver, the stress loop and compiling against baselines, as ratios within one run.
# Usage: scripts/bench.sh [--quick] [--no-install]     (--quick only checks that all of it works)
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

read_arguments "$@"
mazes=10000 rounds=1000 runs=5 students=16
case ${arguments[*]} in
  '') ;;
  --quick) mazes=100 rounds=20 runs=2 students=1 ;;
  *) fail "usage: bench.sh [--quick] [--no-install]" 2 ;;
esac
require hyperfine:command:hyperfine time:command:/usr/bin/time
build_targets maze-stress maze-judge

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
# Plain names keep the checkout's path out of hyperfine's command strings.
ln -s "$build/bin" bin
ln -s "$root/stress.sh" stress.sh
for baseline in textbook_bfs array_bfs; do
  c++ -O2 -o "$baseline" "$root/problem/solutions/accepted/$baseline.cpp"
done

# Prints each command's median wall time in milliseconds.
medians() {
  hyperfine --style none --export-csv times.csv "$@" 2>hyperfine.log ||
    fail "$(cat hyperfine.log)"
  awk -F, 'NR > 1 { printf "%.1f ", $(NF - 4) * 1000 } END { print "" }' times.csv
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
  medians --warmup 1 --runs $((6 * runs)) {bin/maze-solver,'bin/maze-solver --portable',./array_bfs}' <input' >fast
  medians --warmup 1 --runs "$runs" './textbook_bfs <input' >slow
  read -r ours portable tuned <fast
  read -r textbook <slow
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
medians --warmup 1 --runs "$runs" 'bash classic.sh' \
  "./stress.sh $rounds --cases 5 --size 2..12" './stress.sh 1000' './stress.sh 1' >loops
read -r classic ours default single <loops
echo "Stress loop, $rounds rounds: $ours ms against $classic ms for bash, $(ratio "$classic" "$ours")"
echo "./stress.sh 1000: $default ms"
echo "./stress.sh 1: $single ms"

# Each timed run compiles a text that was never compiled before.
export XDG_CACHE_HOME=$work/cache
with_all_headers() { echo '#include <bits/stdc++.h>' && cat "$root/problem/solutions/$1"; }
with_all_headers wrong_answer/move_order_udlr.cpp >my.cpp
medians --warmup 2 --runs "$runs" --prepare 'echo "//" >>my.cpp' --ignore-failure \
  './stress.sh 1000 my.cpp' 'g++ -O2 my.cpp' >saves
read -r ours plain <saves
echo "From saving to the report: $ours ms against $plain ms for g++ -O2, $(ratio "$ours" "$plain") as long"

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
medians --runs 1 --prepare 'rm -rf cache' 'bin/maze-judge --tests tests class' \
  'bash grade.sh' >grading
read -r ours plain <grading
echo "Grading $students programs from an empty cache: $ours ms against $plain ms, $(ratio "$plain" "$ours")"
