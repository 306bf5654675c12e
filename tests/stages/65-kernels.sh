# examples/custom_kernel against an installed vecmath: natively, on old x86 CPUs and on Arm
only_on_x86
need qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
build_native
locked sysroot tests/emulators/sysroot.sh arm64 build/sysroot-arm64
configure arm64
build arm64 vecmath vecmath_static

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R examples/custom_kernel "$work/source"

# build_example PRESET [OPTION...]
build_example() {
    locked install quietly cmake --install "build/$1" --prefix "$work/$1-prefix"
    quietly cmake -G Ninja -S "$work/source" -B "$work/$1" -DCMAKE_PREFIX_PATH="$work/$1-prefix" \
        -DCMAKE_C_FLAGS='-O2 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror' "${@:2}"
    quietly cmake --build "$work/$1"
}

# runs_on PATH COMMAND...
runs_on() {
    local output
    output=$("${@:2}")
    [[ $output == "active path: $1"$'\n'* ]] || fail "expected $1 from ${*:2}, which printed: $output"
    tail -n 1 <<<"$output"
}

build_example native
"$work/native/custom_kernel"
runs_on sse2 qemu-x86_64 -cpu qemu64,-sse3,check=off "$work/native/custom_kernel"
runs_on sse4.1 qemu-x86_64 -cpu Nehalem,check=off "$work/native/custom_kernel"
runs_on avx2 qemu-x86_64 -cpu Haswell,check=off "$work/native/custom_kernel"
build_example arm64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc
runs_on neon qemu-aarch64 -L /usr/aarch64-linux-gnu "$work/arm64/custom_kernel"

# The tutorial's own commands, without CMake.
# shellcheck disable=SC2016 # The backquotes are Markdown's.
commands=$(sed -n '/^```sh/,/^```$/{/^```/!p}' docs/kernels.md)
mkdir "$work/by-hand"
cd "$work/by-hand" || exit
cp ../source/{main.c,particles.h} .
cp ../source/particles.c fall.c
PKG_CONFIG_LIBDIR=$(dirname "$(find "$work/native-prefix" -name vecmath.pc)")
export PKG_CONFIG_LIBDIR
bash -ec "$commands"
# shellcheck disable=SC2046 # Flags are words.
cc -O2 main.c fall_*.o $(pkg-config --cflags --libs vecmath) -lm -o custom_kernel
LD_LIBRARY_PATH=$(pkg-config --variable=libdir vecmath) ./custom_kernel | tail -n 1
