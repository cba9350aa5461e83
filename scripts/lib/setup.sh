# Sourced by the scripts: moves to the project's root and installs what is missing.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

missing=()

# A command is looked for rather than its package: Node.js, for one, often comes from elsewhere.
want_command() { command -v "$1" >/dev/null || missing+=("${2:-$1}"); }
want_library() { pkg-config --exists "$1" 2>/dev/null || missing+=("$2"); }
want_header() { echo "#include <$1>" | cc -E - >/dev/null 2>&1 || missing+=("$2"); }
want_package() {
  if command -v dpkg-query >/dev/null; then
    [[ $(dpkg-query -W -f '${Status}' "$1" 2>/dev/null) == *" installed" ]] || missing+=("$1")
  fi
}

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

# Before anything is installed. Debian 11 and Ubuntu 22.04 end here.
refuse_unless_offered() {
  local name lacking=()
  for name; do
    [[ $(LC_ALL=C apt-cache policy "$name") == *"Candidate: "[0-9]* ]] || lacking+=("$name")
  done
  ((${#lacking[@]})) || return 0
  echo "This system's package sources do not offer: ${lacking[*]}" >&2
  if [[ " ${lacking[*]} " == *" libwebsockets-evlib-ev "* ]]; then
    echo "Kritzel needs libwebsockets 4.1 or newer, with its event-loop plug-ins." >&2
  fi
  echo "It builds on Debian 12, Ubuntu 24.04 (with universe) and newer." \
    "On an older system, use the container: see docs/hosting.md." >&2
  exit 1
}

install_missing() {
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Please install these (Debian's names), and run this again: ${missing[*]}" >&2
    exit 1
  fi
  as_root apt-get update -qq >&2
  refuse_unless_offered "${missing[@]}"
  echo "Installing: ${missing[*]}" >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" >&2
  missing=()
}

# install_server COMMAND PACKAGE [SERVICE]: for tests, which start their own. Debian would start it
# as a service, now and at every boot.
install_server() {
  PATH=$PATH:/usr/sbin want_command "$1" "$2"
  ((${#missing[@]})) || return 0
  local policy=/usr/sbin/policy-rc.d
  (
    if command -v apt-get >/dev/null && [[ ! -e $policy ]]; then
      trap 'as_root rm -f $policy' EXIT
      printf '#!/bin/sh\nexit 101\n' | as_root install /dev/stdin $policy
    fi
    install_missing
  )
  missing=()
  as_root systemctl disable "${3:-$1}" >/dev/null 2>&1 || true
}

want_build_tools() {
  want_command cc gcc
  want_command make
  want_command cmake
  want_command pkg-config
  want_command node nodejs
  want_command npm
  want_package libc6-dev
  want_library jansson libjansson-dev
  want_library libpq libpq-dev
  want_library libqrencode libqrencode-dev
  want_library libsodium libsodium-dev
  want_library libutf8proc libutf8proc-dev
  want_library 'libwebsockets >= 4.1' libwebsockets-dev
  want_library sqlite3 libsqlite3-dev
  want_library zlib zlib1g-dev
  want_package libwebsockets-evlib-ev
  want_header csv.h libcsv-dev
  want_header ev.h libev-dev
}

want_package_tools() {
  want_build_tools
  want_command dpkg-shlibdeps dpkg-dev
}

# install_node_packages build|all
install_node_packages() {
  local lock stamp=node_modules/.installed
  lock=$(cksum <package-lock.json)
  case $(cat $stamp 2>/dev/null) in "all $lock" | "$1 $lock") return ;; esac
  if (($(node -p 'parseInt(process.versions.node)') < 18)); then
    echo "Building the client needs Node.js 18 or newer; this is $(node --version)." >&2
    exit 1
  fi
  echo "Installing the client's packages" >&2
  local flags=(--ignore-scripts --no-audit --no-fund --loglevel=error)
  [[ $1 == all ]] || flags+=(--omit=dev)
  npm ci "${flags[@]}" >&2
  echo "$1 $lock" >$stamp
}

# configure FOLDER [CMAKE FLAGS]
configure() { cmake -S . -B "$@" -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF >/dev/null; }

# compile FOLDER [TARGETS]
compile() { cmake --build "$1" -j "$(getconf _NPROCESSORS_ONLN)" ${2:+--target "${@:2}"} >&2; }
