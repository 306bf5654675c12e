"""Results against double precision, and what NumPy's users expect of a ufunc."""

import os
import pickle
import subprocess
import sys
import threading

import numpy as np
import pytest
import vecmath
from numpy.testing import assert_allclose, assert_array_equal

MANY = 100_000


def unit(array):
    return array / np.linalg.norm(array, axis=-1, keepdims=True)


@pytest.mark.parametrize("mode", ["fast", "reproducible"])
@pytest.mark.parametrize("isa", vecmath.available_isas())
def test_results_match_double_precision(isa, mode, random):
    vecmath.configure(isa=isa, mode=mode)
    assert (vecmath.active_isa(), vecmath.active_mode()) == (isa, mode)
    v = random.uniform(-1, 1, (3000, 3))
    assert_allclose(vecmath.vec3_normalize(v), unit(v), atol=3e-7)
    assert_allclose(vecmath.vec_sincos(v), (np.sin(v), np.cos(v)), atol=3e-7)

    m = random.uniform(-0.2, 0.2, (3000, 4, 4)) + 2 * np.eye(4)
    assert_allclose(vecmath.mat_inverse(m), np.linalg.inv(m), atol=1e-6)
    assert_allclose(vecmath.mat_inverse_with_determinant(m)[1], np.linalg.det(m), rtol=1e-6)
    assert_allclose(vecmath.mat_multiply(m, m[0]), m @ m[0], atol=2e-6)
    moved = np.c_[v, np.ones(len(v))] @ m[0]
    assert_allclose(vecmath.vec3_transform_coord(v, m[0]), moved[:, :3] / moved[:, 3:], atol=1e-6)

    t = np.linspace(0, 1, 11)
    turned = np.c_[0 * t, 0 * t, np.sin(t), np.cos(t)]
    assert_allclose(vecmath.quat_slerp(turned[0], turned[-1], t), turned, atol=1e-6)


def test_inputs_of_any_real_type_give_float32():
    for v in ([3, 0, 4], (3.0, 0, 4), np.array([3, 0, 4], np.uint8), np.tile([3.0, 0, 4], (2000, 1))):
        length = vecmath.vec3_length(v)
        assert length.dtype == np.float32 and np.all(length == 5)
    assert isinstance(vecmath.vec_add(1, 2), np.float32)
    assert_array_equal(vecmath.vec3_length([[3, 0, 4]], out=np.zeros(1)), np.array([5.0]), strict=True)
    with pytest.raises(TypeError):
        vecmath.vec3_length(np.ones(3), casting="safe")


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: vecmath.vec3_dot([1, 2, 3], [1j, 0, 0]), TypeError, "'b' must be convertible to float32"),
        (lambda: vecmath.vec3_length(None), TypeError, "'v'"),
        (lambda: vecmath.vec3_length([[1, 2, 3], [1]]), ValueError, "'v' is not an array"),
        (lambda: vecmath.vec3_length(1.0), ValueError, r"'v' must have shape \(\.\.\., 3\), not \(\)"),
        (lambda: vecmath.vec3_normalize(np.ones((5, 3)), out=np.ones((4, 3))), ValueError, "'out'"),
        (lambda: vecmath.vec3_normalize(np.ones((5, 3)), np.ones(3, "f")), ValueError, "'out' must have shape"),
        (lambda: vecmath.vec_sin(1.0, out=np.broadcast_to(np.float32(0), ())), ValueError, "read-only"),
        (lambda: vecmath.load_ubyte4([1, 2, 3, 256]), OverflowError, "does not fit uint8"),
        (lambda: vecmath.load_ubyte4([1, 2, 3, 0.5]), TypeError, "convertible to uint8"),
        (lambda: vecmath.vec3_dot([1, 2, 3]), TypeError, "positional arguments"),
        (lambda: vecmath.configure(isa="mmx"), ValueError, "isa must be one of scalar"),
        (lambda: vecmath.configure(mode="exact"), ValueError, "mode must be one of fast, reproducible"),
    ],
)
def test_bad_arguments_are_explained(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_rare_values_raise_no_warning():
    with np.errstate(all="raise"):
        for options in ({}, {"subok": True}):
            lengths = vecmath.vec3_length(np.float32([[3e30, 4e30, 0], [0, 0, 0], [np.nan, 0, 0]]), **options)
            assert_allclose(lengths, [5e30, 0, np.nan], rtol=1e-6)
            assert vecmath.vec_divide(1, 0, **options) == np.inf


def test_ufunc_methods_and_options(random):
    x = random.integers(-9, 9, 5000).astype(np.float32)
    assert vecmath.vec_add.reduce(x) == x.sum()
    assert_array_equal(vecmath.vec_add.reduce(x.reshape(50, 100)), x.reshape(50, 100).sum(0))
    assert_array_equal(vecmath.vec_add.accumulate(x), x.cumsum())
    assert_array_equal(vecmath.vec_add.accumulate(x, out=np.zeros_like(x)[::-1]), x.cumsum())
    assert_array_equal(vecmath.vec_add.outer(x[:9], x[:4]), np.add.outer(x[:9], x[:4]))
    assert_array_equal(vecmath.vec_add(x, 1, out=x.copy(), where=x > 0), x + (x > 0))
    columns = x[:30].reshape(3, 10)
    assert_array_equal(vecmath.vec3_length(columns, axis=0), vecmath.vec3_length(columns.T))
    assert pickle.loads(pickle.dumps(vecmath.vec3_dot)) is vecmath.vec3_dot


def test_other_array_types_can_take_over():
    class Lazy:
        def __array_ufunc__(self, ufunc, method, *inputs, **options):
            return ufunc.__name__

    assert vecmath.vec3_dot([1, 2, 3], Lazy()) == "vec3_dot"
    assert vecmath.vec_sin(np.ma.array([1.0, 2.0], mask=[0, 1])).mask.tolist() == [False, True]


@pytest.mark.parametrize("shift", [-3, -1, 1, 3])
def test_an_overlapping_output_acts_as_if_inputs_were_copied(shift, random):
    for ufunc, shape in ((vecmath.vec_sin, (30000,)), (vecmath.vec3_normalize, (10000, 3))):
        memory = random.random(30006, np.float32)
        source, target = (memory[3 + by :][:30000].reshape(shape) for by in (0, shift))
        expected = ufunc(source)
        assert_array_equal(ufunc(source, out=target), expected)


def test_a_table_may_be_empty_or_long_and_scattered():
    planes = np.zeros((4, 3000), np.float32).T
    planes[-1] = [1, 0, 0, 0]
    spheres = [[2, 0, 0, 1], [-2, 0, 0, 1]]
    assert vecmath.sphere_cull(spheres, planes).tolist() == [False, True]
    assert vecmath.sphere_cull(spheres, planes[:0]).tolist() == [True, True]


def test_float32_is_never_copied(peak_bytes, random):
    vertices = random.random((MANY, 8), np.float32)
    records = vertices.view([("position", "f4", 3), ("normal", "f4", 3), ("uv", "f4", 2)])[:, 0]
    meshes = vertices.reshape(4, -1, 8)
    packed = random.random((MANY, 3), np.float32)
    m = random.random((4, 1, 4, 4), np.float32)
    identity = np.eye(4)
    calls = [
        lambda: vecmath.vec3_normalize(packed, out=packed),
        lambda: vecmath.vec3_normalize(vertices[:, :3], out=packed),
        lambda: vecmath.vec3_normalize(vertices[::2, :3], out=packed[::2]),
        lambda: vecmath.vec3_normalize(records["normal"], out=records["normal"]),
        lambda: vecmath.vec3_length(records["position"], out=vertices[:, 7]),
        lambda: vecmath.vec3_transform_coord(records["position"], identity, out=records["normal"]),
        lambda: vecmath.vec3_transform_coord(meshes[..., :3], m, out=packed.reshape(4, -1, 3)),
        lambda: vecmath.vec3_transform_coord(meshes[..., :3], m, out=meshes[..., :3]),
        lambda: vecmath.vec3_transform_coord(meshes[..., :3], m, out=meshes[..., 3:6]),
        lambda: vecmath.vec3_normalize(meshes[:, 1:, :3], out=meshes[:, 1:, 3:6]),
    ]
    assert [i for i, call in enumerate(calls) if peak_bytes(call) > 4096] == []
    by_component = peak_bytes(lambda: vecmath.vec_add(vertices[:, :3], 1.0, out=vertices[:, 3:6]))
    assert by_component < 3 * 4 * np.getbufsize() + 8192
    assert 0 <= peak_bytes(lambda: vecmath.vec3_normalize(records["normal"])) - packed.nbytes < 4096
    doubles = packed.astype(np.float64)
    assert peak_bytes(lambda: vecmath.vec3_normalize(doubles, out=packed)) >= packed.nbytes


def test_calls_leak_nothing(peak_bytes):
    v = np.ones((2, 3), np.float32)
    references = sys.getrefcount(v)

    def churn():
        for _ in range(2000):
            vecmath.vec_sincos(0.5)
            vecmath.vec3_cross(v, [1, 2, 3], out=v)
            vecmath.vec3_cross(v, v[::-1])
            vecmath.load_ubyte4([1, 2, 3, 4])
            try:
                vecmath.vec3_cross(v, [1, 2])
            except ValueError:
                continue

    churn()
    assert peak_bytes(churn) < 30_000
    assert sys.getrefcount(v) == references


@pytest.mark.parametrize("options", [{}, {"subok": True}])
def test_the_gil_is_released(options):
    """With the interpreter's own switching put off, only a call that lets go of the GIL lets this thread run."""
    v = np.ones((MANY, 3), np.float32)
    seen, calls = [], []

    def work():
        while not seen and len(calls) < 5000:
            calls.append(len(vecmath.vec3_normalize(v, out=v, **options)))

    interval = sys.getswitchinterval()
    sys.setswitchinterval(100)
    try:
        worker = threading.Thread(target=work)
        worker.start()
        seen.append(len(calls))
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert seen[0] < 5000


def test_the_environment_chooses_at_import():
    def imported(**environment):
        script = "import vecmath; print(vecmath.active_isa(), vecmath.active_mode())"
        return subprocess.run(
            [sys.executable, "-c", script], env=os.environ | environment, capture_output=True, text=True, check=True
        )

    assert imported(VECMATH_ISA="scalar", VECMATH_MODE="reproducible").stdout == "scalar reproducible\n"
    assert "VECMATH_ISA" in imported(VECMATH_ISA="mmx").stderr
