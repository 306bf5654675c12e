# 32-bit Arm under QEMU, with and without NEON
source tests/conformance/cross.sh
need gcc-arm-linux-gnueabihf libc6-dev-armhf-cross qemu-user

on_target() { qemu-arm -cpu "$cpu" -L /usr/arm-linux-gnueabihf "$@"; }

build_for armhf
VECMATH_TEST_PATHS=neon cpu=cortex-a9 conforms armhf shared neon
cpu=max,neon=off conforms armhf static scalar

# A caller built for NEON passes vectors as one built without does.
read -ra flags <<<"$(flags_of armhf)"
arm-linux-gnueabihf-gcc -static -mfpu=neon tests/conformance/user/table_call.c -o build/armhf/by-hand "${flags[@]}"
for path in scalar neon; do
    VECMATH_ISA=$path cpu=cortex-a9 on_target build/armhf/by-hand || fail "a table call from NEON code to $path goes wrong"
done
