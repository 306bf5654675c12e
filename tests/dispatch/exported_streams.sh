#!/usr/bin/env bash
# Checks that each exported stream only jumps through the table, as every call pays for whatever else it does.
#
# Usage: exported_streams.sh SHARED_LIBRARY
set -euo pipefail

objdump --disassemble --no-show-raw-insn "$1" | awk '
    /^[0-9a-f]+ <.*>:$/              { name = $2 ~ /^<vm_.*_stream>/ ? $2 : "" }
    name && /:\t/ && !/nop|xchg|int3|endbr/ { size[name]++ }
    END {
        for (name in size) {
            checked++
            if (size[name] > 2) { print name " has " size[name] " instructions"; long++ }
        }
        printf "%d exported streams, of which %d do more than load and jump\n", checked, long
        exit long || !checked
    }'
