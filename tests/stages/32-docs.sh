# The code in the docs compiles, and the reference builds
need libc6-dev python3
tests/docs/compile_blocks.py gcc

build_docs
cd build/docs || exit
for name in vm_vec3_normalize vm_mat_inverse_stream vm_store_half4 vm_init XMVector3Normalize XMLoadUDecN4_XR GetCorners; do
    grep -qF "['$name'," search/all_*.js || fail "the reference's search does not find $name"
done
! grep -qF "['vm_unit_of'," search/all_*.js || fail "the reference shows internal helpers"
unlinked=$(grep -o '<td[^>]*>vm_[a-z0-9_]*()' ./*directxmath_names.html || true)
[[ -z $unlinked ]] || fail "the index of DirectXMath names has no link for: $unlinked"
grep -q 'XMQuaternionSlerp .*>vm_quat_slerp()</a>' ./*directxmath_names.html || fail "the index misses XMQuaternionSlerp"
