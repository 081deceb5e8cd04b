# shellcheck shell=bash disable=SC2034,SC2154
# What each job needs, by Debian's package names, and how to get it. Sourced with $root set.

# shellcheck source=.ci/versions.sh
source "$root/.ci/versions.sh"

solver_packages=(g++ cmake ninja-build libtbb-dev libhwy-dev rapidjson-dev zlib1g-dev libuchardet-dev
  libexpat1-dev libyaml-dev)
print_packages=(pkg-config libpango1.0-dev fonts-dejavu-core)
scan_packages=(libpng-dev libjpeg-dev libwebp-dev)
web_packages=(nodejs npm ca-certificates)
server_packages=("${solver_packages[@]}" "${scan_packages[@]}" libboost-dev "${web_packages[@]}")
test_packages=("${server_packages[@]}" catch2 python3 chromium python3-distributed python3-jsonschema
  "${print_packages[@]}" poppler-utils qpdf git file dpkg-dev python3-numpy python3-pandas python3-venv python3-setuptools
  python3-wheel python3-pil fonts-karla)
sanitizer_packages=(clang libclang-rt-dev lld llvm)

fail() {
  echo "dev: $*" >&2
  exit 2
}

lock=$root/dev

# Runs a command alone among this checkout's scripts, since both ends of `./dev run | ./dev run` install and
# build. It gets neither stdin nor stdout, which belong to the program. A caller may name another `lock`.
exclusively() {
  (
    if on_path flock; then flock 9; fi
    "$@" 9<&-
  ) 9<"$lock" </dev/null >&2
}

on_path() {
  local name
  for name; do command -v "$name" >/dev/null && return; done
  return 1
}

# Prints the path of a header, looking in the order that CMake does.
find_header() {
  local prefix prefixes
  IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH:-}:/usr/local:/usr:/opt/homebrew"
  for prefix in "${prefixes[@]}"; do
    [[ -n $prefix && -e $prefix/include/$1 ]] && echo "$prefix/include/$1" && return
  done
  return 1
}

has_header() { find_header "$1" >/dev/null; }

# A tool or library counts wherever it came from. Only dpkg can vouch for the few with nothing to look for.
has_package() {
  case $1 in
    g++) on_path "${CXX:-c++}" g++ ;;
    ninja-build) on_path ninja make ;;
    nodejs) on_path node ;;
    clang) on_path clang++ ;;
    lld) on_path ld.lld ;;
    chromium) [[ -n ${PENCILMARK_CHROMIUM:-} ]] || on_path chromium chromium-browser ;;
    poppler-utils) on_path pdftoppm ;;
    qemu-user) on_path qemu-aarch64 ;;
    g++-aarch64-linux-gnu) on_path aarch64-linux-gnu-g++ ;;
    libtbb-dev) has_header oneapi/tbb.h ;;
    libhwy-dev) has_header hwy/highway.h ;;
    rapidjson-dev) has_header rapidjson/writer.h ;;
    libpango1.0-dev) has_header pango-1.0/pango/pangocairo.h ;;
    libpng-dev) has_header png.h ;;
    libjpeg-dev) has_header jpeglib.h ;;
    libwebp-dev) has_header webp/decode.h ;;
    zlib1g-dev) has_header zlib.h ;;
    libuchardet-dev) has_header uchardet/uchardet.h ;;
    libexpat1-dev) has_header expat.h ;;
    libyaml-dev) has_header yaml.h ;;
    libboost-dev) has_header boost/beast.hpp ;;
    catch2) has_header catch2 ;;
    ca-certificates | dpkg-dev | fonts-* | libclang-rt-dev | llvm | python3-*)
      ! on_path dpkg-query || [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
      ;;
    *) on_path "$1" ;;
  esac
}

install_missing() {
  local package present=() missing=()
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
  for package; do
    if has_package "$package"; then present+=("$package"); else missing+=("$package"); fi
  done
  refuse_unfit installed ${present[@]+"${present[@]}"}
  ((${#missing[@]})) || return 0
  on_path apt-get || fail "install your system's equivalents of these Debian packages, then run this again:
$(printf '  %s\n' "${missing[@]}")
For libraries in an unusual place, set CMAKE_PREFIX_PATH. PENCILMARK_NO_INSTALL=1 skips this check."
  if ((EUID != 0)); then
    on_path sudo || fail "sudo is missing; as root, run: apt-get update && apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi
  echo "dev: installing ${missing[*]}"
  "${apt[@]}" update || echo "dev: could not refresh every package list; trying with the lists at hand"
  refuse_unfit offered "${missing[@]}"
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" || fail "could not install ${missing[*]}"
}

# need PACKAGE...
need() {
  [[ -n ${PENCILMARK_NO_INSTALL:-} ]] || exclusively install_missing "$@"
}
