# CPack's .deb packages and tarball, each unpacked into a scratch root that examples/hello is built against
[[ $(uname) == Linux ]] || skip "this needs Linux"
need dpkg-dev file make
build_native vecmath vecmath_static vecmath-bench
tests/packaging/packages.sh build/native
