# What ./dev and the stages share. A stage is a file NN-name.sh here, whose first line says what it does. It runs in the
# repository's root under `set -euo pipefail`, after this file, and installs and builds whatever it needs.
# shellcheck disable=SC2034 # The stages use these variables.

root=$(realpath -- "$(dirname "${BASH_SOURCE[0]}")/../..")
SKIPPED=77
BUILD_PACKAGES=(ninja-build binutils libc6-dev libcpu-features-dev pkgconf)
TEST_PACKAGES=("${BUILD_PACKAGES[@]}" libcriterion-dev libmpfr-dev)
C_FILES=('*.c' '*.h' '*.cpp' '*.hpp')
cores=$(getconf _NPROCESSORS_ONLN)

skip() {
    echo "Skipped: $1"
    exit "$SKIPPED"
}

fail() {
    echo "Failed: $1" >&2
    exit 1
}

only_on_x86() { [[ $(uname -sm) == "Linux x86_64" ]] || skip "this needs Linux on x86-64"; }

# locked NAME COMMAND...: runs it while no other stage holds that name.
locked() {
    mkdir -p "$root/build/locks"
    {
        if command -v flock >/dev/null; then flock 9; fi
        "${@:2}" 9>&-
    } 9>"$root/build/locks/${1//\//-}"
}

# need PACKAGE...: installs the Debian packages that are missing.
need() { locked apt install_missing "$@"; }

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs what Debian calls: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "there is no sudo. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    # One unreachable source need not matter.
    "${as_root[@]}" apt-get -qq update >&2 || true
    quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

# need_python_packages FOLDER NAME==VERSION...: installs them under build/, and puts their programs first on the PATH.
need_python_packages() { locked "$1" install_python_packages "$@"; }

install_python_packages() {
    local folder=$root/build/$1
    shift
    if [[ $(cat "$folder/.wanted" 2>/dev/null) != "$*" ]]; then
        echo "Installing $* into $folder" >&2
        rm -rf "$folder"
        if command -v micromamba >/dev/null; then
            quietly micromamba create --yes --prefix "$folder" --override-channels --channel conda-forge "$@"
        else
            need python3-venv
            python3 -m venv "$folder"
            quietly "$folder/bin/pip" install "$@"
        fi
        echo "$*" >"$folder/.wanted"
    fi
    PATH=$folder/bin:$PATH
}

need_python_tools() { need_python_packages python-tools ruff==0.16.9 mypy==2.3.0; }
need_python_environment() { need_python_packages python pip 'numpy>=2' scipy scikit-build-core pytest mypy==2.3.0; }

# quietly COMMAND...: shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output" >&2
        fail "$*"
    }
}

# sources PATTERN...: the project's files that are not generated, each ended by a NUL.
sources() {
    local file
    git ls-files -z --cached --others --exclude-standard -- "$@" ':!*/generated/*' | while IFS= read -r -d '' file; do
        if [[ -f $file ]]; then printf '%s\0' "$file"; fi
    done
}

# configure PRESET [OPTION...], which makes build/PRESET.
configure() { locked "$1" quietly cmake -S "$root" --preset "$@"; }

# build PRESET [TARGET...]. A terminal gets Ninja's line of progress, and a log only what went wrong.
build() {
    local invocation=(locked "$1" cmake --build "$root/build/$1" --parallel "$cores" -- "${@:2}")
    if [[ -t 2 ]]; then "${invocation[@]}" >&2; else quietly "${invocation[@]}"; fi
}

# built PRESET PROGRAM: its path.
built() { find "$root/build/$1" -type f -name "$2" -print -quit; }

# build_native [TARGET...]: the one build of every path, which most stages share.
build_native() {
    need "${TEST_PACKAGES[@]}" libcjson-dev libassimp-dev assimp-testmodels libstb-dev python3
    configure native
    build native "$@"
}

build_docs() {
    need doxygen
    rm -rf "$root/build/docs"
    mkdir -p "$root/build"
    (cd "$root" && doxygen docs/Doxyfile)
}

# greets PROGRAM...: each is a working build of examples/hello.
greets() {
    local program output
    for program; do
        output=$("$program")
        [[ $output == *': (0.6, 0, 0.8), no error' ]] || fail "$program printed: $output"
        [[ $program != *static || $(objdump -p "$program") != *NEEDED*libvecmath* ]] || fail "$program is not static"
        echo "$program: $output"
    done
}

# The functions that the headers mark VM_API.
declared_exports() {
    cat "$root"/include/vecmath/{,*/}*.h | tr '\n' ' ' | grep -oE 'VM_API [a-z][^;(]*\(' | grep -oE 'vm_\w+\($' |
        tr -d '(' | sort -u
}

# The widest path that this machine runs.
widest_path() {
    if [[ $(uname -m) =~ aarch64|arm64 ]]; then
        echo neon
    elif grep -qw avx512vl /proc/cpuinfo; then
        echo avx512
    elif grep -qw avx2 /proc/cpuinfo; then
        echo avx2
    else
        echo sse2
    fi
}

# under_qemu ARCHITECTURE CPU BEST_PATH PROGRAM [ARGS...]: runs Criterion's tests on the path that the CPU should choose.
under_qemu() {
    local emulator
    emulator=$(command -v "qemu-$1")
    echo "--- $2 should choose $3"
    VECMATH_TEST_EMULATOR=$emulator QEMU_CPU=$2 VECMATH_TEST_BEST=$3 VECMATH_TEST_PATHS=$3 \
        VECMATH_TEST_HOST_CPU=$(sed -n '/^model name/{s/.*: //p;q}' /proc/cpuinfo) "$emulator" "${@:4}"
}
