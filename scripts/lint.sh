# shellcheck shell=bash
# Formatting, linters and type checks.

lint() {
  need_native
  need_wasm_target
  need_programs shellcheck:shellcheck
  need_node
  cargo fmt --all --check
  cargo fmt --check --manifest-path fuzz/Cargo.toml
  cargo clippy --locked --workspace --exclude tablut --all-targets -- --deny warnings
  cargo clippy --locked --package tablut --all-targets -- --deny warnings
  wasm_cargo clippy --locked --target "$WASM" --package tablut --package tablut-decoder --package tafl-worker -- --deny warnings
  shellcheck --external-sources build.sh scripts/*.sh .ci/run
  npx --no-install eslint --max-warnings 0
  npx --no-install tsc --checkJs
  npx --no-install tsc --checkJs --project tsconfig.worker.json
}

# Runs clippy over the programs as Windows and macOS would compile them.
lint_desktops() {
  need_rust
  local target
  for target in x86_64-pc-windows-gnu aarch64-apple-darwin; do
    [[ -d $(rustc --print target-libdir --target $target) ]] || rustup target add $target ||
      die "Please install Rust's $target target."
    # Nothing is linked, so the C code of dependencies need not be compiled, and no cross compiler is needed.
    local stubs=("CC_${target//-/_}=true" "AR_${target//-/_}=true")
    env "${stubs[@]}" cargo clippy --locked --target $target --package tablut --package tafl-cli --package tablut-server -- --deny warnings
  done
}
