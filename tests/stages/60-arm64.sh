# The NEON path, cross-compiled and run under QEMU
only_on_x86
need "${TEST_PACKAGES[@]}" gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
locked sysroot tests/emulators/sysroot.sh arm64 build/sysroot-arm64
configure arm64
build arm64 vecmath-tests

export QEMU_LD_PREFIX=$PWD/build/sysroot-arm64
under_qemu aarch64 cortex-a72 neon build/arm64/tests/vecmath-tests

# On this core, cpu_features has something to say.
aarch64-linux-gnu-gcc -Iinclude examples/hello/hello.c -Lbuild/arm64 -lvecmath -o build/arm64/hello
greeting=$(qemu-aarch64 -cpu cortex-a72 -E LD_LIBRARY_PATH=build/arm64 build/arm64/hello 2>&1)
[[ $greeting == 'neon: (0.6, 0, 0.8), no error' ]] || fail "examples/hello printed: $greeting"
