# 32-bit x86 under QEMU, with and without SSE2
source tests/conformance/cross.sh
need gcc-i686-linux-gnu libc6-dev-i386-cross qemu-user

on_target() { qemu-i386 -cpu "$cpu,check=off" -L /usr/i686-linux-gnu -E LD_LIBRARY_PATH="build/i686:/usr/i686-linux-gnu/lib" "$@"; }

build_for i686
cpu=pentium3 conforms i686 static scalar
VECMATH_TEST_PATHS=sse2 cpu=qemu32,-sse3 conforms i686 shared sse2

# The compiler's default is the x87 unit. pkg-config's flags change that, and nothing compiles without them.
read -ra flags <<<"$(flags_of i686)"
table_call=(i686-linux-gnu-gcc tests/conformance/user/table_call.c -o build/i686/by-hand "${flags[@]}")
"${table_call[@]}"
cpu=pentium3 on_target build/i686/by-hand || fail "a table call built by pkg-config's flags goes wrong"
refuses 'needs -msse -mfpmath=sse' "${table_call[@]}" -mfpmath=387
