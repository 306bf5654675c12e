# The x86 library, and an LTO build of it, on seven older CPUs under QEMU
only_on_x86
need qemu-user
build_native vecmath-tests vecmath_static lto_shared small-avx2 small-avx512
tests/dispatch/upper_halves.sh build/native/tests/dispatch/libsmall-*.a
tests/dispatch/upper_halves.sh build/native/libvecmath.a

tests=build/native/tests/vecmath-tests
lto=$PWD/build/native/tests/dispatch/lto
[[ $(LD_LIBRARY_PATH=$lto ldd "$tests") == *"$lto/libvecmath.so"* ]] || fail "the tests would not load the LTO build"

# The native run checks these paths' results. Here every routine runs, and any instruction that the CPU lacks traps.
while read -r cpu best; do
    under_qemu x86_64 "$cpu,check=off" "$best" "$tests" \
        --filter '@(runtime/@(the_best_path|a_call_before_init_runs)*|footprint/a_call_fits*)'
    LD_LIBRARY_PATH=$lto under_qemu x86_64 "$cpu,check=off" "$best" "$tests" \
        --filter '@(runtime/the_best_path*|footprint/a_call_fits*)'
done <<CPUS
qemu64,-sse3 sse2
Nehalem sse4.1
SandyBridge sse4.1
Haswell avx2
Haswell,-fma sse4.1
Haswell,-f16c sse4.1
Haswell,-xsave sse4.1
CPUS
