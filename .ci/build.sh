# shellcheck shell=bash disable=SC2034,SC2154
# Configuring, building and testing a build folder of the checkout. Sourced after packages.sh.

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

everything=(PENCILMARK_SCOPE=whole PENCILMARK_TESTS=ON PENCILMARK_SERVER=ON PENCILMARK_PDF=ON PENCILMARK_SCAN=ON)

# Assertions stay on. Line tables are all that a sanitizer's report needs, and cost little to compile.
sanitizer_options=(CMAKE_CXX_COMPILER=clang++ CMAKE_BUILD_TYPE=Release
  "CMAKE_CXX_FLAGS_RELEASE=-O1 -gline-tables-only" CMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld)
# The fuzzers share the folder of this build, and its library.
asan_options=("${sanitizer_options[@]}" "PENCILMARK_SANITIZE=address,undefined"
  "CMAKE_CXX_FLAGS=-fsanitize-ignorelist=$root/.ci/sanitizer-ignores.txt")

# CMake stores the compiler as a full path, hence the optional folder.
is_configured() {
  local dir=$root/$1 option
  [[ -e $dir/build.ninja || -e $dir/Makefile ]] || return 1
  for option in "${@:2}"; do
    grep -qsx "${option%%=*}:[A-Z]*=\(.*/\)\{0,1\}${option#*=}" "$dir/CMakeCache.txt" || return 1
  done
}

run_cmake() {
  local dir=$root/$1 option arguments=()
  for option in "${@:2}"; do arguments+=("-D$option"); done
  if [[ ! -e $dir/CMakeCache.txt && -z ${CMAKE_GENERATOR:-} ]] && on_path ninja; then arguments+=(-GNinja); fi
  cmake -S "$root" -B "$dir" --log-level=WARNING "${arguments[@]}"
}

configure_if_needed() { is_configured "$@" || run_cmake "$@"; }

# configure FOLDER NAME=VALUE...: options not named keep their values, so commands can share a folder.
configure() { exclusively configure_if_needed "$@"; }

# Drops the lines that Ninja and Make print when they have nothing to do.
build_quietly() {
  local idle='no work to do|Re-checking globbed|Built target |Entering directory|Leaving directory'
  cmake --build "$root/$1" --parallel "$jobs" --target "${@:2}" | { grep --line-buffered -Ev "$idle" || true; }
}

# build FOLDER TARGET...
build() { exclusively build_quietly "$@"; }

# run_tests FOLDER [CTEST ARGS]
run_tests() {
  # Tests run in other folders than the caller's.
  if [[ -n ${PENCILMARK_CORPUS:-} ]]; then
    [[ -d $PENCILMARK_CORPUS ]] || fail "PENCILMARK_CORPUS is not a folder: $PENCILMARK_CORPUS"
    PENCILMARK_CORPUS=$(cd "$PENCILMARK_CORPUS" && pwd)
  fi
  # One more than the CPUs, since many tests wait for a server or a time limit.
  ctest --test-dir "$root/$1" --parallel $((jobs + 1)) --output-on-failure --no-tests=error --timeout 600 "${@:2}"
}
