# shellcheck shell=bash
# Puts the web build together.

# Takes a Cargo profile and the folder to write.
build_web() {
  local profile=$1 site=$2
  [[ ${TABLUT_SERVER:-https://a} =~ ^https?://[][A-Za-z0-9._~:/%-]+$ ]] || die "TABLUT_SERVER must be an http or https address."
  need_wasm_target
  need_wasm_bindgen
  wasm_cargo build --locked --target "$WASM" --profile "$profile" --package tablut

  rm -rf "$site"
  build_worker "$site"
  bind_to_js "$profile/tablut.wasm" "$site"
  cp -R web/*.* assets "$site"
  if [[ $profile == dist ]]; then
    shrink "$site"
    [[ -z ${TABLUT_SERVER:-} ]] || printf '{ "url": "%s" }\n' "$TABLUT_SERVER" >"$site/server.json"
  fi
  list_sizes "$site" >"$site/sizes.json"
}

# Takes the folder to write.
build_worker() {
  wasm_cargo build --locked --target "$WASM" --profile worker --package tafl-worker
  bind_to_js worker/tafl_worker.wasm "$1"
  RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+simd128" \
    wasm_cargo build --locked --target "$WASM" --profile worker-simd --package tafl-worker
  bind_to_js worker-simd/tafl_worker.wasm "$1" --out-name tafl_worker_simd
  cp -R crates/tafl-engine/nets "$1"
}

bind_to_js() {
  wasm-bindgen --target web --no-typescript --remove-name-section --remove-producers-section \
    --out-dir "$2" "${@:3}" "$(wasm_target_dir)/$WASM/$1"
}

shrink() {
  if find_wasm_opt; then
    wasm-opt -Os "$1/tablut_bg.wasm" -o "$1/tablut_bg.wasm"
  else
    say "With wasm-opt from Binaryen 120 or later on PATH, this build would be a little smaller."
  fi
}

# The files that the loading screen waits for, with their sizes, as JSON.
list_sizes() (
  cd "$1" || exit
  local file before='{'
  for file in tablut_bg.wasm assets/fonts/*.ttf; do
    printf '%s"%s":%d' "$before" "$file" "$(($(wc -c <"$file")))"
    before=,
  done
  echo '}'
)
