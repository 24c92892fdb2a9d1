# shellcheck shell=bash
# Runs libFuzzer on the stable compiler, with the coverage flags that cargo-fuzz would pass.

# Takes the seconds to run for. An input that fails is written to the folder that it names.
fuzz() {
  local folder=$TARGET/fuzz host flags=(-Cpasses=sancov-module) option
  host=$(rustc --print host-tuple)
  for option in level=4 inline-8bit-counters pc-table trace-compares; do
    flags+=("-Cllvm-args=-sanitizer-coverage-$option")
  done
  RUSTFLAGS=${flags[*]} cargo build --release --manifest-path fuzz/Cargo.toml --target "$host" --target-dir "$folder"
  mkdir -p "$folder/corpus"
  "$folder/$host/release/tablut-fuzz" -max_total_time="$1" -max_len=2048 -timeout=5 -artifact_prefix="$folder/" \
    "$folder/corpus" fuzz/seeds crates/tablut-save/tests/fixtures crates/tafl-cli/tests/records
}
