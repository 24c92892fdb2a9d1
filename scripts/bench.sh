# shellcheck shell=bash
# The benchmarks whose figures stand in docs/.

bench() {
  case $1 in
    frame)
      need_native
      cargo test --locked --release --bin tablut -- --ignored --nocapture frame_time
      ;;
    engine)
      need_wasm_target
      need_wasm_bindgen
      need_browser
      cargo bench --locked --package tafl-engine --bench speed
      cargo build --locked --release --package tafl-cli
      build_worker "$TARGET/worker"
      node tests/browser/worker.bench.js "$TARGET/release/tafl" "$TARGET/worker"
      node tests/browser/net.bench.js "$TARGET/worker"
      ;;
    review)
      need_browser
      cargo build --locked --release --package tafl-cli
      build_web web "$TARGET/site"
      TABLUT_SITE="$TARGET/site" node tests/browser/review.bench.js "$TARGET/release/tafl"
      ;;
    server)
      need_rust
      with_postgres cargo bench --locked --package tablut-server --bench load
      ;;
    *) die "Usage: ./build.sh bench frame|engine|review|server" ;;
  esac
}
