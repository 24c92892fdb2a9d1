# shellcheck shell=bash
# Runs a command beside a PostgreSQL server of its own, which is gone again afterwards.

# Debian keeps the server's programs off PATH.
find_postgres() {
  local folder
  for folder in /usr/lib/postgresql/*/bin; do
    [[ ! -x $folder/initdb ]] || PATH=$folder:$PATH
  done
  have initdb
}

# PostgreSQL refuses to run as root.
as_postgres_owner() {
  if ((EUID == 0)); then (cd / && runuser -u nobody -- env "PATH=$PATH" "$@"); else "$@"; fi
}

# The command finds the server's URL, without a database, in TABLUT_TEST_POSTGRES.
with_postgres() (
  if ! find_postgres; then
    install_missing PostgreSQL:postgresql
    find_postgres
  fi
  folder=$(mktemp -d)
  trap 'as_postgres_owner pg_ctl stop --silent --pgdata "$folder" --mode immediate || true; rm -rf "$folder"' EXIT
  if ((EUID == 0)); then chown nobody "$folder"; fi
  as_postgres_owner initdb --pgdata "$folder" --username tablut --auth trust --encoding UTF8 --no-locale --no-sync >/dev/null
  # It listens on a socket in its own private folder, so it needs no free port and no password.
  as_postgres_owner pg_ctl start --silent --wait --pgdata "$folder" --log "$folder/log" \
    --options "-c listen_addresses= -c unix_socket_directories=$folder -c max_connections=200"
  TABLUT_TEST_POSTGRES="postgres://tablut@${folder//\//%2F}" "$@"
)
