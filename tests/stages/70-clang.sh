# The scalar and the widest path, and inline calls, built by clang 22
need "${TEST_PACKAGES[@]}" clang-22
path=$(widest_path)
# The inline calls are compared with the AVX2 path.
configure clang -DVECMATH_PATHS="${path/avx512/avx2;avx512}"
build clang vecmath-tests
VECMATH_TEST_PATHS=scalar,${path/avx512/avx2,avx512} build/clang/tests/vecmath-tests
