"""Checks the arguments of a stream that is not a ufunc, and calls it. The extension trusts what passes here."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._signature import ANY_LENGTH, Operand

Array = NDArray[Any]
# In the order of vm_scalar_type.
SCALAR_TYPES = ("uint8", "uint16", "uint32", "float32")


def _is_streamable(array: Array) -> bool:
    return array.size == 0 or (array.flags.aligned and array.strides[0] >= 0 and array[:1].flags.c_contiguous)


def scalar_type(array: Array) -> Array:
    return np.array(SCALAR_TYPES.index(array.dtype.name), np.intc)


class Call:
    """The first array given to `rows` sets the count, which the others must match."""

    def __init__(self, function: str) -> None:
        self.function = function
        self.count = ANY_LENGTH
        self._copies: list[tuple[Array, Array]] = []

    def one(self, name: str, value: object, *core: int, dtype: str = "float32") -> Array:
        """A packed array of exactly this shape."""
        return np.require(self._checked(Operand(name, dtype, core), value), requirements=("C", "A"))

    def table(self, name: str, value: object, *core: int, length: int = ANY_LENGTH, dtype: str = "float32") -> Array:
        """Elements at any stride that a stream can take."""
        array = self._checked(Operand(name, dtype, (length, *core)), value)
        return array if _is_streamable(array) else array.copy()

    def rows(self, name: str, value: object, *core: int, dtypes: tuple[str, ...] = ("float32",)) -> Array:
        """An input. An array that has one of `dtypes` keeps it, and anything else becomes the first."""
        kept = isinstance(value, np.ndarray) and value.dtype.name in dtypes
        dtype = np.asarray(value).dtype.name if kept else dtypes[0]
        array = self.table(name, value, *core, length=self.count, dtype=dtype)
        self.count = len(array)
        return array

    def output(self, name: str, out: object, *core: int) -> Array:
        """`out`, or a new array if it is None."""
        shape = (self.count, *core)
        if out is None:
            return np.empty(shape, np.float32)
        if not isinstance(out, np.ndarray) or out.dtype.kind != "f":
            raise TypeError(f"{self.function}: '{name}' must be an array of floats")
        Operand(name, "float32", shape).leading(self.function, out.shape, allowed=False)
        if not out.flags.writeable:
            raise ValueError(f"{self.function}: '{name}' is read-only")
        return out

    def written(self, out: Array | None) -> Array | None:
        """What the stream should write so that `out` holds the results after `run`."""
        if out is None or (out.dtype == np.float32 and _is_streamable(out)):
            return out
        self._copies.append((out, np.empty(out.shape, np.float32)))
        return self._copies[-1][1]

    def run(self, *arrays: Array | None, indices: str = "") -> None:
        """Takes the stream's arguments in C's order. `indices` names the one that may hold a bad index."""
        try:
            _core.run(f"{self.function}_stream", self.count, arrays)
        except IndexError as error:
            raise IndexError(f"{self.function}: '{indices}': {error}") from None
        except ValueError as error:
            raise ValueError(f"{self.function}: {error}") from None
        for out, results in self._copies:
            out[...] = results

    def _checked(self, operand: Operand, value: object) -> Array:
        array = operand.cast(self.function, value)
        operand.leading(self.function, array.shape, allowed=False)
        return array
