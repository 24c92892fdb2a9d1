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
      build_released_dist
      build_web dist dist
      cargo build --locked --package tablut-server
      TABLUT_SITE=dist TABLUT_SERVER_PROGRAM=$SERVER node tests/browser/load.bench.js "$TARGET/released/dist"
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
    *) die "Usage: ./build.sh bench frame|library|memory|engine|ladder|load|review|server" ;;
  esac
}

# The baseline of `bench load`. It has a target folder of its own, since Cargo would take its crates for ours.
build_released_dist() {
  local folder=$TARGET/released
  [[ -f $folder/dist/index.html ]] && return
  mkdir -p "$folder"
  git archive "$RELEASE" | tar -x --touch -C "$folder"
  CARGO_TARGET_DIR=$folder/target TABLUT_TOOLS=$TOOLS "$folder/build.sh" dist
}
