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

# Reading library headers is most of clang-tidy's time, so each top folder's files are checked as one
# unit, and their private names must differ. The analyzer follows includes only from a file that is
# named UnifiedSource.
units=$(mktemp -d)
trap 'rm -rf "$units"' EXIT
cp --parents .clang-tidy tests/.clang-tidy "$units"
mains=() examples=()
while IFS= read -r -d '' file; do
  if ! grep -qE '^#include "|BOOST_TEST_MODULE' "$file"; then
    examples+=("$file")
  elif grep -qE '^int main\(|BOOST_TEST_MODULE|LLVMFuzzer|int run_main' "$file" &&
    [[ $file != *_test.cpp ]]; then
    mains+=("$file")
  else
    mkdir -p "$units/${file%%/*}"
    printf '#include "%s"  // NOLINT\n' "$file" >>"$units/${file%%/*}/UnifiedSource.cpp"
  fi
done < <(files '*.cpp')

# The programs that use nothing of the kit share a unit too, each in a namespace of its own. There
# main() is an ordinary function, which is not excused from returning.
{
  echo '#pragma clang diagnostic ignored "-Wreturn-type"'
  grep --no-filename '^#include <' "${examples[@]}" | sort --unique
  for i in "${!examples[@]}"; do
    printf 'namespace example_%d {  // NOLINT\n#include "%s"  // NOLINT\n}\n' "$i" "${examples[i]}"
  done
} >"$units/UnifiedSource.cpp"

compiler_flags=(
  -std=c++20 -I. -Wall -Wextra -Wpedantic -Wshadow -DBOOST_TEST_DYN_LINK -DMAZE_PROPERTY=check_reader
  -DMAZE_{PROTOCOL,VERSION,LIBEXEC,SHARE,SOURCE_DIR,BINARY_DIR}'="text"'
  # The analyzer's default budget of nodes would add minutes.
  -Xclang -analyzer-config -Xclang max-nodes=20000
)
printf '%s\0' "$units"/*/*.cpp "$units"/*.cpp "${mains[@]}" |
  xargs -0 -I{} -P "$(nproc)" clang-tidy --quiet {} -- "${compiler_flags[@]}" 2>&1 |
  { grep --line-buffered -v ' generated\.$' || true; }
echo "No lint."
