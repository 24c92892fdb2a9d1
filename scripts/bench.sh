# shellcheck shell=bash
# The benchmarks whose figures stand in docs/.

bench() {
  case $1 in
    frame | library | memory)
      need_native
      cargo test --locked --release --test app -- --ignored --nocapture "bench::$1"
      if [[ $1 == library ]]; then
        need_browser
        build_web dist dist
        TABLUT_SITE=dist node tests/browser/library.bench.js
      fi
      ;;
    engine)
      need_browser
      cargo bench --locked --package tafl-engine --bench speed
      cargo build --locked --release --package tafl-cli
      build_web web "$TARGET/site"
      TABLUT_SITE="$TARGET/site" node tests/browser/worker.bench.js "$TARGET/release/tafl"
      TABLUT_SITE="$TARGET/site" node tests/browser/net.bench.js
      ;;
    ladder)
      need_rust
      cargo build --locked --release --package tafl-cli
      PATH=$TARGET/release:$PATH ladder "${2:-2}" "${3:-20}" "${4:-400}" "${@:5}"
      ;;
    load)
      need_browser
      need_other_browsers
      [[ -f $TARGET/released/dist/index.html ]] || in_release ./build.sh dist
      build_web dist dist
      cargo build --locked --package tablut-server
      TABLUT_SITE=dist TABLUT_SERVER_PROGRAM=$SERVER node tests/browser/load.bench.js "$TARGET/released/dist"
      ;;
    start)
      need_native
      need_programs Xvfb:xvfb xdotool:xdotool
      in_release cargo build --locked
      TABLUT_RELEASED_PROGRAM=$TARGET/released/target/debug/tablut \
        cargo test --locked --test window -- --ignored --nocapture bench::start
      ;;
    review)
      need_browser
      cargo build --locked --release --package tafl-cli
      build_web dist dist
      TABLUT_SITE=dist node tests/browser/review.bench.js "$TARGET/release/tafl"
      ;;
    server)
      need_rust
      with_postgres cargo bench --locked --package tablut-server --bench online --bench load
      ;;
    *) die "Usage: ./build.sh bench frame|library|memory|engine|ladder|load|start|review|server" ;;
  esac
}

# Runs a command in a copy of the release, which is the baseline.
# It has a target folder of its own, since Cargo would take its crates for ours.
in_release() {
  local folder=$TARGET/released
  if [[ ! -f $folder/web/index.html ]]; then
    mkdir -p "$folder"
    git archive "$RELEASE" | tar -x --touch -C "$folder"
  fi
  (cd "$folder" && CARGO_TARGET_DIR=$folder/target TABLUT_TOOLS=$TOOLS "$@")
}
