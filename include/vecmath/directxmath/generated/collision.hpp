/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VECMATH_DIRECTXMATH_GENERATED_COLLISION_HPP
#define VECMATH_DIRECTXMATH_GENERATED_COLLISION_HPP

#include <vecmath/directxmath/generated/core.hpp>

/** DirectXMath's names for vecmath's routines. */
namespace DirectX {

enum ContainmentType { DISJOINT = VM_DISJOINT, INTERSECTS = VM_INTERSECTS, CONTAINS = VM_CONTAINS };

enum PlaneIntersectionType { FRONT = VM_FRONT, INTERSECTING = VM_INTERSECTING, BACK = VM_BACK };

struct BoundingSphere;
struct BoundingBox;
struct BoundingOrientedBox;
struct BoundingFrustum;

/** vm_sphere */
struct BoundingSphere {
    XMFLOAT3 Center;
    float Radius;

    VM_XM_MEMBER constexpr BoundingSphere() noexcept
        : Center(0, 0, 0), Radius(1) {}
    VM_XM_MEMBER constexpr BoundingSphere(const XMFLOAT3 &_center, float _radius) noexcept
        : Center(_center), Radius(_radius) {}

    /** vm_sphere_contains_point() */
    VM_XM_MEMBER ContainmentType XM_CALLCONV Contains(FXMVECTOR point) const noexcept
    {
        return static_cast<ContainmentType>(vm_sphere_contains_point(reinterpret_cast<const vm_sphere *>(this),
            vm_xm::to_c(point)));
    }

    /** vm_sphere_contains_triangle() */
    VM_XM_MEMBER ContainmentType XM_CALLCONV Contains(FXMVECTOR v0, FXMVECTOR v1, FXMVECTOR v2) const noexcept
    {
        return static_cast<ContainmentType>(vm_sphere_contains_triangle(reinterpret_cast<const vm_sphere *>(this),
            vm_xm::to_c(v0), vm_xm::to_c(v1), vm_xm::to_c(v2)));
    }

    /** vm_sphere_contains_sphere() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingSphere &other) const noexcept
    {
        return static_cast<ContainmentType>(vm_sphere_contains_sphere(reinterpret_cast<const vm_sphere *>(this),
            reinterpret_cast<const vm_sphere *>(&other)));
    }

    /** vm_sphere_contains_box() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingBox &box) const noexcept
    {
        return static_cast<ContainmentType>(vm_sphere_contains_box(reinterpret_cast<const vm_sphere *>(this),
            reinterpret_cast<const vm_box *>(&box)));
    }

    /** vm_sphere_contains_obox() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingOrientedBox &obox) const noexcept
    {
        return static_cast<ContainmentType>(vm_sphere_contains_obox(reinterpret_cast<const vm_sphere *>(this),
            reinterpret_cast<const vm_obox *>(&obox)));
    }

    /** vm_sphere_contains_frustum() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingFrustum &frustum) const noexcept
    {
        return static_cast<ContainmentType>(vm_sphere_contains_frustum(reinterpret_cast<const vm_sphere *>(this),
            reinterpret_cast<const vm_frustum *>(&frustum)));
    }

    /** vm_sphere_create_merged() */
    VM_XM_STATIC_MEMBER void CreateMerged(BoundingSphere &out, const BoundingSphere &a,
        const BoundingSphere &b) noexcept
    {
        vm_sphere_create_merged(reinterpret_cast<vm_sphere *>(&out), reinterpret_cast<const vm_sphere *>(&a),
            reinterpret_cast<const vm_sphere *>(&b));
    }

    /** vm_sphere_create_from_box() */
    VM_XM_STATIC_MEMBER void CreateFromBoundingBox(BoundingSphere &out, const BoundingBox &box) noexcept
    {
        vm_sphere_create_from_box(reinterpret_cast<vm_sphere *>(&out), reinterpret_cast<const vm_box *>(&box));
    }

    /** vm_sphere_create_from_obox() */
    VM_XM_STATIC_MEMBER void CreateFromBoundingBox(BoundingSphere &out, const BoundingOrientedBox &obox) noexcept
    {
        vm_sphere_create_from_obox(reinterpret_cast<vm_sphere *>(&out), reinterpret_cast<const vm_obox *>(&obox));
    }

    /** vm_sphere_create_from_points() */
    VM_XM_STATIC_MEMBER void CreateFromPoints(BoundingSphere &out, size_t count, const XMFLOAT3 *points,
        size_t stride) noexcept
    {
        vm_sphere_create_from_points(reinterpret_cast<vm_sphere *>(&out), count,
            reinterpret_cast<const vm_float3 *>(points), stride);
    }

    /** vm_sphere_create_from_frustum() */
    VM_XM_STATIC_MEMBER void CreateFromFrustum(BoundingSphere &out, const BoundingFrustum &frustum) noexcept
    {
        vm_sphere_create_from_frustum(reinterpret_cast<vm_sphere *>(&out),
            reinterpret_cast<const vm_frustum *>(&frustum));
    }

    /** vm_sphere_intersects_triangle() */
    VM_XM_MEMBER bool XM_CALLCONV Intersects(FXMVECTOR v0, FXMVECTOR v1, FXMVECTOR v2) const noexcept
    {
        return vm_sphere_intersects_triangle(reinterpret_cast<const vm_sphere *>(this), vm_xm::to_c(v0),
            vm_xm::to_c(v1), vm_xm::to_c(v2));
    }

    /** vm_sphere_intersects_sphere() */
    VM_XM_MEMBER bool Intersects(const BoundingSphere &other) const noexcept
    {
        return vm_sphere_intersects_sphere(reinterpret_cast<const vm_sphere *>(this),
            reinterpret_cast<const vm_sphere *>(&other));
    }

    /** vm_sphere_intersects_box() */
    VM_XM_MEMBER bool Intersects(const BoundingBox &box) const noexcept
    {
        return vm_sphere_intersects_box(reinterpret_cast<const vm_sphere *>(this),
            reinterpret_cast<const vm_box *>(&box));
    }

    /** vm_sphere_intersects_obox() */
    VM_XM_MEMBER bool Intersects(const BoundingOrientedBox &obox) const noexcept
    {
        return vm_sphere_intersects_obox(reinterpret_cast<const vm_sphere *>(this),
            reinterpret_cast<const vm_obox *>(&obox));
    }

    /** vm_sphere_intersects_frustum() */
    VM_XM_MEMBER bool Intersects(const BoundingFrustum &frustum) const noexcept
    {
        return vm_sphere_intersects_frustum(reinterpret_cast<const vm_sphere *>(this),
            reinterpret_cast<const vm_frustum *>(&frustum));
    }

    /** vm_sphere_intersects_plane() */
    VM_XM_MEMBER PlaneIntersectionType XM_CALLCONV Intersects(FXMVECTOR plane) const noexcept
    {
        return static_cast<PlaneIntersectionType>(vm_sphere_intersects_plane(reinterpret_cast<const vm_sphere *>(this),
            vm_xm::to_c(plane)));
    }

    /** vm_sphere_contained_by() */
    VM_XM_MEMBER ContainmentType XM_CALLCONV ContainedBy(FXMVECTOR plane0, FXMVECTOR plane1, FXMVECTOR plane2,
        GXMVECTOR plane3, HXMVECTOR plane4, HXMVECTOR plane5) const noexcept
    {
        return static_cast<ContainmentType>(vm_sphere_contained_by(reinterpret_cast<const vm_sphere *>(this),
            vm_xm::to_c(plane0), vm_xm::to_c(plane1), vm_xm::to_c(plane2), vm_xm::to_c(plane3), vm_xm::to_c(plane4),
            vm_xm::to_c(plane5)));
    }

    /** vm_sphere_intersects_ray() */
    VM_XM_MEMBER bool XM_CALLCONV Intersects(FXMVECTOR origin, FXMVECTOR direction, float &distance) const noexcept
    {
        return vm_sphere_intersects_ray(reinterpret_cast<const vm_sphere *>(this), vm_xm::to_c(origin),
            vm_xm::to_c(direction), &distance);
    }

    /** vm_sphere_transform() */
    VM_XM_MEMBER void XM_CALLCONV Transform(BoundingSphere &out, FXMMATRIX m) const noexcept
    {
        vm_sphere_transform(reinterpret_cast<const vm_sphere *>(this), reinterpret_cast<vm_sphere *>(&out),
            vm_xm::to_c(m));
    }

    /** vm_sphere_transform_srt() */
    VM_XM_MEMBER void XM_CALLCONV Transform(BoundingSphere &out, float scale, FXMVECTOR rotation,
        FXMVECTOR offset) const noexcept
    {
        vm_sphere_transform_srt(reinterpret_cast<const vm_sphere *>(this), reinterpret_cast<vm_sphere *>(&out), scale,
            vm_xm::to_c(rotation), vm_xm::to_c(offset));
    }
};
VM_ASSERT_LAYOUT(BoundingSphere, sizeof(vm_sphere), alignof(vm_sphere));

/** vm_box */
struct BoundingBox {
    static constexpr size_t CORNER_COUNT = VM_BOX_CORNER_COUNT;

    XMFLOAT3 Center;
    XMFLOAT3 Extents;

    VM_XM_MEMBER constexpr BoundingBox() noexcept
        : Center(0, 0, 0), Extents(1, 1, 1) {}
    VM_XM_MEMBER constexpr BoundingBox(const XMFLOAT3 &_center, const XMFLOAT3 &_extents) noexcept
        : Center(_center), Extents(_extents) {}

    /** vm_box_contains_point() */
    VM_XM_MEMBER ContainmentType XM_CALLCONV Contains(FXMVECTOR point) const noexcept
    {
        return static_cast<ContainmentType>(vm_box_contains_point(reinterpret_cast<const vm_box *>(this),
            vm_xm::to_c(point)));
    }

    /** vm_box_contains_triangle() */
    VM_XM_MEMBER ContainmentType XM_CALLCONV Contains(FXMVECTOR v0, FXMVECTOR v1, FXMVECTOR v2) const noexcept
    {
        return static_cast<ContainmentType>(vm_box_contains_triangle(reinterpret_cast<const vm_box *>(this),
            vm_xm::to_c(v0), vm_xm::to_c(v1), vm_xm::to_c(v2)));
    }

    /** vm_box_contains_sphere() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingSphere &sphere) const noexcept
    {
        return static_cast<ContainmentType>(vm_box_contains_sphere(reinterpret_cast<const vm_box *>(this),
            reinterpret_cast<const vm_sphere *>(&sphere)));
    }

    /** vm_box_contains_box() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingBox &other) const noexcept
    {
        return static_cast<ContainmentType>(vm_box_contains_box(reinterpret_cast<const vm_box *>(this),
            reinterpret_cast<const vm_box *>(&other)));
    }

    /** vm_box_contains_obox() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingOrientedBox &obox) const noexcept
    {
        return static_cast<ContainmentType>(vm_box_contains_obox(reinterpret_cast<const vm_box *>(this),
            reinterpret_cast<const vm_obox *>(&obox)));
    }

    /** vm_box_contains_frustum() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingFrustum &frustum) const noexcept
    {
        return static_cast<ContainmentType>(vm_box_contains_frustum(reinterpret_cast<const vm_box *>(this),
            reinterpret_cast<const vm_frustum *>(&frustum)));
    }

    /** vm_box_create_merged() */
    VM_XM_STATIC_MEMBER void CreateMerged(BoundingBox &out, const BoundingBox &a, const BoundingBox &b) noexcept
    {
        vm_box_create_merged(reinterpret_cast<vm_box *>(&out), reinterpret_cast<const vm_box *>(&a),
            reinterpret_cast<const vm_box *>(&b));
    }

    /** vm_box_create_from_sphere() */
    VM_XM_STATIC_MEMBER void CreateFromSphere(BoundingBox &out, const BoundingSphere &sphere) noexcept
    {
        vm_box_create_from_sphere(reinterpret_cast<vm_box *>(&out), reinterpret_cast<const vm_sphere *>(&sphere));
    }

    /** vm_box_create_from_two_points() */
    VM_XM_STATIC_MEMBER void XM_CALLCONV CreateFromPoints(BoundingBox &out, FXMVECTOR a, FXMVECTOR b) noexcept
    {
        vm_box_create_from_two_points(reinterpret_cast<vm_box *>(&out), vm_xm::to_c(a), vm_xm::to_c(b));
    }

    /** vm_box_get_corners() */
    VM_XM_MEMBER void GetCorners(XMFLOAT3 *corners) const noexcept
    {
        vm_box_get_corners(reinterpret_cast<const vm_box *>(this), reinterpret_cast<vm_float3 *>(corners));
    }

    /** vm_box_create_from_points() */
    VM_XM_STATIC_MEMBER void CreateFromPoints(BoundingBox &out, size_t count, const XMFLOAT3 *points,
        size_t stride) noexcept
    {
        vm_box_create_from_points(reinterpret_cast<vm_box *>(&out), count, reinterpret_cast<const vm_float3 *>(points),
            stride);
    }

    /** vm_box_intersects_triangle() */
    VM_XM_MEMBER bool XM_CALLCONV Intersects(FXMVECTOR v0, FXMVECTOR v1, FXMVECTOR v2) const noexcept
    {
        return vm_box_intersects_triangle(reinterpret_cast<const vm_box *>(this), vm_xm::to_c(v0), vm_xm::to_c(v1),
            vm_xm::to_c(v2));
    }

    /** vm_box_intersects_sphere() */
    VM_XM_MEMBER bool Intersects(const BoundingSphere &sphere) const noexcept
    {
        return vm_box_intersects_sphere(reinterpret_cast<const vm_box *>(this),
            reinterpret_cast<const vm_sphere *>(&sphere));
    }

    /** vm_box_intersects_box() */
    VM_XM_MEMBER bool Intersects(const BoundingBox &other) const noexcept
    {
        return vm_box_intersects_box(reinterpret_cast<const vm_box *>(this), reinterpret_cast<const vm_box *>(&other));
    }

    /** vm_box_intersects_obox() */
    VM_XM_MEMBER bool Intersects(const BoundingOrientedBox &obox) const noexcept
    {
        return vm_box_intersects_obox(reinterpret_cast<const vm_box *>(this), reinterpret_cast<const vm_obox *>(&obox));
    }

    /** vm_box_intersects_frustum() */
    VM_XM_MEMBER bool Intersects(const BoundingFrustum &frustum) const noexcept
    {
        return vm_box_intersects_frustum(reinterpret_cast<const vm_box *>(this),
            reinterpret_cast<const vm_frustum *>(&frustum));
    }

    /** vm_box_intersects_plane() */
    VM_XM_MEMBER PlaneIntersectionType XM_CALLCONV Intersects(FXMVECTOR plane) const noexcept
    {
        return static_cast<PlaneIntersectionType>(vm_box_intersects_plane(reinterpret_cast<const vm_box *>(this),
            vm_xm::to_c(plane)));
    }

    /** vm_box_contained_by() */
    VM_XM_MEMBER ContainmentType XM_CALLCONV ContainedBy(FXMVECTOR plane0, FXMVECTOR plane1, FXMVECTOR plane2,
        GXMVECTOR plane3, HXMVECTOR plane4, HXMVECTOR plane5) const noexcept
    {
        return static_cast<ContainmentType>(vm_box_contained_by(reinterpret_cast<const vm_box *>(this),
            vm_xm::to_c(plane0), vm_xm::to_c(plane1), vm_xm::to_c(plane2), vm_xm::to_c(plane3), vm_xm::to_c(plane4),
            vm_xm::to_c(plane5)));
    }

    /** vm_box_intersects_ray() */
    VM_XM_MEMBER bool XM_CALLCONV Intersects(FXMVECTOR origin, FXMVECTOR direction, float &distance) const noexcept
    {
        return vm_box_intersects_ray(reinterpret_cast<const vm_box *>(this), vm_xm::to_c(origin),
            vm_xm::to_c(direction), &distance);
    }

    /** vm_box_transform() */
    VM_XM_MEMBER void XM_CALLCONV Transform(BoundingBox &out, FXMMATRIX m) const noexcept
    {
        vm_box_transform(reinterpret_cast<const vm_box *>(this), reinterpret_cast<vm_box *>(&out), vm_xm::to_c(m));
    }

    /** vm_box_transform_srt() */
    VM_XM_MEMBER void XM_CALLCONV Transform(BoundingBox &out, float scale, FXMVECTOR rotation,
        FXMVECTOR offset) const noexcept
    {
        vm_box_transform_srt(reinterpret_cast<const vm_box *>(this), reinterpret_cast<vm_box *>(&out), scale,
            vm_xm::to_c(rotation), vm_xm::to_c(offset));
    }
};
VM_ASSERT_LAYOUT(BoundingBox, sizeof(vm_box), alignof(vm_box));

/** vm_obox */
struct BoundingOrientedBox {
    static constexpr size_t CORNER_COUNT = VM_OBOX_CORNER_COUNT;

    XMFLOAT3 Center;
    XMFLOAT3 Extents;
    XMFLOAT4 Orientation;

    VM_XM_MEMBER constexpr BoundingOrientedBox() noexcept
        : Center(0, 0, 0), Extents(1, 1, 1), Orientation(0, 0, 0, 1) {}
    VM_XM_MEMBER constexpr BoundingOrientedBox(const XMFLOAT3 &_center, const XMFLOAT3 &_extents,
        const XMFLOAT4 &_orientation) noexcept
        : Center(_center), Extents(_extents), Orientation(_orientation) {}

    /** vm_obox_contains_point() */
    VM_XM_MEMBER ContainmentType XM_CALLCONV Contains(FXMVECTOR point) const noexcept
    {
        return static_cast<ContainmentType>(vm_obox_contains_point(reinterpret_cast<const vm_obox *>(this),
            vm_xm::to_c(point)));
    }

    /** vm_obox_contains_triangle() */
    VM_XM_MEMBER ContainmentType XM_CALLCONV Contains(FXMVECTOR v0, FXMVECTOR v1, FXMVECTOR v2) const noexcept
    {
        return static_cast<ContainmentType>(vm_obox_contains_triangle(reinterpret_cast<const vm_obox *>(this),
            vm_xm::to_c(v0), vm_xm::to_c(v1), vm_xm::to_c(v2)));
    }

    /** vm_obox_contains_sphere() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingSphere &sphere) const noexcept
    {
        return static_cast<ContainmentType>(vm_obox_contains_sphere(reinterpret_cast<const vm_obox *>(this),
            reinterpret_cast<const vm_sphere *>(&sphere)));
    }

    /** vm_obox_contains_box() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingBox &box) const noexcept
    {
        return static_cast<ContainmentType>(vm_obox_contains_box(reinterpret_cast<const vm_obox *>(this),
            reinterpret_cast<const vm_box *>(&box)));
    }

    /** vm_obox_contains_obox() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingOrientedBox &other) const noexcept
    {
        return static_cast<ContainmentType>(vm_obox_contains_obox(reinterpret_cast<const vm_obox *>(this),
            reinterpret_cast<const vm_obox *>(&other)));
    }

    /** vm_obox_contains_frustum() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingFrustum &frustum) const noexcept
    {
        return static_cast<ContainmentType>(vm_obox_contains_frustum(reinterpret_cast<const vm_obox *>(this),
            reinterpret_cast<const vm_frustum *>(&frustum)));
    }

    /** vm_obox_create_from_box() */
    VM_XM_STATIC_MEMBER void CreateFromBoundingBox(BoundingOrientedBox &out, const BoundingBox &box) noexcept
    {
        vm_obox_create_from_box(reinterpret_cast<vm_obox *>(&out), reinterpret_cast<const vm_box *>(&box));
    }

    /** vm_obox_get_corners() */
    VM_XM_MEMBER void GetCorners(XMFLOAT3 *corners) const noexcept
    {
        vm_obox_get_corners(reinterpret_cast<const vm_obox *>(this), reinterpret_cast<vm_float3 *>(corners));
    }

    /** vm_obox_create_from_points() */
    VM_XM_STATIC_MEMBER void CreateFromPoints(BoundingOrientedBox &out, size_t count, const XMFLOAT3 *points,
        size_t stride) noexcept
    {
        vm_obox_create_from_points(reinterpret_cast<vm_obox *>(&out), count,
            reinterpret_cast<const vm_float3 *>(points), stride);
    }

    /** vm_obox_intersects_triangle() */
    VM_XM_MEMBER bool XM_CALLCONV Intersects(FXMVECTOR v0, FXMVECTOR v1, FXMVECTOR v2) const noexcept
    {
        return vm_obox_intersects_triangle(reinterpret_cast<const vm_obox *>(this), vm_xm::to_c(v0), vm_xm::to_c(v1),
            vm_xm::to_c(v2));
    }

    /** vm_obox_intersects_sphere() */
    VM_XM_MEMBER bool Intersects(const BoundingSphere &sphere) const noexcept
    {
        return vm_obox_intersects_sphere(reinterpret_cast<const vm_obox *>(this),
            reinterpret_cast<const vm_sphere *>(&sphere));
    }

    /** vm_obox_intersects_box() */
    VM_XM_MEMBER bool Intersects(const BoundingBox &box) const noexcept
    {
        return vm_obox_intersects_box(reinterpret_cast<const vm_obox *>(this), reinterpret_cast<const vm_box *>(&box));
    }

    /** vm_obox_intersects_obox() */
    VM_XM_MEMBER bool Intersects(const BoundingOrientedBox &other) const noexcept
    {
        return vm_obox_intersects_obox(reinterpret_cast<const vm_obox *>(this),
            reinterpret_cast<const vm_obox *>(&other));
    }

    /** vm_obox_intersects_frustum() */
    VM_XM_MEMBER bool Intersects(const BoundingFrustum &frustum) const noexcept
    {
        return vm_obox_intersects_frustum(reinterpret_cast<const vm_obox *>(this),
            reinterpret_cast<const vm_frustum *>(&frustum));
    }

    /** vm_obox_intersects_plane() */
    VM_XM_MEMBER PlaneIntersectionType XM_CALLCONV Intersects(FXMVECTOR plane) const noexcept
    {
        return static_cast<PlaneIntersectionType>(vm_obox_intersects_plane(reinterpret_cast<const vm_obox *>(this),
            vm_xm::to_c(plane)));
    }

    /** vm_obox_contained_by() */
    VM_XM_MEMBER ContainmentType XM_CALLCONV ContainedBy(FXMVECTOR plane0, FXMVECTOR plane1, FXMVECTOR plane2,
        GXMVECTOR plane3, HXMVECTOR plane4, HXMVECTOR plane5) const noexcept
    {
        return static_cast<ContainmentType>(vm_obox_contained_by(reinterpret_cast<const vm_obox *>(this),
            vm_xm::to_c(plane0), vm_xm::to_c(plane1), vm_xm::to_c(plane2), vm_xm::to_c(plane3), vm_xm::to_c(plane4),
            vm_xm::to_c(plane5)));
    }

    /** vm_obox_intersects_ray() */
    VM_XM_MEMBER bool XM_CALLCONV Intersects(FXMVECTOR origin, FXMVECTOR direction, float &distance) const noexcept
    {
        return vm_obox_intersects_ray(reinterpret_cast<const vm_obox *>(this), vm_xm::to_c(origin),
            vm_xm::to_c(direction), &distance);
    }

    /** vm_obox_transform() */
    VM_XM_MEMBER void XM_CALLCONV Transform(BoundingOrientedBox &out, FXMMATRIX m) const noexcept
    {
        vm_obox_transform(reinterpret_cast<const vm_obox *>(this), reinterpret_cast<vm_obox *>(&out), vm_xm::to_c(m));
    }

    /** vm_obox_transform_srt() */
    VM_XM_MEMBER void XM_CALLCONV Transform(BoundingOrientedBox &out, float scale, FXMVECTOR rotation,
        FXMVECTOR offset) const noexcept
    {
        vm_obox_transform_srt(reinterpret_cast<const vm_obox *>(this), reinterpret_cast<vm_obox *>(&out), scale,
            vm_xm::to_c(rotation), vm_xm::to_c(offset));
    }
};
VM_ASSERT_LAYOUT(BoundingOrientedBox, sizeof(vm_obox), alignof(vm_obox));

/** vm_frustum */
struct BoundingFrustum {
    static constexpr size_t CORNER_COUNT = VM_FRUSTUM_CORNER_COUNT;

    XMFLOAT3 Origin;
    XMFLOAT4 Orientation;
    float RightSlope;
    float LeftSlope;
    float TopSlope;
    float BottomSlope;
    float Near;
    float Far;

    VM_XM_MEMBER constexpr BoundingFrustum() noexcept
        : Origin(0, 0, 0), Orientation(0, 0, 0, 1), RightSlope(1), LeftSlope(-1), TopSlope(1), BottomSlope(-1), Near(0),
            Far(1) {}
    VM_XM_MEMBER constexpr BoundingFrustum(const XMFLOAT3 &_origin, const XMFLOAT4 &_orientation, float _right_slope,
        float _left_slope, float _top_slope, float _bottom_slope, float _near_z, float _far_z) noexcept
        : Origin(_origin), Orientation(_orientation), RightSlope(_right_slope), LeftSlope(_left_slope),
            TopSlope(_top_slope), BottomSlope(_bottom_slope), Near(_near_z), Far(_far_z) {}
    VM_XM_MEMBER BoundingFrustum(CXMMATRIX projection, bool right_handed = false) noexcept { CreateFromMatrix(*this, projection, right_handed); }

    /** vm_frustum_contains_point() */
    VM_XM_MEMBER ContainmentType XM_CALLCONV Contains(FXMVECTOR point) const noexcept
    {
        return static_cast<ContainmentType>(vm_frustum_contains_point(reinterpret_cast<const vm_frustum *>(this),
            vm_xm::to_c(point)));
    }

    /** vm_frustum_contains_triangle() */
    VM_XM_MEMBER ContainmentType XM_CALLCONV Contains(FXMVECTOR v0, FXMVECTOR v1, FXMVECTOR v2) const noexcept
    {
        return static_cast<ContainmentType>(vm_frustum_contains_triangle(reinterpret_cast<const vm_frustum *>(this),
            vm_xm::to_c(v0), vm_xm::to_c(v1), vm_xm::to_c(v2)));
    }

    /** vm_frustum_contains_sphere() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingSphere &sphere) const noexcept
    {
        return static_cast<ContainmentType>(vm_frustum_contains_sphere(reinterpret_cast<const vm_frustum *>(this),
            reinterpret_cast<const vm_sphere *>(&sphere)));
    }

    /** vm_frustum_contains_box() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingBox &box) const noexcept
    {
        return static_cast<ContainmentType>(vm_frustum_contains_box(reinterpret_cast<const vm_frustum *>(this),
            reinterpret_cast<const vm_box *>(&box)));
    }

    /** vm_frustum_contains_obox() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingOrientedBox &obox) const noexcept
    {
        return static_cast<ContainmentType>(vm_frustum_contains_obox(reinterpret_cast<const vm_frustum *>(this),
            reinterpret_cast<const vm_obox *>(&obox)));
    }

    /** vm_frustum_contains_frustum() */
    VM_XM_MEMBER ContainmentType Contains(const BoundingFrustum &other) const noexcept
    {
        return static_cast<ContainmentType>(vm_frustum_contains_frustum(reinterpret_cast<const vm_frustum *>(this),
            reinterpret_cast<const vm_frustum *>(&other)));
    }

    /** vm_frustum_create_from_matrix() */
    VM_XM_STATIC_MEMBER void XM_CALLCONV CreateFromMatrix(BoundingFrustum &out, FXMMATRIX projection,
        bool right_handed = false) noexcept
    {
        vm_frustum_create_from_matrix(reinterpret_cast<vm_frustum *>(&out), vm_xm::to_c(projection), right_handed);
    }

    /** vm_frustum_get_corners() */
    VM_XM_MEMBER void GetCorners(XMFLOAT3 *corners) const noexcept
    {
        vm_frustum_get_corners(reinterpret_cast<const vm_frustum *>(this), reinterpret_cast<vm_float3 *>(corners));
    }

    /** vm_frustum_get_planes() */
    VM_XM_MEMBER void GetPlanes(XMVECTOR *near_plane, XMVECTOR *far_plane, XMVECTOR *right, XMVECTOR *left,
        XMVECTOR *top, XMVECTOR *bottom) const noexcept
    {
        vm_frustum_get_planes(reinterpret_cast<const vm_frustum *>(this), reinterpret_cast<vm_vec *>(near_plane),
            reinterpret_cast<vm_vec *>(far_plane), reinterpret_cast<vm_vec *>(right), reinterpret_cast<vm_vec *>(left),
            reinterpret_cast<vm_vec *>(top), reinterpret_cast<vm_vec *>(bottom));
    }

    /** vm_frustum_intersects_triangle() */
    VM_XM_MEMBER bool XM_CALLCONV Intersects(FXMVECTOR v0, FXMVECTOR v1, FXMVECTOR v2) const noexcept
    {
        return vm_frustum_intersects_triangle(reinterpret_cast<const vm_frustum *>(this), vm_xm::to_c(v0),
            vm_xm::to_c(v1), vm_xm::to_c(v2));
    }

    /** vm_frustum_intersects_sphere() */
    VM_XM_MEMBER bool Intersects(const BoundingSphere &sphere) const noexcept
    {
        return vm_frustum_intersects_sphere(reinterpret_cast<const vm_frustum *>(this),
            reinterpret_cast<const vm_sphere *>(&sphere));
    }

    /** vm_frustum_intersects_box() */
    VM_XM_MEMBER bool Intersects(const BoundingBox &box) const noexcept
    {
        return vm_frustum_intersects_box(reinterpret_cast<const vm_frustum *>(this),
            reinterpret_cast<const vm_box *>(&box));
    }

    /** vm_frustum_intersects_obox() */
    VM_XM_MEMBER bool Intersects(const BoundingOrientedBox &obox) const noexcept
    {
        return vm_frustum_intersects_obox(reinterpret_cast<const vm_frustum *>(this),
            reinterpret_cast<const vm_obox *>(&obox));
    }

    /** vm_frustum_intersects_frustum() */
    VM_XM_MEMBER bool Intersects(const BoundingFrustum &other) const noexcept
    {
        return vm_frustum_intersects_frustum(reinterpret_cast<const vm_frustum *>(this),
            reinterpret_cast<const vm_frustum *>(&other));
    }

    /** vm_frustum_intersects_plane() */
    VM_XM_MEMBER PlaneIntersectionType XM_CALLCONV Intersects(FXMVECTOR plane) const noexcept
    {
        return static_cast<PlaneIntersectionType>(vm_frustum_intersects_plane(reinterpret_cast<const vm_frustum *>(this),
            vm_xm::to_c(plane)));
    }

    /** vm_frustum_contained_by() */
    VM_XM_MEMBER ContainmentType XM_CALLCONV ContainedBy(FXMVECTOR plane0, FXMVECTOR plane1, FXMVECTOR plane2,
        GXMVECTOR plane3, HXMVECTOR plane4, HXMVECTOR plane5) const noexcept
    {
        return static_cast<ContainmentType>(vm_frustum_contained_by(reinterpret_cast<const vm_frustum *>(this),
            vm_xm::to_c(plane0), vm_xm::to_c(plane1), vm_xm::to_c(plane2), vm_xm::to_c(plane3), vm_xm::to_c(plane4),
            vm_xm::to_c(plane5)));
    }

    /** vm_frustum_intersects_ray() */
    VM_XM_MEMBER bool XM_CALLCONV Intersects(FXMVECTOR origin, FXMVECTOR direction, float &distance) const noexcept
    {
        return vm_frustum_intersects_ray(reinterpret_cast<const vm_frustum *>(this), vm_xm::to_c(origin),
            vm_xm::to_c(direction), &distance);
    }

    /** vm_frustum_transform() */
    VM_XM_MEMBER void XM_CALLCONV Transform(BoundingFrustum &out, FXMMATRIX m) const noexcept
    {
        vm_frustum_transform(reinterpret_cast<const vm_frustum *>(this), reinterpret_cast<vm_frustum *>(&out),
            vm_xm::to_c(m));
    }

    /** vm_frustum_transform_srt() */
    VM_XM_MEMBER void XM_CALLCONV Transform(BoundingFrustum &out, float scale, FXMVECTOR rotation,
        FXMVECTOR offset) const noexcept
    {
        vm_frustum_transform_srt(reinterpret_cast<const vm_frustum *>(this), reinterpret_cast<vm_frustum *>(&out),
            scale, vm_xm::to_c(rotation), vm_xm::to_c(offset));
    }
};
VM_ASSERT_LAYOUT(BoundingFrustum, sizeof(vm_frustum), alignof(vm_frustum));

/** DirectXMath's names for vecmath's routines. */
namespace TriangleTests {

/** vm_triangle_intersects_triangle() */
VM_XM_FUNCTION bool XM_CALLCONV Intersects(FXMVECTOR v0, FXMVECTOR v1, FXMVECTOR v2, GXMVECTOR w0, HXMVECTOR w1,
    HXMVECTOR w2) noexcept
{
    return vm_triangle_intersects_triangle(vm_xm::to_c(v0), vm_xm::to_c(v1), vm_xm::to_c(v2), vm_xm::to_c(w0),
        vm_xm::to_c(w1), vm_xm::to_c(w2));
}

/** vm_triangle_intersects_plane() */
VM_XM_FUNCTION PlaneIntersectionType XM_CALLCONV Intersects(FXMVECTOR v0, FXMVECTOR v1, FXMVECTOR v2,
    GXMVECTOR plane) noexcept
{
    return static_cast<PlaneIntersectionType>(vm_triangle_intersects_plane(vm_xm::to_c(v0), vm_xm::to_c(v1),
        vm_xm::to_c(v2), vm_xm::to_c(plane)));
}

/** vm_triangle_contained_by() */
VM_XM_FUNCTION ContainmentType XM_CALLCONV ContainedBy(FXMVECTOR v0, FXMVECTOR v1, FXMVECTOR v2, GXMVECTOR plane0,
    HXMVECTOR plane1, HXMVECTOR plane2, CXMVECTOR plane3, CXMVECTOR plane4, CXMVECTOR plane5) noexcept
{
    return static_cast<ContainmentType>(vm_triangle_contained_by(vm_xm::to_c(v0), vm_xm::to_c(v1), vm_xm::to_c(v2),
        vm_xm::to_c(plane0), vm_xm::to_c(plane1), vm_xm::to_c(plane2), vm_xm::to_c(plane3), vm_xm::to_c(plane4),
        vm_xm::to_c(plane5)));
}

/** vm_triangle_intersects_ray() */
VM_XM_FUNCTION bool XM_CALLCONV Intersects(FXMVECTOR origin, FXMVECTOR direction, FXMVECTOR v0, GXMVECTOR v1,
    HXMVECTOR v2, float &distance) noexcept
{
    return vm_triangle_intersects_ray(vm_xm::to_c(origin), vm_xm::to_c(direction), vm_xm::to_c(v0), vm_xm::to_c(v1),
        vm_xm::to_c(v2), &distance);
}

} // namespace TriangleTests

} // namespace DirectX

#endif
