#!/usr/bin/env bash
# Runs an x86-64 Linux program on an emulated AVX-512 CPU, which QEMU lacks.
# Bochs emulates whole machines only, so this boots a minimal Linux around it.
#
# Usage: bochs.sh CACHE_DIR PROGRAM [ARGS...]
#   VECMATH_GUEST_FILES    colon-separated files or directories to copy in
#   VECMATH_BOCHS_CPU      Bochs CPU model (default tigerlake)
#   VECMATH_BOCHS_TIMEOUT  seconds, including boot (default 600)
# The program sees every VECMATH_* variable; its stderr is merged into stdout.
# Exits with its status, 124 on timeout, or 125 if it could not be run.
#
# Debian packages: bochs bochs-term bochsbios vgabios busybox-static cpio
#                  isolinux syslinux-common xorriso
set -Eeuo pipefail
trap 'exit 125' ERR

die() {
    echo "${0##*/}: $*" >&2
    exit 125
}

(($# >= 2)) || die "usage: ${0##*/} CACHE_DIR PROGRAM [ARGS...]"
[[ -f $2 && -x $2 ]] || die "not an executable file: $2"
cache=$(realpath -m -- "$1")
program=$(realpath -- "$2")
shift 2
limit=${VECMATH_BOCHS_TIMEOUT:-600}
[[ $limit =~ ^[1-9][0-9]*$ ]] || die "VECMATH_BOCHS_TIMEOUT must be a positive integer"
for tool in bochs busybox cpio xorriso; do
    command -v "$tool" >/dev/null || die "$tool is not installed"
done

mkdir -p "$cache"
work=$(mktemp -d "$cache/run.XXXXXX")
jobs=()
trap 'kill "${jobs[@]}" 2>/dev/null || true; wait; rm -rf "$work"' EXIT
root=$work/root
mkdir -p "$root"/{applets,dev,proc,tmp} "$root$PWD" "$work/iso"

# The cloud kernel probes few devices, and LZ4 makes it quick to unpack.
if [[ ! -f $cache/vmlinuz ]]; then
    package=$(apt-cache depends linux-image-cloud-amd64 | grep -o 'linux-image-[0-9].*') ||
        die "no kernel package found: run apt-get update"
    (cd "$work" && apt-get -qq -o APT::Sandbox::User="$(id -un)" download "$package") >&2
    dpkg -x "$work"/*.deb "$work/kernel"
    mv "$work"/kernel/boot/vmlinuz-* "$cache/vmlinuz"
fi

# Paths are kept as spelt, ".." included, because run paths refer to them so.
copy_in() {
    local path=$1
    [[ $path == /* ]] || path=$PWD/$path
    [[ -e $path ]] || die "no such file: $path"
    [[ $(realpath -m "$root$path") == "$root"/* ]] || die "cannot copy in: $path"
    mkdir -p "$root$(dirname "$path")"
    cp -RLTf "$path" "$root$path"
}

copy_with_libraries() {
    local listing library
    copy_in "$1"
    listing=$(ldd "$1" 2>/dev/null) || return 0 # Static, or plain data.
    [[ $listing != *'=> not found'* ]] || die "$1 lacks libraries:"$'\n'"$listing"
    while IFS= read -r library; do
        copy_in "$library"
    done < <(sed -nE 's/^\t(.* => )?(.*\/.*) \(0x[0-9a-f]+\)$/\2/p' <<<"$listing")
}

copy_with_libraries "$program"
IFS=: read -ra extras <<<"${VECMATH_GUEST_FILES:-}"
for extra in "${extras[@]}"; do
    [[ -z $extra ]] || copy_with_libraries "$extra"
done
# Libraries outside the loader's default directories are found through this.
copy_in /etc/ld.so.cache
cp "$(command -v busybox)" "$root/busybox"

# POSIX quoting: the guest's shell is not bash.
quote() { printf "'%s' " "${@//\'/\'\\\'\'}"; }

environment=()
for name in "${!VECMATH_@}" ${LD_LIBRARY_PATH:+LD_LIBRARY_PATH}; do
    environment+=("$name=${!name}")
done

# Kernel messages, output and status each get a serial port, so that none can
# be mistaken for another. stty waits for a port to drain before changing it.
cat >"$root/init" <<INIT
#!/busybox sh
PATH=/applets
/busybox --install -s /applets
mount -t proc proc /proc
mount -t devtmpfs dev /dev
mkdir /dev/shm
exec 3>/dev/ttyS1 4>/dev/ttyS2
stty raw 115200 <&3
cd $(quote "$PWD")
set -o pipefail
env -i $(quote "${environment[@]}" "$program" "$@") </dev/null 2>&1 3>&- 4>&- | cat >&3
printf %d \$? >&4
stty raw <&3
stty raw <&4
poweroff -f
INIT
chmod +x "$root/init"

# About the real speed of Bochs, which keeps the guest's clock plausible.
ips=100000000
# Tracing and BPF set-up dominate the boot. Unknown names are ignored.
slow_initcalls=(
    ftrace_check_for_weak_functions trace_eval_init tracer_init_tracefs init_blk_tracer
    init_kprobe_trace cubictcp_register bpf_rstat_kfunc_init bpf_prog_test_run_init
    bpf_tcp_ca_kfunc_init bpf_key_sig_kfuncs_init kfunc_init slab_sysfs_init
)
kernel_options=(
    initrd=initrd "console=ttyS0,115200" quiet panic=-1 reboot=triple
    # Bochs misreports the XSAVE layout, to which Linux responds by turning AVX
    # off, and its FSRM flag hangs the boot.
    "clearcpuid=xsaves,xsavec,pku,fsrm"
    "tsc_early_khz=$((ips / 1000))"
    # The rest only saves time.
    mitigations=off nokaslr cryptomgr.notests lsm=capability audit=0 idle=halt
    init_on_alloc=0 "initcall_blacklist=$(IFS=,; echo "${slow_initcalls[*]}")"
)

cd "$work"
(cd root && find . | cpio --quiet -o -H newc -R 0:0) >iso/initrd
cp "$cache/vmlinuz" /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 iso
echo "default vmlinuz ${kernel_options[*]}" >iso/isolinux.cfg
xorriso -report_about SORRY -as mkisofs -o boot.iso -b isolinux.bin -no-emul-boot \
    -boot-load-size 4 -boot-info-table iso 2>xorriso.log || die "$(<xorriso.log)"

# Debian builds no "nogui" display. "term" draws on a private pseudo-terminal,
# whereas "rfb" would open a network port.
cat >bochsrc <<CONFIG
cpu: model=${VECMATH_BOCHS_CPU:-tigerlake}, ips=$ips, reset_on_triple_fault=0
memory: guest=512, host=512
romimage: file=/usr/share/bochs/BIOS-bochs-latest, options=fastboot
vgaromimage: file=/usr/share/bochs/VGABIOS-lgpl-latest
display_library: term
ata0-master: type=cdrom, path=boot.iso, status=inserted
boot: cdrom
com1: enabled=1, mode=file, dev=console
com2: enabled=1, mode=file, dev=output
com3: enabled=1, mode=file, dev=status
clock: sync=none
sound: driver=dummy
speaker: enabled=0
info: action=ignore
error: action=ignore
panic: action=fatal
CONFIG
# Debian's build starts in its debugger, which also catches SIGINT.
printf 'continue\nquit\n' >debugger
touch console output status

TERM=dumb timeout --foreground -k 2 "$limit" bochs -f bochsrc -rc debugger </dev/null >bochs.log 2>&1 &
jobs+=($!)
tail -c +1 -f -s 0.1 --pid="${jobs[0]}" output &
jobs+=($!)
bochs_status=0
wait "${jobs[0]}" || bochs_status=$?
wait
jobs=()

[[ -s status ]] && exit "$(<status)"
tail -n 20 console bochs.log >&2
if ((bochs_status == 124 || bochs_status == 137)); then
    echo "${0##*/}: timed out after $limit s" >&2
    exit 124
fi
die "the guest never reported a status"
