# shellcheck shell=bash
# Finds what a build needs. On Debian and Ubuntu it installs what is missing; elsewhere it names it.

TOOLS=${TABLUT_TOOLS:-$TARGET/tools}
WASM=wasm32-unknown-unknown
# Put before PATH for wasm builds, when the usual toolchain has no wasm target.
WASM_TOOLCHAIN=

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }

die() {
  say "$*"
  exit 1
}

# Takes pairs of WHAT:DEBIAN_PACKAGE.
install_missing() {
  (($#)) || return 0
  local packages=("${@#*:}") as_root=()
  if ((EUID != 0)); then as_root=(sudo); fi
  if ! have apt-get || ! have "${as_root[0]:-env}"; then
    die "Please install: ${*%%:*} (on Debian: ${packages[*]})"
  fi
  say "Installing with apt: ${packages[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
}

# Takes pairs of PROGRAM:DEBIAN_PACKAGE.
need_programs() {
  local pair missing=()
  for pair; do
    have "${pair%%:*}" || missing+=("$pair")
  done
  install_missing ${missing[@]+"${missing[@]}"}
}

need_rust() {
  have cargo || die "Please install Rust 1.95 or later: https://rustup.rs"
  [[ $OSTYPE != linux* ]] || need_programs cc:build-essential
}

need_native() {
  need_rust
  [[ $OSTYPE == linux* ]] || return 0
  need_programs pkg-config:pkg-config
  local pair libraries missing=()
  pkg-config --exists alsa || missing+=("ALSA-headers:libasound2-dev")
  libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p)
  for pair in libX11-xcb.so.1:libx11-xcb1 libXcursor.so.1:libxcursor1 libXi.so.6:libxi6 \
    libxkbcommon-x11.so.0:libxkbcommon-x11-0 libvulkan.so.1:libvulkan1; do
    [[ $libraries == *"${pair%%:*}"* ]] || missing+=("$pair")
  done
  compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null || compgen -G '/etc/vulkan/icd.d/*.json' >/dev/null ||
    missing+=("a-Vulkan-driver:mesa-vulkan-drivers")
  install_missing ${missing[@]+"${missing[@]}"}
}

# Takes a folder under TOOLS, a program that it should hold, and conda-forge's packages for it.
from_conda() {
  [[ -x $TOOLS/$1/bin/$2 ]] && return
  have micromamba || return 1
  say "Installing from conda-forge into $TOOLS/$1: ${*:3}"
  micromamba create --quiet --yes --prefix "$TOOLS/$1" --channel conda-forge "${@:3}"
}

need_wasm_target() {
  need_rust
  [[ -d $(rustc --print target-libdir --target $WASM) ]] && return
  if have rustup && [[ ! -d $TOOLS/rust-wasm ]]; then
    say "Installing Rust's $WASM target"
    rustup target add $WASM && return
  fi
  from_conda rust-wasm cargo rust=1.96.0 "rust-std-$WASM=1.96.0" || die "Please install Rust's $WASM target."
  WASM_TOOLCHAIN=$TOOLS/rust-wasm/bin:
}

# Two compilers must not share a target folder, or each would throw away the other's work.
wasm_target_dir() { echo "$TARGET${WASM_TOOLCHAIN:+/conda}"; }
wasm_cargo() { PATH=$WASM_TOOLCHAIN$PATH CARGO_TARGET_DIR=$(wasm_target_dir) cargo "$@"; }

# The tool must be of the very version that is in Cargo.lock.
need_wasm_bindgen() {
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"$/\1/p')
  PATH=$TOOLS/wasm-bindgen-$version/bin:$PATH
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] && return
  say "Installing wasm-bindgen $version into $TOOLS"
  env -u CARGO_TARGET_DIR cargo install wasm-bindgen-cli --version "$version" --debug --bin wasm-bindgen \
    --root "$TOOLS/wasm-bindgen-$version"
  hash -r
}

# Succeeds if there is a wasm-opt new enough for what Rust emits. The build works without one.
find_wasm_opt() {
  local version
  version=$(wasm-opt --version 2>/dev/null | cut -d' ' -f3)
  ((${version:-0} >= 120)) && return
  from_conda binaryen wasm-opt binaryen && PATH=$TOOLS/binaryen/bin:$PATH
}

# The build works without this too.
find_esbuild() {
  have esbuild && return
  from_conda esbuild esbuild esbuild && PATH=$TOOLS/esbuild/bin:$PATH
}

need_node() {
  need_programs node:nodejs npm:npm
  node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)' || die "Please install Node.js 18 or later."
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the npm packages in package.json into node_modules"
    npm ci --no-audit --no-fund
  fi
}

need_browser() {
  need_node
  local name package=chromium
  if grep -qsi '^ID=ubuntu' /etc/os-release; then package=chromium-browser; fi
  for name in ${CHROMIUM:+"$CHROMIUM"} chromium chromium-browser google-chrome; do
    CHROMIUM=$(command -v "$name") && break
  done
  if [[ -z $CHROMIUM ]]; then
    install_missing "Chromium:$package"
    CHROMIUM=$(command -v "$package")
  fi
  export CHROMIUM
}

# Firefox and WebKit, with their WebDrivers.
need_other_browsers() {
  need_programs Xvfb:xvfb WebKitWebDriver:webkit2gtk-driver
  have firefox || need_programs firefox-esr:firefox-esr
  FIREFOX=${FIREFOX:-$(command -v firefox-esr || true)}
  [[ -z $FIREFOX ]] || export FIREFOX
  PATH=$PATH:$TOOLS/geckodriver/bin
  have geckodriver || from_conda geckodriver geckodriver geckodriver ||
    env -u CARGO_TARGET_DIR cargo install geckodriver --locked --debug --root "$TOOLS/geckodriver"
}
