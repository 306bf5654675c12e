# The headers as C11 and C++17, and as C23 and C++23, in every shape, with GCC and clang
only_on_x86
need clang-22 libstdc++-12-dev-arm64-cross

warnings='-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror'
avx2='-mavx2 -mfma -mf16c'
avx512="$avx2 -mavx512f -mavx512vl -mavx512bw -mavx512dq"
mkdir -p build/headers
echo '#include <vecmath/vecmath.h>' >build/headers/all.c

commands() {
    local compiler shape
    for compiler in {gcc,clang-22}' -xc -std=c11' {g++,clang++-22}' -xc++ -std=c++17'; do
        printf '%s\n' "$compiler "{-msse2,-DVM_NO_INTRINSICS,"$avx2 -ffast-math"}
        # Kernels are always optimised.
        for shape in WIDE SIDE_BY_SIDE; do
            echo "$compiler $avx512 -O2 -DVM_STRICT_FP -DVM_SHAPE=VM_SHAPE_$shape"
        done
    done
    printf '%s\n' {gcc,clang-22}' -xc -std=c23' {g++,clang++-22}' -xc++ -std=c++23'
    printf '%s\n' "clang-22 --target=aarch64-linux-gnu -DVM_STRICT_FP "{-xc,'-xc++ -std=c++17'}' -DVM_SHAPE=VM_SHAPE_'{SINGLE,WIDE}
}
commands | sed "s|\$| $warnings -Iinclude -fsyntax-only build/headers/all.c|" | xargs -P "$cores" -L1 env
echo "$(commands | wc -l) ways of including the headers compile cleanly"

for compiler in gcc clang-22; do
    for flag in -ffast-math -ffinite-math-only; do
        if errors=$($compiler -DVM_REPRODUCIBLE $flag -Iinclude -fsyntax-only build/headers/all.c 2>&1) ||
            [[ $errors != *'VM_REPRODUCIBLE cannot be combined'* ]]; then
            fail "$compiler does not refuse VM_REPRODUCIBLE with $flag"
        fi
    done
done
