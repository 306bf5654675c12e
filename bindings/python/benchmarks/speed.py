#!/usr/bin/env python3
"""Time the Python package beside the C streams, SciPy and NumPy. Fails if it misses one of its targets."""

import argparse
import ctypes
import sys
import timeit
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import vecmath
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation, Slerp

COUNT = 100_000
MOST_OVER_C, LEAST_OVER_RIVAL, MOST_SECONDS_FOR_ONE = 1.1, 10, 3e-6
Array = NDArray[np.float32]
Timed = Callable[[], object]


class Case(NamedTuple):
    name: str
    inputs: tuple[Array, ...]
    rival_name: str = ""
    rival: Callable[[], NDArray[Any]] | None = None
    least_gain: float = LEAST_OVER_RIVAL


def cases() -> list[Case]:
    random = np.random.default_rng(1)
    v = random.random((COUNT, 3), np.float32)
    t = random.random(COUNT, np.float32)
    q = vecmath.vec4_normalize(random.normal(size=(COUNT, 4)))
    m = random.random((COUNT, 4, 4), np.float32) + 4 * np.eye(4, dtype=np.float32)
    # The rivals' objects are built, and their inputs made doubles, outside the timing.
    rotations, slerp = Rotation.from_quat(q), Slerp([0, 1], Rotation.from_quat(q[:2]))
    first = rotations[0]
    doubles, times = v.astype(float), t.astype(float)
    return [
        Case("vec3_normalize", (v,)),
        Case("vec3_transform_coord", (v, m[0])),
        Case("vec3_rotate", (v, q), "Rotation.apply", lambda: rotations.apply(doubles)),
        # One rotation of doubles is a single BLAS product, which is near the speed of memory itself.
        Case("vec3_rotate", (v, q[0]), "Rotation.apply, one rotation", lambda: first.apply(doubles), least_gain=1),
        Case("quat_slerp", (q[0], q[1], t), "Slerp", lambda: slerp(times).as_quat()),
        Case("mat_inverse", (m,), "numpy.linalg.inv", lambda: np.linalg.inv(m)),
    ]


def c_call(library: ctypes.CDLL, case: Case, out: Array) -> Timed:
    def passed(array: Array) -> list[object]:
        return [ctypes.c_void_p(array.ctypes.data), ctypes.c_size_t(array.strides[0] if len(array) == COUNT else 0)]

    no_determinant = [None, ctypes.c_size_t(0)] if case.name == "mat_inverse" else []
    shared = case.inputs[1:] if case.name == "vec3_transform_coord" else ()
    strided = [value for array in case.inputs[: len(case.inputs) - len(shared)] for value in passed(array)]
    arguments = [*passed(out), *no_determinant, *strided, ctypes.c_size_t(COUNT), *(passed(m)[0] for m in shared)]
    call = partial(getattr(library, f"vm_{case.name}_stream"), *arguments)
    if call() != 0:
        raise RuntimeError(f"the C stream refused {case.name}")
    return call


def best(*calls: Timed, rounds: int, number: int = 1) -> list[float]:
    """Each call's least time, taking turns."""
    times = [[timeit.timeit(call, number=number) / number for call in calls] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def report(library: ctypes.CDLL, case: Case) -> bool:
    ufunc = getattr(vecmath, case.name)
    expected = ufunc(*case.inputs)
    out = np.empty_like(expected)
    in_c = c_call(library, case, out)
    np.testing.assert_array_equal(out, expected)
    c, into, fresh = best(in_c, partial(ufunc, *case.inputs, out=out), partial(ufunc, *case.inputs), rounds=200)
    (one,) = best(partial(ufunc, *(a[0] if len(a) == COUNT else a for a in case.inputs)), rounds=50, number=200)
    met = into <= MOST_OVER_C * c and one < MOST_SECONDS_FOR_ONE
    against = ""
    if case.rival:
        np.testing.assert_allclose(abs(case.rival()), abs(expected), atol=1e-5)
        (rival,) = best(case.rival, rounds=7)
        against = f"{case.rival_name}: {rival * 1e6:,.0f} ({rival / fresh:.0f}x)"
        met &= rival >= case.least_gain * fresh
    figures = " | ".join(f"{seconds * 1e6:,.0f}" for seconds in (c, into, fresh))
    print(f"| `{case.name}` | {figures} | {against} | {one * 1e6:.2f} |{'' if met else ' missed'}")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", help="the path of libvecmath.so, built from the same source")
    library = ctypes.CDLL(parser.parse_args().library)
    print(f"Microseconds for {COUNT:,} elements on {vecmath.active_isa()}, with NumPy {np.__version__}\n")
    print("| function | C stream | with `out=` | new array | rival | one element |\n|---|---:|---:|---:|---|---:|")
    missed = [case for case in cases() if not report(library, case)]
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
