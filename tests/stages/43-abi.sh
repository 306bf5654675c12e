# The exported functions, the table and the types they use, against tests/abi/promised.txt
only_on_x86
need clang-22
build_native vecmath

python3 tests/abi/describe.py build/native/libvecmath.so >build/abi.txt
if grep -vxFf build/abi.txt tests/abi/promised.txt; then
    fail "programs built against the last release rely on the facts above, which no longer hold"
fi
promised=$(grep -c . tests/abi/promised.txt)
echo "$promised promised facts hold, and $(($(wc -l <build/abi.txt) - promised)) more await ./dev abi"
