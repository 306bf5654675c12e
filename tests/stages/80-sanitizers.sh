# The scalar and the widest path under ASan and UBSan
need "${TEST_PACKAGES[@]}" clang-22 libclang-rt-22-dev
path=$(widest_path)
# The preset does not optimise, which makes the instrumented paths compile over four times as fast.
configure sanitizers -DVECMATH_PATHS="$path"
build sanitizers vecmath-tests
# Otherwise Criterion misses a leak.
ASAN_OPTIONS=abort_on_error=1 VECMATH_TEST_QUICK=1 VECMATH_TEST_PATHS=scalar,$path build/sanitizers/tests/vecmath-tests
