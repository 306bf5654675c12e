# Every test on every path that this CPU runs
build_native
# Run directly, so that the log says which paths were skipped.
build/native/tests/vecmath-tests
ctest --test-dir build/native --exclude-regex '^unit$' --output-on-failure --parallel "$cores"
