# shellcheck shell=bash
# Puts the web build together.

# Takes `web` or `dist`, and the folder to write.
build_web() {
  need_rust
  cargo build --locked --package tablut-site
  assemble_web "$@"
}

# The same, once tablut-site has been built.
assemble_web() {
  local kind=$1 site=$2 parts=$TARGET/parts name linking=() flags=()
  for name in TABLUT_SERVER TABLUT_URL; do
    [[ ${!name:-https://a} =~ ^https?://[][A-Za-z0-9._~:/%-]+$ ]] || die "$name must be an http or https address."
  done
  need_wasm_target
  need_wasm_bindgen
  # A profile of its own for `dist` would compile Bevy once more.
  if [[ $kind == dist ]]; then
    linking=(-C lto=fat -C codegen-units=1 -C "linker=$TARGET/debug/link-lean" -C linker-flavor=wasm-ld)
    # Cargo does not notice a change to the linker, but it does notice one to the flags.
    linking+=(--cfg "linker_$(cat crates/tablut-site/src/bin/link-lean/*.rs | cksum | cut -d' ' -f1)")
  fi
  # Without SIMD, egui's rasteriser needs a megabyte of scalar code, and the engine is slower.
  local RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+simd128"
  export RUSTFLAGS
  RUSTFLAGS="$RUSTFLAGS -C embed-bitcode=yes" \
    wasm_cargo rustc --locked --target "$WASM" --profile web --bin tablut -- ${linking[@]+"${linking[@]}"}

  rm -rf "$parts"
  if [[ $kind == dist ]] && find_wasm_opt; then
    bind_to_js web/tablut.wasm "$parts"
    shrink "$parts/tablut_bg.wasm"
  else
    [[ $kind == web ]] || say "With wasm-opt from Binaryen 120 or later on PATH, this build would be a little smaller."
    bind_to_js web/tablut.wasm "$parts" --remove-name-section
  fi
  wasm_cargo build --locked --target "$WASM" --profile worker --package tablut-decoder --package tafl-worker
  bind_to_js worker/tablut_decoder.wasm "$parts" --remove-name-section
  bind_to_js worker/tafl_worker.wasm "$parts" --remove-name-section
  cp -R web/*.* assets crates/tafl-engine/nets crates/tafl-coach/puzzles "$parts"
  if [[ $kind == dist ]]; then
    if find_esbuild; then bundle "$parts"; else say "With esbuild on PATH, this build would start a little sooner."; fi
    [[ -z ${TABLUT_SERVER:-} ]] || printf '{ "url": "%s" }\n' "$TABLUT_SERVER" >"$parts/server.json"
    flags=(--compress ${TABLUT_URL:+--address "$TABLUT_URL"})
  fi
  rm -rf "$site"
  "$TARGET/debug/tablut-site" "$parts" "$site" ${flags[@]+"${flags[@]}"}
}

bind_to_js() {
  wasm-bindgen --target web --no-typescript --remove-producers-section \
    --out-dir "$2" "${@:3}" "$(wasm_target_dir)/$WASM/$1"
}

# Copies of a generic function compress best when they stay alike and side by side, so only short functions are inlined,
# and they are sorted by name. The lowest addresses are the far end of the stack.
shrink() {
  wasm-opt -Oz --low-memory-unused --one-caller-inline-max-function-size=60 --skip-pass=reorder-functions \
    --reorder-functions-by-name --strip-debug "$1" -o "$1"
}

# Replaces the modules in a folder with one file for each entry point, since every level of imports costs a round trip.
bundle() (
  cd "$1" || exit
  # The page and the workers, and then the modules that the browser tests import.
  local entries=(main.js worker.js decoder-worker.js engine.js search.js storage.js)
  # tablut-site writes built.js later.
  esbuild "${entries[@]}" --bundle --minify --format=esm --target=es2022 --external:./built.js --outdir=bundled --log-level=error
  mv service-worker.js support.js bundled
  rm ./*.js
  mv bundled/* .
  rmdir bundled
)
