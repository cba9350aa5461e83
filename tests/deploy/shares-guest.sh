#!/bin/bash
# The first process of the machine that shares.sh boots.
export PATH=/usr/sbin:/usr/bin
trap 'echo b >/proc/sysrq-trigger' EXIT
ip link set lo up
mkdir -p /srv/share /run/samba
printf '[global]\ninterfaces = 127.0.0.1\nbind interfaces only = yes\nmap to guest = bad user
[share]\npath = /srv/share\nguest ok = yes\nwritable = yes\nforce user = root\n' >/etc/samba/smb.conf
smbd
modprobe nfsd
mount -t nfsd nfsd /proc/fs/nfsd
rpcbind
rpc.statd
exportfs -o rw,no_root_squash,no_subtree_check,fsid=0 127.0.0.1:/srv/share
rpc.mountd
rpc.nfsd --host 127.0.0.1 --grace-time 10 --lease-time 10

serve() { exec kritzel serve --bind 127.0.0.1 --port "$2" --data "$1" >/dev/null; }
ask() { curl --silent --fail --retry 40 --retry-delay 1 --retry-connrefused "$@"; }

# keeps_a_journal FILE
keeps_a_journal() {
  local code
  serve "$1" 8080 &
  code=$(ask -d '' http://127.0.0.1:8080/api/rooms | cut -d '"' -f 4)
  [[ $code && $(serve "$1" 8081 2>&1) == *"another server has it open"* ]] || return
  kritzel backup "$1.backup" --data "$1" || return
  kill -KILL $! && wait $! 2>/dev/null
  serve "$1" 8080 &
  ask "http://127.0.0.1:8080/api/rooms/$code" >/dev/null && kill $! && wait $!
}

# SQLite cannot write there at all: SMB does not turn a read lock into a write lock.
asks_for_nobrl() { [[ $(timeout 30 kritzel serve --bind 127.0.0.1 --data "$1" 2>&1) == *"mount option nobrl"* ]]; }

held=true
while read -r -u 3 name check how; do
  mkdir "/mnt/$name"
  # shellcheck disable=SC2086
  if mount $how "/mnt/$name" && $check "/mnt/$name/$name.db" </dev/null; then
    echo "[       OK ] $name"
  else
    echo "[  FAILED  ] $name"
    held=false
    kill -KILL $! 2>/dev/null
  fi
done 3<<END
nfs4 keeps_a_journal -t nfs -o vers=4.2 127.0.0.1:/
nfs3 keeps_a_journal -t nfs -o vers=3 127.0.0.1:/srv/share
smb asks_for_nobrl -t cifs -o guest //127.0.0.1/share
smb-nobrl keeps_a_journal -t cifs -o guest,nobrl,nosharesock //127.0.0.1/share
END
$held && echo "All held"
sleep 1
