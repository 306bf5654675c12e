# Windows x64 under Wine: the DLL and the static library, by MinGW GCC and by clang with __vectorcall
source tests/conformance/cross.sh
need gcc-mingw-w64-x86-64-win32 clang-22 wine wine64

export WINEPREFIX=$root/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
on_target() { wine "$1.exe" "${@:2}"; }
[[ -d $WINEPREFIX ]] || quietly wineboot --init

[[ $(widest_path) == avx* ]] && best=avx2 || best=scalar
build_for mingw
build_for mingw-clang
for way in shared static; do
    conforms mingw "$way" "$best"
    conforms mingw-clang "$way" scalar
done

headers() { x86_64-w64-mingw32-objdump -p "build/$1"; }
exports() { headers "$1" | sed -nE 's/^\s+\[ *[0-9]+\] (\w+)(@@[0-9]+)?$/\1/p' | sort; }
for preset in mingw mingw-clang; do
    diff <(exports "$preset/libvecmath.dll") <(declared_exports) || fail "$preset: the DLL's exports are not the headers'"
    [[ -z $(exports "$preset/conformance-static.exe") ]] || fail "$preset: the static library makes programs export it"
    [[ $(headers "$preset/conformance-shared.exe") == *'DLL Name: libvecmath.dll'* ]] || fail "$preset: the DLL was not tested"
    ! headers "$preset/libvecmath.dll" | grep 'DLL Name' | grep -viE 'kernel32|msvcrt' || fail "$preset: the DLL needs these"
done

# pkg-config passes __vectorcall on. Without it, streams work, and a table call does not link.
bin=build/mingw-clang/prefix/bin
clang=(clang-22 --target=x86_64-w64-mingw32)
table_call=(tests/conformance/user/table_call.c -o "$bin/by-hand.exe")
read -ra flags <<<"$(flags_of mingw-clang)"
"${clang[@]}" "${table_call[@]}" "${flags[@]}"
on_target "$bin/by-hand" || fail "a table call built by pkg-config's flags goes wrong"
refuses vm_active_table "${clang[@]}" "${table_call[@]}" "${flags[@]}" -UVM_VECTORCALL
refuses vm_active_table x86_64-w64-mingw32-gcc "${table_call[@]}" "${flags[@]}"
x86_64-w64-mingw32-gcc examples/hello/hello.c -o "$bin/hello.exe" "${flags[@]}"
[[ $(on_target "$bin/hello") == 'scalar: (0.6, 0, 0.8), no error'* ]] || fail "GCC cannot use the streams of clang's DLL"
