#!/usr/bin/env bash
# Checks what the libraries give to a program and what they take from it.
#
# Usage: symbols.sh SHARED_LIBRARY STATIC_LIBRARY
set -euo pipefail
export LC_ALL=C
# shellcheck source=tests/stages/tools.sh
source "$(dirname "$0")/../stages/tools.sh"
status=0

# only WHAT PATTERN NAMES: there are some names, and all match the pattern.
only() {
    local strays
    if strays=$(grep -vxE "$2" <<<"$3"); then
        echo "$1: unexpected: ${strays:-(an empty list)}" >&2
        status=1
    fi
}

names() { nm --format=posix "$@" | awk 'NF > 1 { sub(/@.*/, "", $1); print $1 }' | sort -u; }
dynamic() { objdump -p "$1" | awk -v tag="$2" '$1 == tag { print $2 }'; }

exported=$(names --dynamic --defined-only "$1")
only "exports that differ from the headers' VM_API" '' "$(comm -3 <(echo "$exported") <(declared_exports))"
only "exports" 'vm_\w+' "$exported"
only "global symbols of the archive" 'vm_\w+|__x86\.get_pc_thunk.*' "$(names --extern-only --defined-only "$2")"
only "soname" 'libvecmath\.so\.[0-9]+' "$(dynamic "$1" SONAME)"
only "libraries needed" '(lib[cm]\.so|ld-linux).*' "$(dynamic "$1" NEEDED)"

# Outside the buffer module, nothing prints, exits, allocates, handles signals or starts a thread.
# cpu_features reads /proc/cpuinfo.
buffer_objects=$(printf '[%s.o]\n' "$root"/src/buffer/*.c | sed 's|^\[.*/|[|')
imports=$(nm --format=posix --print-file-name --undefined-only "$2" | grep -vF "$buffer_objects" | awk '{ print $2 }')
libm=$(names --dynamic --defined-only "$(cc -print-file-name=libm.so.6)")
toolchain='_GLOBAL_OFFSET_TABLE_|__(aarch64_|stack_chk_|mem|read|open)\w+|__(errno_location|ctype_b_loc|assert_fail)'
only "imports" "$toolchain"'|vm_\w+|mem\w+|bcmp|str(len|spn|cmp)|get(env|auxval)|open|read|close|stdout' \
    "$(comm -23 <(sort -u <<<"$imports") <(echo "$libm"))"
exit "$status"
