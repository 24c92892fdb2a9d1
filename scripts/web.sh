# shellcheck shell=bash
# Puts the web build together.

# Takes a Cargo profile and the folder to write.
build_web() {
  local profile=$1 site=$2 built file
  need_wasm_target
  need_wasm_bindgen
  built=$(wasm_target_dir)/$WASM
  wasm_cargo build --locked --target "$WASM" --profile "$profile" --package tablut
  wasm_cargo build --locked --target "$WASM" --profile worker --package tafl-worker

  rm -rf "$site"
  mkdir -p "$site"
  cp -R web/*.* assets "$site"
  for file in "$built/$profile/tablut.wasm" "$built/worker/tafl_worker.wasm"; do
    wasm-bindgen --target web --no-typescript --remove-name-section --remove-producers-section \
      --out-dir "$site" "$file"
  done
  if [[ $profile == dist ]]; then shrink "$site"; fi
  list_sizes "$site" >"$site/sizes.json"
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
