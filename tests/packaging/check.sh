#!/usr/bin/env bash
# Builds and runs examples/hello in each way that a user can, outside the checkout.
#
# Usage: check.sh BUILD_DIR CPU_FEATURES_SOURCE_DIR
set -euo pipefail
# shellcheck source=tests/stages/tools.sh
source "$(dirname "$0")/../stages/tools.sh"

build_dir=$(realpath -- "$1")
cpu_features=$(realpath -- "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -R "$root/examples/hello" "$root/tests/packaging/parent" .
unset LD_LIBRARY_PATH VECMATH_ISA

# Installed, and then moved.
quietly cmake --install "$build_dir" --prefix "$work/staged"
mv staged prefix
! grep -rIlF -e "$root/" -e "$work" prefix || fail "these installed files hold absolute paths"
for file in LICENSE LICENSE.cpu_features; do
    cmp "$root/$file" "prefix/share/doc/vecmath/$file"
done
[[ $(ldd prefix/bin/vecmath-bench) == *"$work/prefix/"*libvecmath.so* ]] || fail "vecmath-bench misses its library"
quietly prefix/bin/vecmath-bench --help

quietly cmake -S hello -B find_package -DCMAKE_PREFIX_PATH="$work/prefix" -DCMAKE_DISABLE_FIND_PACKAGE_CpuFeatures=ON
quietly cmake --build find_package
greets find_package/hello{,-static}

PKG_CONFIG_LIBDIR=$(dirname "$(find "$work/prefix" -name vecmath.pc)")
mkdir pkg-config
# shellcheck disable=SC2046 # Flags are words.
(
    export PKG_CONFIG_LIBDIR
    cc hello/hello.c $(pkg-config --cflags --libs vecmath) -Wl,-rpath,"$(pkg-config --variable=libdir vecmath)" \
        -o pkg-config/hello
    cc -static hello/hello.c "$root/tests/packaging/own_cpu_features.c" $(pkg-config --static --cflags --libs vecmath) \
        -o pkg-config/hello-static
)
greets pkg-config/hello{,-static}

# as_parent FOLDER OPTION...
as_parent() {
    quietly cmake -S parent -B "$@" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    quietly cmake --build "$1" --parallel "$cores"
    greets "$1"/hello/hello{,-static}
    "$1/environment" || fail "$1: loading the library changes the floating-point environment"
    [[ $(ctest --test-dir "$1" --show-only) == *'Total Tests: 0'* ]] || fail "$1: vecmath adds tests"
    quietly cmake --install "$1" --prefix "$1/installed"
    [[ ! -e $1/installed ]] || fail "$1: vecmath adds install rules"
    local commands
    commands=$(grep '"command".*hello\.c' "$1/compile_commands.json")
    ! grep -E ' -(W|m|D|O|std|f[^f]|ffp)' <<<"$commands" || fail "$1: vecmath adds flags"
}

# Only what the library needs: no generator, and none of the tests.
mkdir vecmath
cp -R "$root"/{CMakeLists.txt,cmake,dispatch,include,src} vecmath
as_parent add_subdirectory -G 'Unix Makefiles' -DFOLDER="$work/vecmath"

# With flags that the library must not inherit, and with cpu_features built from source.
git -C vecmath init --quiet --initial-branch=main
git -C vecmath add .
git -C vecmath -c user.name=test -c user.email=test@example.invalid -c commit.gpgSign=false commit --quiet -m Test
as_parent FetchContent -G Ninja -DREPOSITORY="file://$work/vecmath" -DCMAKE_C_FLAGS=-ffast-math \
    -DFETCHCONTENT_SOURCE_DIR_VECMATH_CPU_FEATURES="$cpu_features"
grep -qF "$cpu_features/src" FetchContent/compile_commands.json || fail "cpu_features was not built from source"
"$root/tests/dispatch/symbols.sh" FetchContent/_deps/vecmath-build/libvecmath.{so,a}
