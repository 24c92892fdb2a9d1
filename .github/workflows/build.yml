name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    env:
      CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v4
        with:
          # `compat` reads the released commit.
          fetch-depth: 0
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - uses: actions/cache@v4
        with:
          path: ~/tablut-tools
          key: tools-${{ github.job }}-${{ hashFiles('Cargo.lock', 'scripts/setup.sh', 'scripts/compat.sh') }}
          restore-keys: tools-${{ github.job }}-
      # Outside `target`, from which rust-cache deletes all that is not a dependency before it saves.
      - run: echo "TABLUT_TOOLS=$HOME/tablut-tools" >>"$GITHUB_ENV"
      - run: ./build.sh lint
      - run: ./build.sh lint desktops
      - run: ./build.sh compat
      - run: ./build.sh test
      - run: ./build.sh soak

  native:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      # Data files are compiled in, and must keep their line endings.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: ./build.sh package native server
      - uses: actions/upload-artifact@v4
        with:
          name: tablut-${{ matrix.os }}
          path: packages/
          if-no-files-found: error

  web:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    env:
      CHROMIUM: google-chrome
      # Variables of the repository. Both may be left unset.
      TABLUT_SERVER: ${{ vars.TABLUT_SERVER }}
      TABLUT_URL: ${{ vars.TABLUT_URL }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - uses: actions/cache@v4
        with:
          path: ~/tablut-tools
          key: tools-${{ github.job }}-${{ hashFiles('Cargo.lock', 'scripts/setup.sh', 'scripts/compat.sh') }}
          restore-keys: tools-${{ github.job }}-
      # Outside `target`, from which rust-cache deletes all that is not a dependency before it saves.
      - run: echo "TABLUT_TOOLS=$HOME/tablut-tools" >>"$GITHUB_ENV"
      # The build fetches wasm-opt and esbuild with it.
      - uses: mamba-org/setup-micromamba@v2
      - run: ./build.sh test dist
      - run: ./build.sh package web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/

  publish:
    if: github.event_name == 'push'
    needs: [test, web]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
