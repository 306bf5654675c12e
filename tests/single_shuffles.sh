#!/bin/bash
# Checks that constant indices make each rearrangement one instruction, apart from moves between registers.
# Usage: single_shuffles.sh COMPILER [FLAG...]. Exits with 77, for a skipped test, if there is no such compiler.
set -euo pipefail
command -v "$1" >/dev/null || exit 77
include=$(dirname "$0")/../include

calls=(
    'vm_vec_swizzle(a, VM_SWIZZLE_Y, VM_SWIZZLE_X, VM_SWIZZLE_W, VM_SWIZZLE_Z)'
    'vm_vec_swizzle(a, 2, 2, 2, 2)'
    'vm_vec_permute(a, b, VM_PERMUTE_0X, VM_PERMUTE_0Z, VM_PERMUTE_1X, VM_PERMUTE_1Z)'
    'vm_vec_merge_xy(a, b)'
    'vm_vec_merge_zw(a, b)'
    'vm_vec_rotate_left(a, 1)'
    'vm_vec_rotate_right(a, 1)'
    'vm_vec_shift_left(a, b, 2)'
    'vm_vec_splat_y(a)'
)
macros=$("$@" -dM -E -xc /dev/null)
if [[ $macros == *__SSE2__* ]]; then
    calls+=('vm_vec_swizzle(a, 3, 0, 0, 2)' 'vm_vec_permute(a, b, 3, 1, 6, 4)' 'vm_vec_permute(a, b, 5, 7, 2, 0)')
fi
if [[ $macros == *__SSE4_1__* ]]; then
    calls+=('vm_vec_permute(a, b, 0, 5, 2, 7)' 'vm_vec_insert(a, b, 0, 1, 0, 0, 1)')
fi

{
    echo '#include <vecmath/access.h>'
    echo '#include <vecmath/swizzle.h>'
    for i in "${!calls[@]}"; do echo "vm_vec case_$i(vm_vec a, vm_vec b) { return ${calls[i]}; }"; done
} | "$@" -O2 -I"$include" -S -o - -xc - | awk -v cases="${#calls[@]}" '
    /^_?case_[0-9]+:/ { name = $1; count[name] = 0; found++ }
    /^\t[a-z]/ && $1 !~ /^(ret|endbr|bti|v?mov(aps|apd|dqa)$)/ { count[name]++; code[name] = code[name] "\n" $0 }
    END {
        for (name in count) if (count[name] != 1) { print name code[name]; failed = 1 }
        if (found != cases) { print "found " found + 0 " of " cases " functions"; failed = 1 }
        exit failed
    }'
