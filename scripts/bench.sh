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
      ;;
    server)
      need_rust
      with_postgres cargo bench --locked --package tablut-server --bench load
      ;;
    *) die "Usage: ./build.sh bench frame|engine|server" ;;
  esac
}
