#!/usr/bin/env bash
# scripts/run where libwebsockets has no plug-ins, as on Ubuntu 22.04. The real apt reads package
# lists of this test's own, and can install nothing.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{bin,dpkg,offer,etc/apt/{preferences,apt.conf}.d,var/lib/apt/lists/partial}
touch "$work/dpkg/status"
printf '#!/bin/sh\nexec "$@"\n' | install /dev/stdin "$work/bin/sudo"
echo "deb [trusted=yes] file:$work/offer ./" >"$work/etc/apt/sources.list"
cat >"$work/apt.conf" <<END
Dir "$work";
Dir::State::status "$work/dpkg/status";
Dir::Cache "/dev/null";
Dir::Cache::pkgcache "";
Dir::Cache::srcpkgcache "";
APT::Sandbox::User "root";
APT::Get::Simulate "true";
END
printf 'Package: libc6-dev\nVersion: 2.35\nArchitecture: all\nFilename: none.deb\nSize: 1\n' >"$work/offer/Packages"

said=$(PATH=$work/bin:$PATH APT_CONFIG=$work/apt.conf DPKG_ADMINDIR=$work/dpkg scripts/run --help 2>&1) && status=0 || status=$?
if ((status != 1)) || [[ $said == *Installing* ||
  $said != *"do not offer: libwebsockets-evlib-ev"$'\n'*"4.1 or newer"*"Debian 12, Ubuntu 24.04"* ]]; then
  echo "It ended with $status, and said: $said" >&2
  exit 1
fi
echo "[       OK ] an_old_system_is_told_so_before_anything_is_installed"
