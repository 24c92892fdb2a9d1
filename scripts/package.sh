# shellcheck shell=bash
# Makes the archives in packages/.

# Takes native, server or web.
package() {
  local version name folder
  need_rust
  version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
  case $1 in
    native) name=tablut-$version-$(rustc --print host-tuple) ;;
    server) name=tablut-server-$version-$(rustc --print host-tuple) ;;
    web) name=tablut-web-$version ;;
    *) die "Usage: ./build.sh package [native|server|web]..." ;;
  esac
  folder=$TARGET/package/$name
  rm -rf "$folder"
  mkdir -p "$folder" packages
  "fill_$1" "$folder"
  (cd "$folder/.." && tar -czf - "$name") >"packages/$name.tar.gz"
  say "packages/$name.tar.gz is ready."
}

# Takes a Cargo package, its program, and the folder to put that in.
add_program() {
  cargo build --locked --release --package "$1"
  local program=$TARGET/release/$2
  if [[ -f $program.exe ]]; then program+=.exe; fi
  mkdir -p "$3"
  cp "$program" "$3"
  if [[ $OSTYPE == linux* ]]; then strip "$3/$2"; fi
}

# Laid out so that it can be unpacked over ~/.local or /usr/local.
fill_native() {
  need_native
  add_program tablut tablut "$1/bin"
  add_program tafl-cli tafl "$1/bin"
  mkdir -p "$1/share/"{applications,doc/tablut,icons/hicolor/scalable/apps}
  cp packaging/tablut.desktop "$1/share/applications"
  cp web/icon.svg "$1/share/icons/hicolor/scalable/apps/tablut.svg"
  cp -R README.md CHANGELOG.md CONTRIBUTING.md LICENSE-* docs assets/fonts/*-OFL.txt "$1/share/doc/tablut"
}

fill_server() {
  add_program tablut-server tablut-server "$1"
  cp docs/{api,hosting}.md packaging/{nginx.conf,tablut-server.service} LICENSE-* "$1"
}

fill_web() {
  build_web dist dist
  cp -R dist/. LICENSE-* "$1"
}
