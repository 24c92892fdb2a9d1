# shellcheck shell=bash
# Checks that programs written against the released crates still compile.

RELEASE=47ca824
SEMVER_CHECKS=0.51.0

compat() {
  need_rust
  git cat-file -e "$RELEASE^{commit}" 2>/dev/null ||
    die "This clone lacks the release, commit $RELEASE. Run: git fetch --unshallow"
  local root=$TOOLS/cargo-semver-checks-$SEMVER_CHECKS
  if [[ ! -x $root/bin/cargo-semver-checks ]]; then
    say "Installing cargo-semver-checks $SEMVER_CHECKS into $TOOLS"
    env -u CARGO_TARGET_DIR CARGO_PROFILE_DEV_DEBUG=false \
      cargo install cargo-semver-checks --version "$SEMVER_CHECKS" --locked --debug --root "$root"
  fi
  # The release type is given, so that no new version number can excuse a break.
  PATH=$root/bin:$PATH cargo semver-checks --baseline-rev "$RELEASE" --release-type minor \
    --package tafl-rules --package tafl-engine
}
