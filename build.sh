#!/usr/bin/env bash
# Builds, runs and tests Tablut, and first sets up whatever that needs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

TARGET=${CARGO_TARGET_DIR:-$PWD/target}
SERVER=$TARGET/debug/tablut-server
# shellcheck source=scripts/setup.sh
source scripts/setup.sh
# shellcheck source=scripts/web.sh
source scripts/web.sh
# shellcheck source=scripts/package.sh
source scripts/package.sh
# shellcheck source=scripts/postgres.sh
source scripts/postgres.sh
# shellcheck source=scripts/test.sh
source scripts/test.sh
# shellcheck source=scripts/lint.sh
source scripts/lint.sh
# shellcheck source=scripts/bench.sh
source scripts/bench.sh
# shellcheck source=scripts/compat.sh
source scripts/compat.sh
# shellcheck source=scripts/fuzz.sh
source scripts/fuzz.sh
# shellcheck source=scripts/ladder.sh
source scripts/ladder.sh
# shellcheck source=scripts/train.sh
source scripts/train.sh

usage() {
  cat <<'USAGE'
Usage: ./build.sh COMMAND

  run       play in a native window
  web       serve a quick web build and the leaderboard on http://127.0.0.1:8080 (PORT changes that)
  dist      write the optimised web build to dist/ (TABLUT_SERVER names its leaderboard)
  package   write archives to packages/: native, server and web, or those that are named
  test      run every test: the crates, the server, the headless game, a real window and a real browser;
            `test dist` runs the browser's on the optimised build, and tries Firefox and WebKit too
  soak      run the long tests: 100,000 random inputs, 200 games in a row, and 3D at a tablet's size
  lint      check formatting and run the linters; `lint desktops` type-checks the code for Windows and macOS
  compat    check the public API of tafl-rules and tafl-engine against the release
  fuzz      fuzz every reader, for SECONDS if given and else for a minute
  bench     measure one of: frame, library, memory, engine, ladder, load, start, review, server
  train     train a net: for a VARIANT, with the GAMES that each generation plays
  pictures  draw the icons, the loading board, the link preview and the screenshots again
USAGE
}

case "${1:-}" in
  run)
    need_native
    exec cargo run --locked -- "${@:2}"
    ;;
  web)
    build_web web "$TARGET/site"
    # The dev profile optimises the engine, which is where the server spends its time.
    cargo build --locked --package tablut-server
    say "Open http://127.0.0.1:${PORT:-8080}/ to play. Ctrl+C stops the server."
    exec "$SERVER" --site "$TARGET/site" --listen "127.0.0.1:${PORT:-8080}"
    ;;
  dist)
    build_web dist dist
    say "dist/ is ready for any static host."
    ;;
  test)
    case "${2:-}" in
      "") test_all ;;
      dist) test_in_browser dist ;;
      *) die "Usage: ./build.sh test [dist]" ;;
    esac
    ;;
  soak)
    soak
    ;;
  lint)
    case "${2:-}" in
      "") lint ;;
      desktops) lint_desktops ;;
      *) die "Usage: ./build.sh lint [desktops]" ;;
    esac
    ;;
  compat)
    compat
    ;;
  package)
    parts=("${@:2}")
    (($# > 1)) || parts=(native server web)
    for part in "${parts[@]}"; do package "$part"; done
    ;;
  pictures)
    need_browser
    build_web web "$TARGET/site"
    TABLUT_SITE="$TARGET/site" node tests/browser/pictures.js
    ;;
  bench)
    bench "${2:-}" "${@:3}"
    ;;
  fuzz)
    need_rust
    need_programs c++:build-essential
    fuzz "${2:-60}"
    ;;
  train)
    (($# >= 3)) || die "Usage: ./build.sh train VARIANT GAMES [GAMES...]"
    need_rust
    cargo build --locked --release --package tafl-train --package tafl-cli
    PATH=$TARGET/release:$PATH train "${@:2}"
    ;;
  -h | --help | help) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac
