# shellcheck shell=bash disable=SC2154
# `./dev wasm`: the npm package. Sourced after lint.sh.

emscripten_version=4.0.9
# It takes 2 GB, so checkouts share it.
toolchain=${XDG_CACHE_HOME:-~/.cache}/pencilmark/emscripten-$emscripten_version

# Debian's Emscripten lacks C++20's ranges.
install_emscripten() {
  [[ ! -e $toolchain/installed ]] || return 0
  on_path micromamba || fail "the WebAssembly toolchain comes from conda-forge; install micromamba
(https://mamba.readthedocs.io), then run this again"
  echo "dev: installing Emscripten $emscripten_version in $toolchain"
  micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge "emscripten=$emscripten_version"
  # The Binaryen that comes with it cannot optimise WebAssembly's exceptions.
  micromamba create --quiet --yes --prefix "$toolchain-binaryen" --channel conda-forge binaryen=121
  touch "$toolchain/installed"
}

# The system's include folder must stay out of a cross build, so the two libraries are linked into one of its own.
configure_wasm() {
  local headers=$root/build-wasm/headers
  # This libc++ counts std::stop_token as experimental.
  local flags=(-msimd128 -fwasm-exceptions -fno-rtti -D_LIBCPP_ENABLE_EXPERIMENTAL -Qunused-arguments)
  mkdir -p "$headers"
  ln -sfn "$(dirname "$(find_header hwy/highway.h)")" "$headers/hwy"
  ln -sfn "$(dirname "$(find_header rapidjson/writer.h)")" "$headers/rapidjson"
  emcmake cmake -S "$root" -B "$root/build-wasm" -GNinja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_CXX_FLAGS_RELEASE="-Oz -flto -DNDEBUG" -DCMAKE_CXX_FLAGS="${flags[*]}" \
    -DPENCILMARK_HWY_INCLUDE_DIR="$headers" -DPENCILMARK_RAPIDJSON_INCLUDE_DIR="$headers" \
    -DPENCILMARK_TESTS=OFF -DPENCILMARK_PROGRAM=OFF -DPENCILMARK_C=OFF -DPENCILMARK_PRINT=OFF -DPENCILMARK_INSTALL=OFF
}

# build_wasm TARGET...
build_wasm() {
  need cmake ninja-build libhwy-dev rapidjson-dev "${web_packages[@]}"
  exclusively install_web_tools
  (
    # It shares nothing with the checkout's other builds, but its toolchain with other checkouts.
    lock=$(dirname "$toolchain")
    mkdir -p "$lock"
    exclusively install_emscripten
    PATH=$toolchain/bin:$PATH
    export EM_BINARYEN_ROOT=$toolchain-binaryen
    [[ -e $root/build-wasm/build.ninja ]] || exclusively configure_wasm
    build build-wasm "$@"
  )
}

dev_wasm() {
  build_wasm engine
  rm -rf "$root/build/npm"
  mkdir -p "$root/build/npm"
  cp "$root"/build-wasm/npm/{engine.wasm,package.json,README.md} "$root/build/npm"
  "$root/src/web/node_modules/.bin/tsc" --project "$root/src/npm" --outDir "$root/build/npm"
  node "$root/src/npm/complete.mjs" "$root/build/npm"
  echo "dev: the package is in $root/build/npm" >&2
}
