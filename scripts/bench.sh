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
    load)
      need_browser
      build_web dist dist
      cargo build --locked --package tablut-server
      TABLUT_SITE=dist TABLUT_SERVER_PROGRAM=$SERVER node tests/browser/load.bench.js
      ;;
    review)
      need_browser
      cargo build --locked --release --package tafl-cli
      build_web dist dist
      TABLUT_SITE=dist node tests/browser/review.bench.js "$TARGET/release/tafl"
      ;;
    server)
      need_rust
      with_postgres cargo bench --locked --package tablut-server --bench load
      ;;
    *) die "Usage: ./build.sh bench frame|library|memory|engine|load|review|server" ;;
  esac
}
