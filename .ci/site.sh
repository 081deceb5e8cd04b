# shellcheck shell=bash disable=SC2154
# `./dev site`: the board as static files. Sourced after wasm.sh.

# pack MODULE NAME: xz makes WebAssembly a quarter smaller than a host's gzip would. No host unpacks or refuses a .bin.
pack() { xz --stdout --check=crc32 --lzma2=preset=6e,pb=0,dict=2MiB "build-wasm/$1" >"build/packed/$2.bin"; }

dev_site() {
  [[ $* == "" || $* == --test ]] || fail "site takes only --test, not '$*'"
  cd "$root" || exit
  dev_wasm
  build_wasm board scan
  on_path xz || need xz-utils
  mkdir -p build/packed
  pack site/board.wasm engine
  pack scan/scan.wasm recogniser
  npm --prefix src/web run --silent site >&2
  echo "dev: the site is in $root/build/site" >&2
  [[ $* == --test ]] || return 0
  need chromium
  [[ -n ${PENCILMARK_FIREFOX:-} ]] || on_path firefox || need firefox-esr
  # The tests print their pictures.
  "$root/dev" run print --help >/dev/null
  npm --prefix src/web run --silent test:site
}
