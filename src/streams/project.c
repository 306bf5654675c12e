/* These streams combine their matrices once, and then are a plain transform. */
#define VM_SHAPE VM_SHAPE_SINGLE
#include "path.h"

#include <vecmath/project.h>

#if VM_BUILD_FUSING
VM_EXTERN vm_status VM_FUSING(vm_vec3_transform_coord_stream, VM_PATH)(vm_float3 *out, size_t out_stride,
                                                                       const vm_float3 *v, size_t v_stride,
                                                                       size_t count, const vm_mat *m);

typedef vm_mat combiner(vm_viewport_map map, vm_mat projection, vm_mat view, vm_mat world);

typedef struct projection_state {
    combiner *combine;
    vm_viewport_map map;
} projection_state;

/* The output, the points, and the three matrices. */
static vm_status combine_and_transform(const vm_array *arrays, size_t count, void *state, size_t first)
{
    (void)first;
    const projection_state *how = state;
    const vm_mat m = how->combine(how->map, vm_read_mat(arrays[2].data, 0), vm_read_mat(arrays[3].data, 0),
                                  vm_read_mat(arrays[4].data, 0));
    return VM_FUSING(vm_vec3_transform_coord_stream, VM_PATH)((void *)arrays[0].data, arrays[0].stride,
                                                              (void *)arrays[1].data, arrays[1].stride, count, &m);
}

static const vm_array_layout layouts[] = {{sizeof(vm_float3), VM_ARRAY_WRITTEN},
                                          {sizeof(vm_float3), VM_ARRAY_READ},
                                          {sizeof(vm_mat), VM_ARRAY_READ | VM_ARRAY_WHOLE},
                                          {sizeof(vm_mat), VM_ARRAY_READ | VM_ARRAY_WHOLE},
                                          {sizeof(vm_mat), VM_ARRAY_READ | VM_ARRAY_WHOLE}};
static const vm_kernel kernel = {combine_and_transform, combine_and_transform, layouts, 5, 1, 0};

#define PROJECTION_PARAMETERS                                                                                          \
    vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride, size_t count, float x, float y,            \
        float width, float height, float min_z, float max_z, const vm_mat *projection, const vm_mat *view,             \
        const vm_mat *world
#define PROJECTION_ARGUMENTS                                                                                           \
    out, out_stride, v, v_stride, count, x, y, width, height, min_z, max_z, projection, view, world

static vm_status run(PROJECTION_PARAMETERS, uint32_t clip, combiner *combine)
{
    const vm_array arrays[] = {{(char *)out, out_stride},
                               {(char *)v, v_stride},
                               {(char *)projection, 1},
                               {(char *)view, 1},
                               {(char *)world, 1}};
    projection_state state = {combine, vm_viewport_map_of(x, y, width, height, min_z, max_z, clip)};
    return vm_kernel_run(arrays, count, &state, &kernel);
}

/* NOLINTBEGIN(misc-use-internal-linkage): the path's table declares them. */
vm_status VM_PATH_NAME(vm_vec3_project_clip_stream)(PROJECTION_PARAMETERS, uint32_t clip)
{
    return run(PROJECTION_ARGUMENTS, clip, vm_object_to_pixels);
}

vm_status VM_PATH_NAME(vm_vec3_unproject_clip_stream)(PROJECTION_PARAMETERS, uint32_t clip)
{
    return run(PROJECTION_ARGUMENTS, clip, vm_pixels_to_object);
}

vm_status VM_PATH_NAME(vm_vec3_project_stream)(PROJECTION_PARAMETERS)
{
    return run(PROJECTION_ARGUMENTS, VM_CLIP_DIRECT3D, vm_object_to_pixels);
}

vm_status VM_PATH_NAME(vm_vec3_unproject_stream)(PROJECTION_PARAMETERS)
{
    return run(PROJECTION_ARGUMENTS, VM_CLIP_DIRECT3D, vm_pixels_to_object);
}
/* NOLINTEND(misc-use-internal-linkage) */
#endif
