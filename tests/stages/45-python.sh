# The Python package, installed from the checkout, a wheel and a git URL, and tested outside the checkout
[[ $(uname) == Linux ]] || skip "this needs Linux"
need "${BUILD_PACKAGES[@]}" ccache git python3-dev
need_python_environment

package=$root/bindings/python
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

# The three builds share one compilation, of the scalar path and one other. For ccache to see that they are the same,
# each has its build folder at the same place in its checkout.
[[ $(uname -m) == aarch64 ]] && path=neon || path=sse2
export CMAKE_ARGS="-DVECMATH_PATHS=$path -DVECMATH_WERROR=ON -DCMAKE_C_COMPILER_LAUNCHER=ccache"
export CCACHE_DIR=$root/build/python-ccache CCACHE_BASEDIR=$root SKBUILD_BUILD_DIR=../../build/python-extension
export PYTHONDONTWRITEBYTECODE=1 MYPY_CACHE_DIR=$root/build/python-mypy
offline=(--no-build-isolation --no-index --no-deps)

quietly pip install "${offline[@]}" --target from-checkout "$package"
quietly pip wheel "${offline[@]}" --wheel-dir wheels "$package"
quietly pip install "${offline[@]}" --target from-wheel wheels/vecmath-*.whl
TMPDIR=$work CCACHE_BASEDIR=$work quietly pip install "${offline[@]}" --target from-git \
    "git+file://$root#subdirectory=bindings/python"

for way in from-{checkout,wheel,git}; do
    PYTHONPATH=$way python -c 'import vecmath; assert vecmath.vec3_length([3, 0, 4]) == 5; print(vecmath.__file__)'
    needed=$(readelf --dynamic "$way"/vecmath/_core.*.so | grep -E 'NEEDED|R(UN)?PATH')
    if grep -vE 'lib[cm]\.so|ld-linux' <<<"$needed"; then fail "the package $way is not self-contained"; fi
done

export PYTHONPATH=$work/from-wheel
python -m pytest --quiet -W error -p no:cacheprovider "$package/tests"
# The lint stage cannot check these, which need NumPy and the generated stub.
mypy --strict --follow-untyped-imports from-wheel/vecmath "$package/benchmarks/speed.py"
