#!/usr/bin/env bash
# Boots Debian 12 with systemd-nspawn, installs the package there, and plays against the service.
source "$(dirname "$0")/trial.sh"
want_command systemd-nspawn systemd-container
end_trial() { [[ -z ${machine:-} ]] || { kill "$machine" && wait "$machine"; }; }
begin_trial

cp "$(scripts/package)" "$work/root/root/kritzel.deb"
nspawn=(systemd-nspawn --quiet --register=no --keep-unit --directory "$work/root")
# Only what it depends on is installed beforehand, while there is a network.
"${nspawn[@]}" --pipe --setenv DEBIAN_FRONTEND=noninteractive sh -c 'apt-get update &&
  apt-get satisfy -y --no-install-recommends systemd postgresql "$(dpkg-deb --field /root/kritzel.deb Depends)"' >&2
"${nspawn[@]}" --boot --console=passive --network-namespace-path "/run/netns/$network" &
machine=$!
there() { nsenter --all --target "$(pgrep --parent $machine --exact systemd)" env -i PATH=/usr/sbin:/usr/bin "$@"; }
property() { there systemctl show --value --property "$1" kritzel; }
is() { [[ $(property "$1") == "$2" ]]; }
await there systemctl is-active multi-user.target

url=http://127.0.0.1:8080
there dpkg -i /root/kritzel.deb >&2
await get $url/healthz
is UnitFileState enabled || fail "the service is not enabled"
status=$(there cat "/proc/$(property MainPID)/status")
for line in 'Seccomp:\s2' 'NoNewPrivs:\s1' 'CapBnd:\s0+'; do
  grep -qEx "$line" <<<"$status" || fail "the service is not confined: $status"
done
record=$(inside node tests/deploy/play.js $url)
passed the_package_starts_a_confined_service_that_plays

there systemctl kill --signal KILL kritzel
await is NRestarts 1
await get $url"$record"
before=$(property MainPID)
there dpkg -i /root/kritzel.deb >&2
! is MainPID "$before" || fail "an upgrade did not restart it"
await get $url"$record"
passed it_is_back_after_a_crash_and_an_upgrade

# As in docs/hosting.md.
there kritzel backup /var/backups/kritzel.db --data /var/lib/kritzel/kritzel.db >&2
there systemctl stop kritzel
is Result success || fail "it did not stop cleanly"
there sh -c 'cd /var/lib/kritzel && mv kritzel.db* "$(mktemp -d before-restore.XXXX)"'
there install -o kritzel -g kritzel -m 600 /var/backups/kritzel.db /var/lib/kritzel/kritzel.db
there systemctl start kritzel
await get $url"$record"
passed a_backup_is_restored

there sh -c 'echo KRITZEL_PORT=none >>/etc/default/kritzel; systemctl restart kritzel'
await is ActiveState failed
is NRestarts 0 || fail "it was started again"
await there sh -c 'journalctl -u kritzel | grep -i "port.*none"'
there sed -i '$d' /etc/default/kritzel
passed a_wrong_setting_is_logged_and_not_retried

# As in docs/cluster.md, but through PostgreSQL's local socket.
data=postgresql:///kritzel
there runuser -u postgres -- sh -c 'cd / && createuser kritzel && createdb -O kritzel -E UTF8 -T template0 kritzel'
there runuser -u kritzel -- kritzel copy /var/lib/kritzel/kritzel.db $data >&2
there sh -c "echo KRITZEL_DATA=$data >>/etc/default/kritzel"
there systemctl start kritzel@8081 kritzel@8082
await get http://127.0.0.1:8081"$record"
record=$(inside node tests/deploy/play.js http://127.0.0.1:8081)
get http://127.0.0.1:8082"$record" >/dev/null
passed two_nodes_play_on_postgresql

there dpkg --purge kritzel >&2
[[ -z $(there systemctl list-units --no-legend --state active 'kritzel*') ]] || fail "a node still runs"
there test -s /var/lib/kritzel/kritzel.db
passed a_purge_stops_the_nodes_and_keeps_the_games
