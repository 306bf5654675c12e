# The DirectXMath headers, installed: their surface, forwarding, streams, code, and mixed instruction sets
only_on_x86
need clang-22 libstdc++-12-dev-arm64-cross python3
build_native

tests=$root/tests/directxmath
rm -rf build/directxmath
mkdir build/directxmath
cd build/directxmath || exit
quietly cmake --install ../native --prefix prefix

PKG_CONFIG_LIBDIR=$(dirname "$(find "$PWD/prefix" -name vecmath-directxmath.pc)")
export PKG_CONFIG_LIBDIR
read -ra flags <<<"-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror $(pkg-config --cflags vecmath-directxmath)"
read -ra libraries <<<"$(pkg-config --libs vecmath-directxmath) -Wl,-rpath,$(pkg-config --variable=libdir vecmath)"

# run NAME COMPILER ARGUMENT...
run() {
    "${@:2}" "${flags[@]}" "${libraries[@]}" -o "$1"
    "./$1"
}

# With AVX2 first, the linker would keep that copy of any function that both objects define.
mixes() {
    "$1" -std=c++23 "${flags[@]}" -mavx2 -c "$tests/mixed.cpp" -o "$1-avx2.o"
    "$1" -std=c++23 "${flags[@]}" -c "$tests/mixed.cpp" -o "$1-baseline.o"
    local shared
    shared=$(nm --defined-only "$1"-{avx2,baseline}.o | awk '$2 ~ /[TW]/ && /DirectX|vm_/ { print $3 }' | sort | uniq -d)
    [[ -z $shared ]] || fail "$1 lets the linker merge: $(c++filt <<<"$shared")"
    run "$1-mixed" "$1" "$1"-{avx2,baseline}.o
}

# Each function's instructions, sorted. Moves, returns and padding are left out, as they follow the allocation of
# registers and the order of blocks.
instructions() {
    "$@" -std=c++17 -O2 -fno-exceptions "${flags[@]}" -c "$tests/same_code.cpp" -o "$1-code.o"
    objdump -d --no-show-raw-insn --no-addresses "$1-code.o" |
        awk '/^</ { name = $1 } /^\t/ && !/^\t(v?mov|lea|jmp|ret|xchg)|nop|,%rsp$/ { print name, $1 }' | sort
}

same_code() {
    instructions "$1" -DDIRECT >"$1-direct.txt"
    instructions "$1" >"$1-wrapped.txt"
    grep -q '<invert>: mulps' "$1-direct.txt" || fail "cannot read $1's disassembly"
    diff "$1"-{direct,wrapped}.txt || fail "$1 compiles the wrappers to other instructions than the C calls"
}

with_gcc() {
    run gcc-17 g++ -std=c++17 -O1 "$tests/surface.cpp"
    run gcc-23 g++ -std=c++23 -D_XM_NO_INTRINSICS_ "$tests/surface.cpp"
    "$tests/forwarding.py" >forwarding.cpp
    run forwarding g++ -std=c++17 -Wno-ignored-attributes -I"$tests" forwarding.cpp
    mixes g++
    same_code g++
}

with_clang_and_cmake() {
    run clang-23 clang++-22 -std=c++23 -O2 -msse4.1 "$tests/surface.cpp"
    clang++-22 --target=aarch64-linux-gnu -std=c++17 "${flags[@]}" -fsyntax-only "$tests/surface.cpp"
    mixes clang++-22
    same_code clang++-22

    quietly cmake -G Ninja -S "$tests" -B installed -DCMAKE_PREFIX_PATH="$PWD/prefix"
    quietly cmake --build installed
    installed/streams
    # The packaging stage builds the library this way, so one object is enough here.
    quietly cmake -G Ninja -S "$tests" -B nested -DFOLDER="$root"
    quietly cmake --build nested --target CMakeFiles/streams.dir/streams.cpp.o
}

with_gcc &
first=$!
with_clang_and_cmake &
status=0
wait $! || status=1
wait "$first" || status=1
exit "$status"
