#!/usr/bin/env bash
# Lints all C++, shell and Python. The settings are those of clang-format and clang-tidy 14.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

read_arguments "$@"
require libboost-test-dev:library:boost_unit_test_framework clang-format:command:clang-format \
  clang-tidy:command:clang-tidy shellcheck:command:shellcheck mypy:command:mypy \
  flake8:command:flake8 git:command:git
cd "$root"

files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

files '*.cpp' '*.hpp' '*.java' | xargs -0 clang-format --dry-run --Werror
files '*.sh' .ci/run | xargs -0 shellcheck --external-sources
files '*.py' | xargs -0 flake8 --max-line-length 100
files '*.py' | xargs -0 mypy --strict --cache-dir /dev/null

compiler_flags=(
  # A file that the build does not compile borrows a neighbour's flags, and needs these besides.
  '-DMAZE_PROTOCOL="testlib"' -DMAZE_PROPERTY=check_reader
  # The analyzer learns from assertions. Its default budget of nodes would add minutes.
  -UNDEBUG -Xclang -analyzer-config -Xclang max-nodes=50000
)
configure
files '*.cpp' |
  xargs -0 -n 1 -P "$(nproc)" clang-tidy -p "$build" --quiet "${compiler_flags[@]/#/--extra-arg=}" 2>&1 |
  { grep --line-buffered -v ' generated\.$' || true; }
echo "No lint."
