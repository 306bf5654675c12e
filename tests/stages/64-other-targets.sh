# Compiles, but cannot run, a sample of the library for MSVC's targets, Apple's and other CPUs
only_on_x86
need clang-22

mkdir -p build/other-targets
compiles() {
    echo "$*"
    clang-22 -std=c11 -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror -ffreestanding -nostdlibinc \
        -isystem tests/conformance/libc -Iinclude -Isrc -DVM_STRICT_FP -DVM_PATH=sample -DVM_PATH_ISA=VM_ISA_AUTO "$@"
}

for target in {x86_64,aarch64}-pc-windows-msvc {x86_64,arm64}-apple-macos11 {riscv64,powerpc64le}-linux-gnu wasm32-wasip1; do
    compiles --target="$target" -DVM_SHAPE=VM_SHAPE_SINGLE -fsyntax-only -xc include/vecmath/vecmath.h
    compiles --target="$target" -O2 -c -o build/other-targets/sample.o src/generated/plane_wide.c
done
# The branches that only MSVC takes.
as_msvc=(--target=x86_64-pc-windows-msvc -U__clang__ -DVM_VECTORCALL -Wno-unused-function -Wno-language-extension-token)
for flags in -msse2 '-mavx2 -mfma -mf16c'; do
    for shape in SINGLE WIDE; do
        # shellcheck disable=SC2086 # Flags are words.
        compiles "${as_msvc[@]}" $flags -DVM_SHAPE=VM_SHAPE_$shape -fsyntax-only -xc include/vecmath/vecmath.h
    done
done
