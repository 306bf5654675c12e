/* Each stream must do what a loop of its routine does, whether or not the C stream accepts the layout. */
#include "check.hpp"

#include <DirectXPackedVector.h>

using namespace DirectX;
using namespace DirectX::PackedVector;

constexpr size_t count = 9;

struct Layout {
    size_t out_offset, out_stride, in_offset, in_stride;
    vm_status status;
};

constexpr Layout layouts[] = {
    {0, 16, 256, 20, VM_OK},
    {0, 16, 0, 24, VM_ERROR_OVERLAP},  /* compacting in place */
    {16, 16, 0, 16, VM_ERROR_OVERLAP}, /* each result is the next input */
    {0, 0, 256, 16, VM_ERROR_OUTPUT_STRIDE},
};

template <class T>
static T *at(float *buffer, size_t offset)
{
    return reinterpret_cast<T *>(buffer + offset / 4);
}

template <class Out, class In, class Stream, class Step>
static void compare(const char *name, Stream stream, Step step)
{
    for (const Layout &layout : layouts) {
        float actual[128];
        float expected[128];
        for (size_t i = 0; i < 128; i++)
            actual[i] = expected[i] = static_cast<float>(i % 13 + 1);
        for (size_t i = 0; i < count; i++)
            step(at<Out>(expected, layout.out_offset + i * layout.out_stride),
                 at<In>(expected, layout.in_offset + i * layout.in_stride));
        Out *out = at<Out>(actual, layout.out_offset);
        bool agrees = stream(out, layout.out_stride, at<In>(actual, layout.in_offset), layout.in_stride) == out;
        /* The dispatched path may fuse where this file's does not. */
        for (size_t i = 0; i < 128; i++)
            agrees &= fabsf(actual[i] - expected[i]) <= (sizeof(Out) > 4 ? 1e-4F * (1 + fabsf(expected[i])) : 0);
        check(agrees, name);
    }
}

#define COMPARE(routine, Out, In, ...)                                                                                 \
    compare<XMFLOAT##Out, XMFLOAT##In>(                                                                                \
        #routine, [&](auto... arrays) { return routine##Stream(arrays..., count, __VA_ARGS__); },                      \
        [&](auto *out, auto *in) { XMStoreFloat##Out(out, routine(XMLoadFloat##In(in), __VA_ARGS__)); })

int main()
{
    for (const Layout &layout : layouts) {
        float buffer[128] = {};
        CHECK(vm_convert_half_to_float_stream(at<float>(buffer, layout.out_offset), layout.out_stride,
                                              at<HALF>(buffer, layout.in_offset), layout.in_stride,
                                              count) == layout.status);
    }

    const XMMATRIX m = XMMatrixRotationRollPitchYaw(1, 2, 3) * XMMatrixTranslation(1, 2, 3);
    const XMMATRIX projection = XMMatrixOrthographicLH(4, 6, 1, 3);
    const XMMATRIX view = XMMatrixRotationX(1);
    COMPARE(XMVector2Transform, 4, 2, m);
    COMPARE(XMVector2TransformCoord, 2, 2, m);
    COMPARE(XMVector2TransformNormal, 2, 2, m);
    COMPARE(XMVector3Transform, 4, 3, m);
    COMPARE(XMVector3TransformCoord, 3, 3, m);
    COMPARE(XMVector3TransformNormal, 3, 3, m);
    COMPARE(XMVector4Transform, 4, 4, m);
    COMPARE(XMPlaneTransform, 4, 4, m);
    COMPARE(XMVector3Project, 3, 3, 1.F, 2.F, 4.F, 6.F, 0.5F, 2.5F, projection, view, m);
    COMPARE(XMVector3Unproject, 3, 3, 1.F, 2.F, 4.F, 6.F, 0.5F, 2.5F, projection, view, m);
    /* Halves lie in the upper bytes of floats, where they are neither zero nor lost. */
    compare<float, HALF>(
        "XMConvertHalfToFloat",
        [](float *out, size_t out_stride, HALF *in, size_t in_stride) {
            return XMConvertHalfToFloatStream(out, out_stride, in + 1, in_stride, count);
        },
        [](float *out, HALF *in) { *out = XMConvertHalfToFloat(in[1]); });
    compare<HALF, float>(
        "XMConvertFloatToHalf", [](auto... arrays) { return XMConvertFloatToHalfStream(arrays..., count); },
        [](HALF *out, const float *in) { *out = XMConvertFloatToHalf(*in); });
    return summary("streams");
}
