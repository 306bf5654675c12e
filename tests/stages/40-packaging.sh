# examples/hello by find_package, pkg-config, add_subdirectory and FetchContent
[[ $(uname) == Linux ]] || skip "this needs Linux"
need git make
build_native
locked cpu_features tests/emulators/cpu_features_source.sh build/cpu_features
tests/packaging/check.sh build/native build/cpu_features
