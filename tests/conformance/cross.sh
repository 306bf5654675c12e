# What the stages of other platforms share. Each defines `on_target PROGRAM [ARGS...]`, which runs a program there.

only_on_x86
need ninja-build pkgconf
locked cpu_features tests/emulators/cpu_features_source.sh build/cpu_features

# build_for PRESET: builds it, installs it in build/PRESET/prefix, and builds a user's project against that.
build_for() {
    local folder=$root/build/$1 target
    configure "$1"
    build "$1"
    quietly cmake --install "$folder" --prefix "$folder/prefix"
    mapfile -t target < <(sed -nE 's/^(CMAKE_(SYSTEM_NAME|(C|RC)_COMPILER(_TARGET)?):)/-D\1/p' "$folder/CMakeCache.txt")
    quietly cmake -G Ninja -S tests/conformance/user -B "$folder/user" -DCMAKE_PREFIX_PATH="$folder/prefix" \
        -DCMAKE_RUNTIME_OUTPUT_DIRECTORY="$folder/prefix/bin" -DCMAKE_C_FLAGS=-O2 "${target[@]}"
    build "$1/user"
}

# flags_of PRESET: what pkg-config tells a user to compile and link with.
flags_of() { PKG_CONFIG_LIBDIR=$root/build/$1/prefix/lib/pkgconfig pkg-config --cflags --libs vecmath; }

# conforms PRESET shared|static BEST_PATH
conforms() {
    echo "--- $1, $2"
    on_target "build/$1/conformance-$2" "$3" tests/data/hashes.tsv tests/data/{recorded,edges}/*.tsv
    on_target "build/$1/buffer-failures-$2"
    on_target "build/$1/buffer-threads-$2"
    on_target "build/$1/prefix/bin/table-call" || fail "a user's table call goes wrong"
    on_target "build/$1/prefix/bin/custom_kernel"
}

# refuses MESSAGE COMMAND...
refuses() {
    local errors
    if errors=$("${@:2}" 2>&1) || [[ $errors != *"$1"* ]]; then fail "expected '$1' from ${*:2}, but got: $errors"; fi
}
