"""The functions that are not ufuncs, against NumPy in double precision."""

import re
from pathlib import Path

import numpy as np
import pytest
import vecmath
from numpy.testing import assert_allclose, assert_array_equal

COUNT = 333


def affine(random, count):
    m = np.tile(np.eye(4), (count, 1, 1))
    m[:, :3, :3] = np.linalg.qr(random.normal(size=(count, 3, 3)))[0]
    m[:, 3, :3] = random.normal(size=(count, 3))
    return m


def as_3x4(m):
    return m.transpose(0, 2, 1)[:, :3]


def test_every_stream_of_the_library_is_here():
    table = Path(__file__).parents[3] / "catalogue/table.lock"
    streams = re.findall(r"^(\w+)_stream$", table.read_text(), re.MULTILINE)
    assert streams and [name for name in streams if not getattr(vecmath, name, None)] == []


def test_bounds(random):
    points = random.normal(size=(COUNT, 8)).astype(np.float32)[:, 2:5]
    for layout in (points, points[::-1], np.asfortranarray(points), points.tolist(), points[:1]):
        assert_array_equal(vecmath.vec3_bounds(layout), (np.min(layout, 0), np.max(layout, 0)))
    assert_array_equal(vecmath.vec3_bounds(points[:0]), [[np.inf] * 3, [-np.inf] * 3])


def test_culling(random):
    planes = np.c_[np.r_[np.eye(3), -np.eye(3)], [-1] * 6]
    centres = random.uniform(-2, 2, (COUNT, 3))
    expected = (abs(centres) <= 1.25).all(axis=1)
    for flags, indices, sizes in (
        (vecmath.sphere_cull, vecmath.sphere_cull_indices, 1),
        (vecmath.box_cull, vecmath.box_cull_indices, 3),
    ):
        volumes = np.c_[centres, np.full((COUNT, sizes), 0.25)]
        assert_array_equal(flags(volumes, planes), expected, strict=True)
        assert_array_equal(indices(volumes, planes), np.flatnonzero(expected))
        assert len(indices(volumes[:0], planes)) == 0


def test_hierarchy(random):
    local = affine(random, COUNT)
    parent = [int(random.integers(-1, i)) for i in range(COUNT)]
    world = local.copy()
    for i, p in enumerate(parent):
        world[i] = local[i] @ world[p] if p >= 0 else local[i]
    assert_allclose(vecmath.local_to_world(local, parent), world, atol=1e-5)
    assert_allclose(vecmath.local_to_world_3x4(as_3x4(local), parent), as_3x4(world), atol=1e-5)
    for out in (local.astype(np.float32), local.copy(), np.asfortranarray(local, np.float32)):
        assert vecmath.local_to_world(out, parent, out=out) is out
        assert_allclose(out, world, atol=1e-5)


@pytest.mark.parametrize("joint_type", [np.uint8, np.uint16, np.int64])
@pytest.mark.parametrize(("weight_type", "one"), [(np.float64, 1), (np.uint8, 255), (np.uint16, 65535)])
def test_linear_skinning(joint_type, weight_type, one, random):
    palette = affine(random, 9)
    joints = random.integers(0, 9, (COUNT, 4)).astype(joint_type)
    weights = (random.dirichlet([9, 1, 1, 1], COUNT) * one).astype(weight_type)
    positions, normals = random.normal(size=(2, COUNT, 3))
    blended = np.einsum("nj,njab->nab", weights / one, palette[joints])
    moved = np.einsum("na,nab->nb", np.c_[positions, np.ones(COUNT)], blended)[:, :3]
    turned = np.einsum("na,nab->nb", normals, blended[:, :3, :3])
    turned /= np.linalg.norm(turned, axis=1, keepdims=True)

    assert_allclose(vecmath.skin_linear(positions, joints, weights, palette), moved, atol=1e-5)
    both = vecmath.skin_linear_3x4(positions, joints, weights, as_3x4(palette), normals=normals)
    assert_allclose(both, (moved, turned), atol=1e-4)
    _, tangents = vecmath.skin_linear(positions, joints, weights, palette, tangents=np.c_[normals, -np.ones(COUNT)])
    assert_allclose(tangents, np.c_[turned, -np.ones(COUNT)], atol=1e-4)


def test_dual_quaternion_skinning():
    half_turn_about_z = [[[0, 0, 0, 1], [0, 0, 0, 0]], [[0, 0, 1, 0], [0, 0, 0, 0]]]
    skinned = vecmath.skin_dual_quat([[2, 0, 1]], [[0, 1, 0, 0]], [[0.5, 0.5, 0, 0]], half_turn_about_z)
    assert_allclose(skinned, [[0, 2, 1]], atol=1e-6)


def test_interleaved_vertices_are_not_copied(peak_bytes):
    vertices = np.zeros(50_000, [("position", "f4", 3), ("normal", "f4", 3), ("joints", "u1", 4), ("weights", "u1", 4)])
    vertices["weights"][:, 0] = 255
    position, normal, joints, weights = (vertices[name] for name in vertices.dtype.names)
    triangles = np.zeros((len(vertices), 3), np.uint16)
    palette = [np.eye(4) + np.eye(4, k=-3)]

    def frame():
        vecmath.skin_linear(position, joints, weights, palette, normals=normal, out=(position, normal))
        vecmath.triangle_nearest_hit(triangles, position, [0, 0, 0], [1, 0, 0])
        assert_array_equal(vecmath.vec3_bounds(position), [[1, 0, 0]] * 2)

    assert peak_bytes(frame) < len(vertices)


def test_ray_casts():
    origin, forward = [0.25, 0.5, 0], [0, 0, 1]
    assert vecmath.sphere_nearest_hit([[0.25, 0.5, z, 1] for z in (9, 5, -3)], origin, forward) == (1, 4, 0, 0)
    assert vecmath.box_nearest_hit([[0, 0, z, 1, 1, 2] for z in (-3, 9, 5)], origin, forward) == (2, 3, 0, 0)
    vertices = np.float32([[x, y, z, 7, 7] for z in (6, 2) for x, y in ((0, 0), (1, 0), (0, 1))])[:, :3]
    for triangles in ([[0, 1, 2], [3, 4, 5]], np.arange(6, dtype=np.uint16).reshape(2, 3)):
        hit = vecmath.triangle_nearest_hit(triangles, vertices, origin, forward)
        assert hit == vecmath.Hit(index=1, distance=2, u=0.25, v=0.5)
        assert vecmath.triangle_nearest_hit(triangles, vertices, origin, forward, max_distance=1.5) is None
    assert vecmath.box_nearest_hit(np.empty((0, 6)), origin, forward) is None


EYES = np.float32([np.eye(4)] * 2)
VERTEX = [[0, 0, 0]], [[0, 0, 0, 0]], [[1, 0, 0, 0]], EYES


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: vecmath.vec3_bounds([1, 2, 3]), ValueError, r"'points' must have shape \(n, 3\)"),
        (lambda: vecmath.local_to_world(EYES, [-1]), ValueError, r"'parent' must have shape \(2\)"),
        (lambda: vecmath.local_to_world(EYES, [1, -1]), ValueError, "local_to_world: .*parent"),
        (lambda: vecmath.local_to_world(EYES, [-1, 7]), IndexError, "'parent'"),
        (lambda: vecmath.local_to_world(EYES, [-1, 0], out=EYES[:1]), ValueError, "'out' must have shape"),
        (lambda: vecmath.local_to_world(EYES, [-1, 0], out=[]), TypeError, "'out'"),
        (lambda: vecmath.local_to_world(EYES, [-1, 0], out=np.broadcast_to(EYES, EYES.shape)), ValueError, "read-only"),
        (lambda: vecmath.skin_linear(VERTEX[0], [[0, 0, 2, 0]], *VERTEX[2:]), IndexError, "'joints'"),
        (lambda: vecmath.skin_linear(VERTEX[0], [[0, 0, -1, 0]], *VERTEX[2:]), OverflowError, "'joints'"),
        (
            lambda: vecmath.skin_linear(*VERTEX, normals=VERTEX[0], out=np.ones((1, 3))),
            ValueError,
            "positions, normals",
        ),
        (lambda: vecmath.skin_dual_quat(*VERTEX), ValueError, r"'palette' must have shape \(n, 2, 4\)"),
        (lambda: vecmath.triangle_nearest_hit([[0, 0, 1]], VERTEX[0], [0] * 3, [1, 0, 0]), IndexError, "'triangles'"),
        (lambda: vecmath.sphere_nearest_hit([[0] * 4], [0] * 4, [1, 0, 0]), ValueError, "'origin'"),
    ],
)
def test_bad_arguments_are_explained(call, error, message):
    with pytest.raises(error, match=message):
        call()
