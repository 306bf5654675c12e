#ifndef VECMATH_PEERS_SUITE_H
#define VECMATH_PEERS_SUITE_H

/* The suite: what engines run most. A workload stays on this list however we do on it. */
static const char suite[] =
    "vec3_transform_coord,vec3_transform_normal,vec4_transform,vec3_normalize,vec3_dot,vec3_cross,vec3_length,"
    "vec3_reflect,vec_multiply_add,"
    "vec3_rotate,quat_multiply,quat_normalize,quat_slerp,mat_rotation_quaternion,"
    "mat_multiply,mat_inverse,mat_transpose,mat_compose,"
    "vec_sin,vec_sincos,vec_atan2,vec_exp_e,vec_pow,"
    "convert_float_to_half,convert_half_to_float,store_ubyten4,load_ubyten4,store_udecn4,store_shortn2_oct,"
    "store_ubyten4_srgb,"
    "sphere_cull,box_cull,sphere_cull_indices,vec3_bounds,local_to_world,skin_linear,skin_dual_quat,"
    "sphere_nearest_hit,box_nearest_hit,triangle_nearest_hit";

#endif
