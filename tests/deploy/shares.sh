#!/usr/bin/env bash
# Boots Debian's kernel in QEMU, without a network. It shares a folder with itself over NFS and SMB,
# and keeps a journal there. KRITZEL_BIN names a program to try instead of the package's.
source "$(dirname "$0")/trial.sh"
want_command qemu-system-x86_64 qemu-system-x86
want_command mkfs.ext4 e2fsprogs
want_command systemd-nspawn systemd-container
end_trial() { :; }
begin_trial

root=$work/root
cp "$(scripts/package)" "$root/root/kritzel.deb"
systemd-nspawn --quiet --register=no --keep-unit --directory "$root" --pipe \
  --setenv DEBIAN_FRONTEND=noninteractive sh -c 'apt-get update && apt-get install -y --no-install-recommends \
    linux-image-cloud-amd64 nfs-kernel-server samba cifs-utils curl iproute2 /root/kritzel.deb' >&2
[[ -z ${KRITZEL_BIN:-} ]] || cp "$KRITZEL_BIN" "$root/usr/bin/kritzel"
install tests/deploy/shares-guest.sh "$root/trial"
mkfs.ext4 -q -d "$root" "$work/disk" 3G
timeout 600 qemu-system-x86_64 -m 1G -nographic -no-reboot -nic none -drive "file=$work/disk,format=raw,if=virtio" \
  -kernel "$root"/boot/vmlinuz-* -initrd "$root"/boot/initrd.img-* \
  -append 'root=/dev/vda rw console=ttyS0 quiet panic=-1 init=/trial' </dev/null | tee "$work/said"
grep -q '^All held' "$work/said" || fail "The trial failed."
