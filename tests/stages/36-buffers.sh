# Buffers under ASan and TSan, with every allocation failing in turn, and from LuaJIT
[[ $(uname) == Linux ]] || skip "this needs Linux"
need luajit
build_native vecmath

quietly cmake -S tests/buffer -B build/buffers -G Ninja
build buffers
ctest --test-dir build/buffers --output-on-failure --no-tests=error

export LD_LIBRARY_PATH=$root/build/native
luajit examples/luajit/normalize.lua
example=$(awk '/^```/ { inside = /lua$/; next } inside' docs/languages.md)
luajit -e "${example:?docs/languages.md has no Lua example}"
