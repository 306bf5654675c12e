"""What a function's arguments must look like, and errors that name the one that does not."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

ANY_LENGTH = -1


class Operand(NamedTuple):
    name: str
    dtype: str
    core: tuple[int, ...]  # the last axes

    def array(self, function: str, value: object) -> NDArray[Any]:
        """`value` as an array whose type can become this one's, and which is not cast yet."""
        try:
            array = np.asarray(value)
        except ValueError as error:
            raise ValueError(f"{function}: '{self.name}' is not an array: {error}") from None
        both_integers = array.dtype.kind in "iu" and np.dtype(self.dtype).kind in "iu"
        if not (both_integers or np.can_cast(array.dtype, self.dtype, "same_kind") or array.size == 0):
            raise TypeError(f"{function}: '{self.name}' must be convertible to {self.dtype}, but is {array.dtype}")
        return array

    def cast(self, function: str, value: object) -> NDArray[Any]:
        """`value` as an array of this type. Integers never wrap around."""
        array = self.array(function, value)
        if array.size and array.dtype != self.dtype and np.dtype(self.dtype).kind in "iu":
            limits = np.iinfo(self.dtype)
            if int(array.min()) < limits.min or int(array.max()) > limits.max:
                raise OverflowError(f"{function}: '{self.name}' holds a number that does not fit {self.dtype}")
        return array.astype(self.dtype, copy=False)

    def leading(self, function: str, shape: tuple[int, ...], *, allowed: bool = True) -> tuple[int, ...]:
        """The axes of `shape` that come before the core."""
        split = len(shape) - len(self.core)
        fits = split >= 0 and all(w in (n, ANY_LENGTH) for w, n in zip(self.core, shape[split:], strict=True))
        if not fits or (split and not allowed):
            wanted = ", ".join(["..."] * allowed + ["n" if n == ANY_LENGTH else str(n) for n in self.core])
            raise ValueError(f"{function}: '{self.name}' must have shape ({wanted}), not {shape}")
        return shape[:split]


@dataclass(frozen=True)
class Signature:
    """Of a ufunc. The extension calls its methods."""

    function: str
    inputs: tuple[Operand, ...]
    outputs: tuple[Operand, ...]

    @property
    def axes(self) -> str | None:
        """In the notation of generalised ufuncs, or None for an ordinary one."""

        def side(operands: tuple[Operand, ...]) -> str:
            cores = (",".join(f"n_{op.name}" if n == ANY_LENGTH else str(n) for n in op.core) for op in operands)
            return ",".join(f"({core})" for core in cores)

        return f"{side(self.inputs)}->{side(self.outputs)}" if any(o.core for o in self.inputs + self.outputs) else None

    def integers(self, index: int, value: object) -> NDArray[Any]:
        return self.inputs[index].cast(self.function, value)

    def check(self, *values: object, out: object = None, **options: object) -> None:
        """Follows a failed call, and raises if it can tell which argument was at fault."""
        if options.keys() & {"axis", "axes", "keepdims"}:
            return
        common: tuple[int, ...] = ()
        for operand, value in zip(self.inputs, values, strict=False):
            if hasattr(value, "__array_ufunc__") and not isinstance(value, np.ndarray):
                return
            common = self._broadcast(operand, operand.array(self.function, value).shape, common)
        outputs = values[len(self.inputs) :] or (out if isinstance(out, tuple) else (out,))
        for operand, value in zip(self.outputs, outputs, strict=False):
            if isinstance(value, np.ndarray):
                needed = self._broadcast(operand, value.shape, common) + operand.core
                if value.shape != needed:
                    raise ValueError(f"{self.function}: '{operand.name}' must have shape {needed}, not {value.shape}")

    def _broadcast(self, operand: Operand, shape: tuple[int, ...], common: tuple[int, ...]) -> tuple[int, ...]:
        leading = operand.leading(self.function, shape)
        try:
            return np.broadcast_shapes(common, leading)
        except ValueError:
            raise ValueError(
                f"{self.function}: '{operand.name}' has {leading} elements (shape {shape}), "
                f"which do not broadcast with the {common} of the arguments before it"
            ) from None
