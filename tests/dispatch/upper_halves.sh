#!/usr/bin/env bash
# Checks that code which uses wide registers has a vzeroupper, without which the caller's SSE code runs slowly.
# Functions that are called directly are exempt: they take wide registers from a loop, and return to it.
#
# Usage: upper_halves.sh OBJECT_OR_ARCHIVE...
set -euo pipefail

objdump --disassemble --no-show-raw-insn "$@" | awk '
    /file format/              { file = $1 }
    /^[0-9a-f]+ <.*>:$/        { name = file substr($2, 1, length($2) - 1) }
    /%[yz]mm([0-9]|1[0-5])([^0-9]|$)/ { wide[name] = 1 }
    /vzeroupper/               { clean[name] = 1 }
    $2 ~ /^call/               { called[file $NF] = 1 }
    END {
        for (name in wide) {
            if (name in called) continue
            checked++
            if (!(name in clean)) { print name " leaves the upper halves dirty"; dirty++ }
        }
        printf "%d functions use wide registers, and %d lack vzeroupper\n", checked, dirty
        exit dirty || !checked
    }'
