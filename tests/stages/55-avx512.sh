# The AVX-512 path in Bochs, unless this CPU has it
only_on_x86
[[ $(widest_path) != avx512 ]] || skip "this CPU has AVX-512, which the native stage tests"
need bochs bochs-term bochsbios vgabios busybox-static cpio isolinux syslinux-common xorriso
build_native vecmath-tests

echo "Skipping edges/half_ties.tsv: Bochs 2.7's vcvtps2ph rounds ties away from zero, not to even."
files=$(find "$PWD/tests/data" -type f ! -name half_ties.tsv -printf %p:)

in_bochs() {
    VECMATH_GUEST_FILES=${files%:} VECMATH_TEST_PATHS=avx512 VECMATH_TEST_BEST=avx512 VECMATH_TEST_QUICK=1 \
        VECMATH_BOCHS_TIMEOUT=1200 tests/emulators/bochs.sh build/bochs build/native/tests/vecmath-tests --filter "$1"
}

# Bochs is hundreds of times slower than the CPU, and uses one core. These reach every routine, and tie its bits to the
# scalar path's, whose properties the native stage tests.
in_bochs '@(agreement/*|reproducible/*|runtime/the_best_path*|footprint/a_call_fits*)' &
first=$!
status=0
in_bochs '@(cases/@(edges|recorded)|stream_layouts/@(every_count*|long_strided*|in_32_byte*))' || status=$?
wait "$first" || status=$?
exit "$status"
