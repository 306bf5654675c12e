"""The streams that take a whole list at once: skinning, hierarchies, lists of what is visible, bounds and ray casts."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._call import Array, Call, scalar_type
from ._signature import ANY_LENGTH

__all__ = [
    "Hit",
    "box_cull_indices",
    "box_nearest_hit",
    "local_to_world",
    "local_to_world_3x4",
    "skin_dual_quat",
    "skin_linear",
    "skin_linear_3x4",
    "sphere_cull_indices",
    "sphere_nearest_hit",
    "triangle_nearest_hit",
    "vec3_bounds",
]

Floats = NDArray[np.float32]
Outputs = Array | tuple[Array | None, ...] | None
SPHERE, BOX = 4, 6
HIT = np.dtype([("index", "u4"), ("distance", "f4"), ("u", "f4"), ("v", "f4")], align=True)
NO_HIT = 0xFFFFFFFF


def vec3_bounds(points: ArrayLike) -> tuple[Floats, Floats]:
    """The least and the greatest x, y and z of `points` (n, 3). NaNs are passed over, and no points give inf, -inf."""
    call = Call("vec3_bounds")
    least, greatest = np.empty(3, np.float32), np.empty(3, np.float32)
    call.run(least, greatest, call.rows("points", points, 3))
    return least, greatest


def _cull_indices(call: Call, volumes: Array, planes: ArrayLike) -> NDArray[np.uint32]:
    indices, found = np.empty(call.count, np.uint32), np.zeros((), np.uintp)
    call.run(indices, found, volumes, call.one("planes", planes, ANY_LENGTH, 4))
    return indices[: int(found)]


def sphere_cull_indices(spheres: ArrayLike, planes: ArrayLike) -> NDArray[np.uint32]:
    """The indices, in order, of the `spheres` (n, 4) that sphere_cull() keeps, given `planes` (k, 4)."""
    call = Call("sphere_cull_indices")
    return _cull_indices(call, call.rows("spheres", spheres, SPHERE), planes)


def box_cull_indices(boxes: ArrayLike, planes: ArrayLike) -> NDArray[np.uint32]:
    """The indices, in order, of the `boxes` (n, 6) that box_cull() keeps, given `planes` (k, 4)."""
    call = Call("box_cull_indices")
    return _cull_indices(call, call.rows("boxes", boxes, BOX), planes)


def _local_to_world(call: Call, rows: int, local: ArrayLike, parent: ArrayLike, out: Array | None) -> Floats:
    inputs = call.rows("local", local, rows, 4), call.rows("parent", parent, dtypes=("int32",))
    world = call.output("out", out, rows, 4)
    call.run(call.written(world), *inputs, indices="parent")
    return world


def local_to_world(local: ArrayLike, parent: ArrayLike, *, out: Array | None = None) -> Floats:
    """world[i] = local[i] @ world[parent[i]], for `local` (n, 4, 4) and `parent` (n,). `out` may be `local`.

    A root's parent is -1. Parents come before their children: at the first node that breaks this, an error is raised,
    and `out` may hold the nodes before it.
    """
    return _local_to_world(Call("local_to_world"), 4, local, parent, out)


def local_to_world_3x4(local: ArrayLike, parent: ArrayLike, *, out: Array | None = None) -> Floats:
    """local_to_world() for affine matrices that are transposed and lack their last row: `local` is (n, 3, 4)."""
    return _local_to_world(Call("local_to_world_3x4"), 3, local, parent, out)


def _skin(
    call: Call,
    palette: Array,
    attributes: tuple[ArrayLike, ArrayLike | None, ArrayLike | None],
    joints: ArrayLike,
    weights: ArrayLike,
    out: Outputs,
) -> Any:  # noqa: ANN401 (an array or a tuple, by which attributes are given)
    widths = {"positions": 3, "normals": 3, "tangents": 4}
    inputs = {
        name: call.rows(name, value, widths[name])
        for name, value in zip(widths, attributes, strict=True)
        if value is not None or name == "positions"
    }
    given = out if isinstance(out, tuple) else (None,) * len(inputs) if out is None else (out,)
    if len(given) != len(inputs):
        raise ValueError(f"{call.function}: 'out' must have an array for each of {', '.join(inputs)}")
    outputs = {name: call.output("out", array, widths[name]) for name, array in zip(inputs, given, strict=True)}
    joints = call.rows("joints", joints, 4, dtypes=("uint16", "uint8"))
    weights = call.rows("weights", weights, 4, dtypes=("float32", "uint8", "uint16"))
    call.run(
        *(call.written(outputs.get(name)) for name in widths),
        *map(inputs.get, widths),
        *(joints, weights, palette, scalar_type(joints), scalar_type(weights)),
        indices="joints",
    )
    return tuple(outputs.values()) if len(outputs) > 1 else outputs["positions"]


def skin_linear(
    positions: ArrayLike,
    joints: ArrayLike,
    weights: ArrayLike,
    palette: ArrayLike,
    *,
    normals: ArrayLike | None = None,
    tangents: ArrayLike | None = None,
    out: Outputs = None,
) -> Any:  # noqa: ANN401
    """Linear blend skinning of `positions` (n, 3) by a `palette` (k, 4, 4) of affine matrices.

    `joints` (n, 4) index the palette, and `weights` (n, 4) should sum to 1; in uint8 and uint16 arrays of weights, the
    largest value means 1. Returns the positions, or a tuple that adds the `normals` (n, 3) and `tangents` (n, 4) that
    were given; `out` has the same form. After an IndexError, `out` may hold some vertices before the bad one.
    """
    call = Call("skin_linear")
    matrices = call.one("palette", palette, ANY_LENGTH, 4, 4)
    return _skin(call, matrices, (positions, normals, tangents), joints, weights, out)


def skin_linear_3x4(
    positions: ArrayLike,
    joints: ArrayLike,
    weights: ArrayLike,
    palette: ArrayLike,
    *,
    normals: ArrayLike | None = None,
    tangents: ArrayLike | None = None,
    out: Outputs = None,
) -> Any:  # noqa: ANN401
    """skin_linear() by a `palette` (k, 3, 4) of matrices that are transposed and lack their last row."""
    call = Call("skin_linear_3x4")
    matrices = call.one("palette", palette, ANY_LENGTH, 3, 4)
    return _skin(call, matrices, (positions, normals, tangents), joints, weights, out)


def skin_dual_quat(
    positions: ArrayLike,
    joints: ArrayLike,
    weights: ArrayLike,
    palette: ArrayLike,
    *,
    normals: ArrayLike | None = None,
    tangents: ArrayLike | None = None,
    out: Outputs = None,
) -> Any:  # noqa: ANN401
    """skin_linear() by a `palette` (k, 2, 4) of unit dual quaternions, which keeps the volume of a twisted limb."""
    call = Call("skin_dual_quat")
    quaternions = call.one("palette", palette, ANY_LENGTH, 2, 4)
    return _skin(call, quaternions, (positions, normals, tangents), joints, weights, out)


class Hit(NamedTuple):
    """Which shape a ray hit, and where. On a triangle, `u` and `v` weigh its second and third vertices."""

    index: int  # type: ignore[assignment]  # It is C's name, and hides tuple.index.
    distance: float
    u: float
    v: float


def _cast(call: Call, shapes: tuple[Array, ...], origin: ArrayLike, direction: ArrayLike, reach: float) -> Hit | None:
    ray = call.one("origin", origin, 3), call.one("direction", direction, 3), call.one("max_distance", reach)
    hit = np.zeros((), HIT)
    call.run(hit, *shapes, *ray, indices="triangles")
    return None if hit["index"] == NO_HIT else Hit(*hit.item())


def sphere_nearest_hit(
    spheres: ArrayLike, origin: ArrayLike, direction: ArrayLike, max_distance: float = math.inf
) -> Hit | None:
    """The nearest of `spheres` (n, 4) along a unit `direction`, or None. A ray that starts inside one hits it at 0."""
    call = Call("sphere_nearest_hit")
    return _cast(call, (call.rows("spheres", spheres, SPHERE),), origin, direction, max_distance)


def box_nearest_hit(
    boxes: ArrayLike, origin: ArrayLike, direction: ArrayLike, max_distance: float = math.inf
) -> Hit | None:
    """The nearest of `boxes` (n, 6) along a unit `direction`, or None. A ray that starts inside one hits it at 0."""
    call = Call("box_nearest_hit")
    return _cast(call, (call.rows("boxes", boxes, BOX),), origin, direction, max_distance)


def triangle_nearest_hit(
    triangles: ArrayLike, vertices: ArrayLike, origin: ArrayLike, direction: ArrayLike, max_distance: float = math.inf
) -> Hit | None:
    """The nearest of `triangles` (n, 3), which index `vertices` (k, 3), along a unit `direction`, or None."""
    call = Call("triangle_nearest_hit")
    triangles = call.rows("triangles", triangles, 3, dtypes=("uint32", "uint16"))
    vertices = call.table("vertices", vertices, 3)
    stride = np.array(vertices.strides[0] if len(vertices) > 1 else 3 * vertices.itemsize, np.uintp)
    return _cast(call, (triangles, vertices, stride, scalar_type(triangles)), origin, direction, max_distance)
