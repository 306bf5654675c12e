# Formatting, generated files, ruff, mypy, shellcheck and clang-tidy
need clang-format-22 clang-tidy-22 shellcheck git libc6-dev-arm64-cross
need_python_tools
build_native vecmath_probe
status=0

python3 catalogue/generate.py --check || status=1
sources "${C_FILES[@]}" | xargs -0 clang-format-22 --dry-run --Werror || status=1
ruff format --check --quiet || status=1
ruff check --quiet || status=1
# A folder at a time, as scripts in different folders may share a name. The python stage checks bindings/.
sources '*.py' ':!bindings' | cut -zd/ -f1 | sort -zu | xargs -0 -n1 mypy --strict --no-error-summary || status=1
# SC2154: stages use the variables of tools.sh.
sources '*.sh' dev .ci/run | xargs -0 shellcheck --shell=bash --external-sources --exclude=SC2154 || status=1

# What the peer benchmark and the Python package include.
need libcglm-dev libglm-dev libeigen3-dev libsleef-dev libomp-22-dev
need_python_environment
mkdir -p build/lint
echo '{"library", "compiler", "build", "file"},' >build/lint/built_modules.h
read -ra python_includes < <(python -c 'import numpy, sysconfig; print(numpy.get_include(), sysconfig.get_path("include"))')
python3 tests/stages/tidy.py build/native -Ibuild/lint -isystem/usr/include/eigen3 "${python_includes[@]/#/-isystem}" || status=1
exit "$status"
