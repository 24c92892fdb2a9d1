# shellcheck shell=bash
# Runs the tests.

# The game is built apart from the other crates, so that their dependencies' features cannot make Bevy
# compile once more.
OTHER_CRATES=(--locked --workspace --exclude tablut --features tablut-server/postgres-tests)

test_all() {
  need_native
  need_programs Xvfb:xvfb xdotool:xdotool
  with_postgres cargo test "${OTHER_CRATES[@]}"
  cargo test --locked --package tablut
  test_in_browser web
}

# Takes `web` or `dist`, and the test files if not all of them.
test_in_browser() {
  local files=("${@:2}")
  (($# > 1)) || files=(tests/browser/*.test.js)
  need_rust
  need_browser
  # Firefox and WebKit are slow with the quick build.
  if [[ $1 == dist ]]; then
    need_other_browsers
    files+=(tests/browser/smoke.js)
  fi
  # The tests call the server and `tafl`, and the site needs tablut-site, all of which this builds just as `test_all` does.
  cargo test --no-run "${OTHER_CRATES[@]}"
  # With no address, the tests can reach only the servers that they start.
  TABLUT_SERVER='' TABLUT_URL='' assemble_web "$1" "$TARGET/site"
  TABLUT_SITE="$TARGET/site" TABLUT_SERVER_PROGRAM=$SERVER \
    node --test --test-concurrency=2 --test-reporter=spec "${files[@]}"
}

soak() {
  need_native
  TABLUT_MONKEY_ACTIONS=50000 TABLUT_ENDURANCE_GAMES=200 \
    cargo test --locked --package tablut --test app -- --include-ignored monkey endurance any_language
  TABLUT_SOAK=1 test_in_browser web tests/browser/tablet.test.js
}
