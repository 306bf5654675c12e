"""Each ufunc gives the same answer however its arguments are laid out."""

import json
from pathlib import Path

import numpy as np
import pytest
import vecmath
from numpy.testing import assert_array_equal

DESCRIBED = json.loads((Path(vecmath.__file__).parent / "_streams.json").read_text())
COUNT = 38


def sample(random, dtype, core):
    shape = (COUNT, *(5 if length < 0 else length for length in core))
    if np.dtype(dtype).kind == "f":
        return random.uniform(-2, 2, shape).astype(dtype)
    return random.integers(0, 2 if dtype == "bool" else 100, shape).astype(dtype)


def reversed_in_memory(array):
    return np.flip(np.flip(array).copy())


def padded(array):
    return np.stack([array, array], axis=1)[:, 1]


def misaligned(array):
    moved = np.ndarray(array.shape, array.dtype, bytearray(array.nbytes + 1), offset=1)
    moved[...] = array
    return moved


def swapped(array):
    return array.astype(array.dtype.newbyteorder())


def as_tuple(results):
    return results if isinstance(results, tuple) else (results,)


def assert_same(actual, expected):
    for a, b in zip(as_tuple(actual), expected, strict=True):
        assert a.shape == b.shape
        assert_array_equal(a, b)


@pytest.mark.parametrize("name", DESCRIBED)
def test_layouts_agree(name, random):
    ufunc = getattr(vecmath, name)
    assert isinstance(ufunc, np.ufunc) and ufunc.__name__ == name
    inputs = [sample(random, dtype, core) for _, dtype, core in DESCRIBED[name]["inputs"]]
    singly = [as_tuple(ufunc(*(array[i] for array in inputs))) for i in range(COUNT)]
    expected = [np.stack(results) for results in zip(*singly, strict=True)]
    assert [(e.dtype, list(e.shape[1:])) for e in expected] == [(d, c) for _, d, c in DESCRIBED[name]["outputs"]]

    assert_same(ufunc(*inputs), expected)
    assert_same(ufunc(*(array.tolist() for array in inputs)), expected)
    assert_same(ufunc(*(array[:0] for array in inputs)), [e[:0] for e in expected])
    for layout in (np.asfortranarray, reversed_in_memory, padded, misaligned, swapped):
        outputs = tuple(layout(np.zeros_like(e)) for e in expected)
        returned = as_tuple(ufunc(*map(layout, inputs), out=outputs))
        assert all(a is b for a, b in zip(returned, outputs, strict=True))
        assert_same(outputs, expected)

    grid = as_tuple(ufunc(inputs[0], *(array[:2, None] for array in inputs[1:])))
    row = as_tuple(ufunc(inputs[0], *(array[1] for array in inputs[1:])))
    assert_same(tuple(g[1] if ufunc.nin > 1 else g for g in grid), row)
    assert_same(tuple(r[1] for r in row), [e[1] for e in expected])


@pytest.mark.parametrize("name", DESCRIBED)
def test_a_wrong_shape_names_the_argument(name, random):
    operands = DESCRIBED[name]["inputs"]
    good = [sample(random, dtype, core) for _, dtype, core in operands]
    for index, (label, _, core) in enumerate(operands):
        assert f"{label} : " in getattr(vecmath, name).__doc__
        if index or (core and core[-1] > 0):
            with pytest.raises(ValueError, match=f"{name}: '{label}'"):
                getattr(vecmath, name)(*good[:index], good[index][..., 1:], *good[index + 1 :])
