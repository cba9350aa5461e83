# Sourced by the trials. They need root, work in a temporary folder, and install Kritzel only there.
source "$(dirname "$0")/../../scripts/lib/setup.sh"

fail() {
  echo "$*" >&2
  exit 1
}
passed() { echo "[       OK ] $*"; }

# await COMMAND
await() {
  local give_up=$((SECONDS + 60))
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < give_up)) || fail "gave up waiting for: $*"
    sleep 0.2
  done
}

((EUID == 0)) || fail "This trial needs root."
want_command debootstrap
want_command curl
want_command ip iproute2
want_command git
want_command node nodejs
want_command npm
work=$(mktemp -d)

# The trial's servers are in a network of their own, which leads nowhere.
network=kritzel-trial-$$
inside() { nsenter --net="/run/netns/$network" "$@"; }

# Debian 12 in $work/root: a copy of the folder KRITZEL_DEBIAN, or else made afresh.
begin_trial() {
  trap 'set +e; end_trial; ip netns delete $network; rm -rf --one-file-system "$work"' EXIT
  install_missing
  install_node_packages all
  ip netns add $network
  inside ip link set lo up
  if [[ ${KRITZEL_DEBIAN:-} ]]; then
    cp -a "$KRITZEL_DEBIAN" "$work/root"
  else
    debootstrap --variant=minbase bookworm "$work/root" >&2
  fi
}

get() { inside curl --silent --show-error --fail --max-time 10 "$@"; }
