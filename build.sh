#!/usr/bin/env bash
# Builds, runs and tests Tablut, and first sets up whatever that needs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

TARGET=${CARGO_TARGET_DIR:-$PWD/target}
# shellcheck source=scripts/setup.sh
source scripts/setup.sh
# shellcheck source=scripts/web.sh
source scripts/web.sh
# shellcheck source=scripts/fuzz.sh
source scripts/fuzz.sh

usage() {
  cat <<'USAGE'
Usage: ./build.sh COMMAND

  run     play in a native window
  web     make a quick web build and serve it on http://127.0.0.1:8080 (PORT changes that)
  dist    write the optimised web build to dist/
  test    run every test: the crates, the headless game, a real window and a real browser
  lint    check formatting and run the linters
  fuzz    fuzz every reader, for SECONDS if given and else for a minute
  bench   measure the game's frame time in a release build
USAGE
}

case "${1:-}" in
  run)
    need_native
    exec cargo run --locked -- "${@:2}"
    ;;
  web)
    need_programs python3:python3
    build_web web "$TARGET/site"
    say "Open http://127.0.0.1:${PORT:-8080}/ to play. Ctrl+C stops the server."
    exec python3 -m http.server --bind 127.0.0.1 --directory "$TARGET/site" "${PORT:-8080}"
    ;;
  dist)
    build_web dist dist
    say "dist/ is ready for any static host."
    ;;
  test)
    need_native
    need_programs Xvfb:xvfb xdotool:xdotool
    need_browser
    cargo test --locked --workspace --exclude tablut
    cargo test --locked --package tablut
    build_web web "$TARGET/site"
    TABLUT_SITE="$TARGET/site" node --test --test-concurrency=1 --test-reporter=spec tests/browser/*.test.js
    ;;
  lint)
    need_native
    need_wasm_target
    need_programs shellcheck:shellcheck
    need_node
    cargo fmt --all --check
    cargo fmt --check --manifest-path fuzz/Cargo.toml
    cargo clippy --locked --workspace --exclude tablut --all-targets -- --deny warnings
    cargo clippy --locked --package tablut --all-targets -- --deny warnings
    wasm_cargo clippy --locked --target "$WASM" --package tablut --package tafl-worker -- --deny warnings
    shellcheck --external-sources build.sh scripts/*.sh .ci/run
    npx --no-install eslint --max-warnings 0
    npx --no-install tsc --checkJs
    ;;
  bench)
    need_native
    cargo test --locked --release --bin tablut -- --ignored --nocapture frame_time
    ;;
  fuzz)
    need_rust
    need_programs c++:build-essential
    fuzz "${2:-60}"
    ;;
  -h | --help | help) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac
