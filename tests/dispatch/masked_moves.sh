#!/usr/bin/env bash
# Checks that no masked store is an extraction. Unlike a plain move, that can fault on memory that its mask leaves out,
# and the guard pages of the other tests do not show it under an emulator.
#
# Usage: masked_moves.sh LIBRARY
set -euo pipefail

objdump --disassemble --no-show-raw-insn "$1" | awk '
    /\)\{%k[1-7]\}$/ { stores++; if ($2 ~ /^vextract/) extractions++ }
    END {
        printf "%d masked stores, of which %d are extractions\n", stores, extractions
        exit extractions || !stores
    }'
