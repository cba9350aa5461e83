#!/usr/bin/env bash
# Builds the image from a clean clone of HEAD with Podman, and plays against it: alone, and behind
# Caddy with the compose file. It asks no registry: Debian's packages stand in for both base images.
source "$(dirname "$0")/trial.sh"
want_command podman
want_command podman-compose
want_command runc
want_command iptables
want_package netavark
want_package aardvark-dns

export CONTAINERS_STORAGE_CONF=$work/storage.conf
printf '[storage]\ndriver = "overlay"\ngraphroot = "%s"\nrunroot = "%s"\n' "$work"/{images,run} >"$work/storage.conf"
# runc works with either version of cgroups. Podman's usual limits may exceed this shell's.
export CONTAINERS_CONF=$work/containers.conf
cat >"$CONTAINERS_CONF" <<END
[engine]
runtime = "runc"
[containers]
default_ulimits = ["nofile=$(ulimit -Hn):$(ulimit -Hn)", "nproc=4096:4096"]
[network]
network_backend = "netavark"
network_config_dir = "$work/networks"
END
compose() { (cd "$work/clone/deploy/compose" && inside podman-compose -p $network "$@") >&2; }
end_trial() {
  inside podman rm --all --force --time 0 >/dev/null
  umount "$work/images/overlay" 2>/dev/null
}
begin_trial

debian=docker.io/library/debian:12-slim
tar -C "$work/root" -c . | podman import --quiet - $debian >&2
git clone --quiet . "$work/clone"
(cd "$work/clone" && podman build --network host -t kritzel .) >&2
passed the_image_builds

url=http://127.0.0.1:8080
start() {
  inside podman run -d --name alone -p 127.0.0.1:8080:8080 -v kritzel:/var/lib/kritzel kritzel >&2
  await get $url/healthz
}
start
record=$(inside node tests/deploy/play.js $url)
inside podman stop alone >&2
[[ $(podman inspect --format '{{.State.ExitCode}}' alone) == 0 ]] || fail "it did not stop cleanly"
inside podman rm alone >&2
start
get $url"$record" >/dev/null
podman exec alone kritzel backup /var/lib/kritzel/backup.db >&2
passed a_game_outlasts_its_container

podman build --network host -t docker.io/library/caddy:2 -f - "$work/clone/deploy/compose" >&2 <<END
FROM $debian
RUN apt-get update && apt-get install -y --no-install-recommends caddy
ENV XDG_DATA_HOME=/data
CMD ["caddy", "run", "--config", "/etc/caddy/Caddyfile", "--adapter", "caddyfile"]
END
# For localhost, Caddy signs the certificate itself.
sed 's/^DOMAIN=.*/DOMAIN=localhost/' "$work/clone/deploy/compose/example.env" >"$work/clone/deploy/compose/.env"
compose up -d --build
await podman cp ${network}_caddy_1:/data/caddy/pki/authorities/local/root.crt "$work/root.crt"
export CURL_CA_BUNDLE=$work/root.crt NODE_EXTRA_CA_CERTS=$work/root.crt
url=https://localhost
await get $url/healthz
record=$(inside node --dns-result-order=ipv4first tests/deploy/play.js $url)
[[ $(get $url/metrics 2>&1) == *403* ]] || fail "/metrics is open"
[[ $(get -o /dev/null -w '%{redirect_url}' http://localhost/) == $url/ ]] || fail "HTTP does not lead to HTTPS"
podman exec ${network}_kritzel_1 kritzel backup /var/lib/kritzel/backup.db >&2
passed a_game_is_played_over_tls

inside podman stop ${network}_kritzel_1 >&2
[[ $(get $url"$record" 2>&1) == *502* ]] || fail "Caddy did not miss Kritzel"
log=$(podman logs ${network}_caddy_1 2>&1)
[[ $log == *'"status":502'* && $log != *"$record"* ]] || fail "Caddy's log: $log"
compose down
compose up -d
await get $url"$record"
passed it_outlasts_compose_down_and_is_in_no_log
