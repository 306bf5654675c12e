#!/usr/bin/env bash
# Makes the packages of a build, and uses each as its users would.
#
# Usage: packages.sh BUILD_DIR
set -euo pipefail
# shellcheck source=tests/stages/tools.sh
source "$(dirname "$0")/../stages/tools.sh"

build_dir=$(realpath -- "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset LD_LIBRARY_PATH VECMATH_ISA
quietly cpack --config "$build_dir/CPackConfig.cmake" -B "$work/made"

# serves PREFIX
serves() {
    quietly cmake -S "$root/examples/hello" -B "$1-hello" -DCMAKE_PREFIX_PATH="$work/$1" -DCMAKE_SKIP_RPATH=ON
    grep -qF "vecmath_DIR:PATH=$work/$1/" "$1-hello/CMakeCache.txt" || fail "CMake found a vecmath outside $1"
    quietly cmake --build "$1-hello"
    LD_LIBRARY_PATH=$(dirname "$(find "$1" -name libvecmath.so)") greets "$1"-hello/hello{,-static}
    quietly "$1/bin/vecmath-bench" --help
}

mkdir tarball
tar -xf made/vecmath-*.tar.gz -C tarball --strip-components=1
serves tarball

runtime=$(echo made/libvecmath[0-9]*.deb)
# shellcheck disable=SC2016 # dpkg-deb expands these.
dependency=$(dpkg-deb --show --showformat='${Package} (= ${Version})' "$runtime")
for package in made/{libvecmath-dev,vecmath-bench}_*.deb; do
    [[ $(dpkg-deb --field "$package" Depends) == *"$dependency"* ]] || fail "$package does not depend on $dependency"
done
[[ $(dpkg-deb --field "$runtime" Depends) =~ ^libc6[^,]*$ ]] || fail "$runtime should depend on libc alone"
for package in made/*.deb; do
    dpkg-deb --fsys-tarfile "$package" | tar -x --keep-old-files --one-top-level=root
done
diff <(cd tarball && find . | sort) <(cd root/usr && find . | sort) || fail "the packages and the tarball differ"
serves root/usr

# A user who only runs programs installs the one package.
dpkg-deb --extract "$runtime" runtime
LD_LIBRARY_PATH=$(dirname "$(find runtime -name 'libvecmath.so.*' -print -quit)") greets root/usr-hello/hello
