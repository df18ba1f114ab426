# shellcheck shell=bash
# Sourced by the other scripts: installs missing packages, and builds quietly.

root=$(readlink -f "${BASH_SOURCE[0]}")
root=${root%/*/*}
build=${MAZE_BUILD_DIR:-$root/build}
may_install=true
arguments=()

# Each need is PACKAGE:KIND:NAME, and the name defaults to the package's. Looking for the thing
# itself, not for the package, lets other distributions and hand-installed tools pass.
build_needs=(
  g++:command:c++
  cmake:command:cmake
  ninja-build:command:ninja
  libboost-program-options-dev:library:boost_program_options
  libfmt-dev:header:fmt/format.h
  nlohmann-json3-dev:header:nlohmann/json.hpp
  libarchive-dev:header:archive.h
  libssl-dev:header:openssl/evp.h
  libyaml-cpp-dev:header:yaml-cpp/yaml.h
  libpugixml-dev:header:pugixml.hpp
  libicu-dev:header:unicode/ucnv.h
  libkainjow-mustache-dev:header:kainjow/mustache.hpp
  libcsv-dev:header:csv.h
  libgmp-dev:header:gmpxx.h
)
# shellcheck disable=SC2034 # The scripts that source this file choose among these.
declare -a language_needs=(python3:command:python3 default-jdk-headless:command:javac) \
  sandbox_needs=(bubblewrap:command:bwrap)

fail() {
  printf '%s: %s\n' "${0##*/}" "$1" >&2
  exit "${2:-3}"
}

# Takes --no-install for itself, and leaves the rest in $arguments.
read_arguments() {
  local argument
  for argument; do
    if [[ $argument == --no-install ]]; then may_install=false; else arguments+=("$argument"); fi
  done
}

# The help is kept as text, so that reading it needs no build. A test keeps it up to date.
answer_help() {
  if has_argument --help || has_argument -h; then exec cat "$root/scripts/help/$1.txt"; fi
}

has_argument() {
  local argument
  for argument in "${arguments[@]}"; do
    [[ ${argument%%=*} != "$1" ]] || return 0
  done
  return 1
}

is_present() {
  case $1 in
    command) command -v "$2" ;;
    header) printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$2" | c++ -E -x c++ - ;;
    library) [[ $(c++ -print-file-name="lib$2.so") == /* ]] ;;
    package) [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$2") == installed ]] ;;
  esac >/dev/null 2>&1
}

install_packages() {
  local answer as_root=()
  local advice="these Debian packages, or their equivalents, are missing: $*"
  $may_install || fail "$advice"
  command -v apt-get >/dev/null || fail "there is no apt-get here, and $advice"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "$advice; there is no sudo, so install them as root"
    as_root=(sudo)
  fi

  echo "Installing with ${as_root[*]:+sudo }apt-get: $*" >&2
  if [[ -t 0 && -t 2 ]]; then
    read -r -p "Go ahead? [Y/n] " answer || answer=n
    [[ ${answer:-y} == [Yy]* ]] || fail "nothing was installed; $advice"
  fi
  # One dead third-party source fails the update, though the packages may still be had.
  "${as_root[@]}" apt-get -qq update >&2 </dev/null || true
  local log
  log=$("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -y --no-install-recommends install "$@" 2>&1 </dev/null) ||
    fail "apt-get could not install them:"$'\n'"$(tail -n 20 <<<"$log")"
}

# Makes sure of the given needs, and of the build's own unless it was configured since this file
# last changed.
require() {
  local need package kind name missing=()
  if ! is_configured || [[ $root/scripts/setup.sh -nt $build/cmake_install.cmake ]]; then
    set -- "${build_needs[@]}" "$@"
  fi
  for need; do
    IFS=: read -r package kind name <<<"$need"
    is_present "$kind" "${name:-$package}" || missing+=("$package")
  done
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
  # CMake keeps this file's date when its text stays the same.
  touch -c "$build/cmake_install.cmake" 2>/dev/null || true
}

# A build folder that was copied along with the checkout still points at the old sources.
is_configured() {
  [[ -f $build/build.ninja || -f $build/Makefile ]] &&
    [[ $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$build/CMakeCache.txt") -ef $root ]]
}

# Passes a build's output on, and keeps Ninja's count of its steps on the terminal's last line.
show_progress() {
  local line
  while IFS= read -r line; do
    printf '%s\n' "$line"
    if [[ $line =~ ^\[([0-9]+)/([0-9]+)\]\ (Building|Linking) ]]; then
      printf '\r\e[KBuilt %s of %s parts' "${BASH_REMATCH[@]:1:2}" >&2
    fi
  done
  printf '\r\e[K' >&2
}

# Shows output only on failure, and then from the first error, because later lines rarely explain it.
quietly() {
  local log
  if [[ -t 2 ]]; then
    log=$(set -o pipefail && "$@" 2>&1 </dev/null | show_progress) && return
  else
    log=$("$@" 2>&1 </dev/null) && return
  fi
  fail "the build failed:"$'\n'"$(grep -m 1 -B 10 -A 30 -E 'error:|Error' <<<"$log" || tail -n 40 <<<"$log")"
}

configure() {
  if is_configured; then
    quietly cmake "$build"
  else
    rm -f "$build/CMakeCache.txt"
    quietly cmake -S "$root" -B "$build" -G Ninja
  fi
}

# Builds the given CMake targets. The lock lets shards start side by side.
build_targets() {
  mkdir -p "$build" || fail "cannot create $build"
  exec 9<"$build"
  flock 9
  is_configured || configure
  [[ $1 == all || -x $build/bin/$1 ]] || echo "Building $1; this happens only once." >&2
  # Starting CMake takes longer than finding that nothing has changed.
  if [[ -f $build/build.ninja ]]; then
    quietly ninja -C "$build" -j "$(nproc)" "$@"
  else
    quietly cmake --build "$build" --parallel "$(nproc)" --target "$@"
  fi
  exec 9<&-
}
