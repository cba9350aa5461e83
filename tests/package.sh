#!/usr/bin/env bash
# Packs the finished build, unpacks the package in a temporary folder, and plays. Installs nothing.
set -euo pipefail
cd "$(dirname "$0")/.."
players=$PWD/build-test/test_crash
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/root
program=$root/usr/bin/kritzel
manual=$root/usr/share/doc/kritzel

package=$(deploy/debian/pack "${KRITZEL_BUILD:-build}" "$work")
dpkg-deb --raw-extract "$package" "$root"

fail() {
  echo "$*" >&2
  exit 1
}

holds_its_files() {
  for file in "$root"/{etc/default/kritzel,usr/share/man/man1/kritzel.1.gz} \
    "$manual"/{copyright,NOTICES.md,docs/hosting.md,deploy/nginx.conf,deploy/Caddyfile,deploy/haproxy.cfg}; do
    [[ -s $file ]] || fail "missing: ${file#"$root"}"
  done
  grep -qx /etc/default/kritzel "$root/DEBIAN/conffiles" || fail "an upgrade would overwrite the settings"
  grep -qx 'ExecStart=/usr/bin/kritzel serve' "$root/usr/lib/systemd/system/kritzel.service" ||
    fail "the unit does not start the packaged program"
  grep -qx 'ExecStart=/usr/bin/kritzel serve --port %i' "$root/usr/lib/systemd/system/kritzel@.service" ||
    fail "a node's unit does not name its port"
  [[ $(readelf --sections "$program") != *.symtab* ]] || fail "the program is not stripped"
  for script in postinst prerm postrm; do sh -n "$root/DEBIAN/$script"; done
}

documents_every_flag() {
  local help page flags
  help=$("$program" --help)
  page=$(zcat "$root/usr/share/man/man1/kritzel.1.gz" | sed 's/\\-/-/g')
  flags=$(grep -oP '^  \K--[a-z-]+' <<<"$help")
  diff <(sort <<<"$flags") <(grep -oP '^\.BI \K--[a-z-]+' <<<"$page" | sort) ||
    fail "--help (<) and the man page (>) differ"
  diff <(sort <<<"$flags") <(grep -oP '^\| `\K--[a-z-]+' "$manual/docs/hosting.md" | sort) ||
    fail "--help (<) and docs/hosting.md (>) differ"
  for setting in $(grep -oP 'KRITZEL_\K[A-Z_]+' "$root/etc/default/kritzel" | tr A-Z_ a-z-); do
    grep -qx -- "--$setting" <<<"$flags" || fail "the settings name --$setting, which is no flag"
  done
}

# With the packaged settings, nothing on the PATH, and the loader noting what it loads.
plays_from_another_folder() {
  cat >"$work/start" <<END
#!/bin/sh
exec env -i PATH=/nonexistent $(grep '^KRITZEL_' "$root/etc/default/kritzel" | xargs) \
  LD_DEBUG=libs LD_DEBUG_OUTPUT="$work/loaded" "$program" "\$@"
END
  chmod +x "$work/start"
  (cd "$work" && KRITZEL_BIN=$work/start "$players") >"$work/games" 2>&1 ||
    fail "$(cat "$work/games")"
}

depends_on_what_it_loads() {
  local depends linked plugins patterns owners
  depends=$(dpkg-deb --field "$package" Depends)
  linked=$(readelf --dynamic "$program" | grep -oP 'Shared library: \[\K[^]]+')
  plugins=$(grep -ohP 'calling init: .*/\Klibwebsockets-evlib.*' "$work"/loaded.* | sort -u) ||
    fail "no event-loop plug-in was seen loading"
  mapfile -t patterns < <(xargs printf "*/$(cc -print-multiarch)/%s\n" <<<"$linked $plugins")
  owners=$(dpkg-query --search "${patterns[@]}" | cut -d : -f 1)
  for owner in $owners; do
    grep -qwF -- "$owner" <<<"$depends" || fail "it needs $owner, which is not among: $depends"
  done
  [[ $depends != *nodejs* ]] || fail "the package depends on Node.js"
}

passes_lintian() {
  lintian --no-cfg --allow-root --fail-on error "$package" >&2
}

for test in holds_its_files documents_every_flag plays_from_another_folder depends_on_what_it_loads \
  passes_lintian; do
  $test
  echo "[       OK ] $test"
done
