"""The streams as NumPy sees them, for bindings/python."""

import json
import keyword
import math
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .headers import COMMENT, braced
from .model import Argument, Catalogue, CatalogueError, Role, Routine

ANY_LENGTH = -1
TYPEDEF = re.compile(r"^typedef (struct|union|enum) (vm_\w+) (?=\{)", re.MULTILINE)
FIELDS = re.compile(r"(\w+) ([^;{}]+);")
Layout = tuple[str, tuple[int, ...]]
KNOWN: dict[str, Layout] = {
    "float": ("float32", ()),
    "bool": ("bool", ()),
    "size_t": ("uintp", ()),
    "vm_half": ("float16", ()),
    "vm_vec": ("float32", (4,)),
    "vm_mat": ("float32", (4, 4)),
    **{f"{sign}int{bits}_t": (f"{sign}int{bits}", ()) for sign in ("", "u") for bits in (8, 16, 32, 64)},
}
STUB_START = """\
# Generated from the catalogue by catalogue/describe_for_python.py. Do not edit.
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

class _Ufunc:
    __name__: str
    nin: int
    nout: int
    signature: str | None
    def reduce(self, array: ArrayLike, /, *args: Any, **options: Any) -> Any: ...
    def accumulate(self, array: ArrayLike, /, *args: Any, **options: Any) -> Any: ...
    def outer(self, a: ArrayLike, b: ArrayLike, /, **options: Any) -> Any: ...
    def at(self, array: NDArray[Any], indices: Any, b: ArrayLike = ..., /) -> None: ...
"""


class Layouts:
    """The dtype and shape of each C type, from its definition."""

    def __init__(self, include: Path) -> None:
        self.definitions: dict[str, tuple[str, str]] = {}
        for path in include.rglob("*.h"):
            text = re.sub(r"VM_ALIGNAS\(\w+\)", "", COMMENT.sub("", path.read_text()))
            self.definitions |= {m[2]: (m[1], braced(text, m.end())) for m in TYPEDEF.finditer(text)}

    def __getitem__(self, name: str) -> Layout:
        if name in KNOWN:
            return KNOWN[name]
        kind, body = self.definitions.get(name, ("", ""))
        if kind == "enum":
            return "int32", ()
        declarations = FIELDS.findall(body)
        if kind == "union":  # Its fields, or the whole word if they are bit-fields.
            declarations = declarations[-1:] if ":" in body else declarations[:-1]
        fields = [
            (self[of][0], (*map(int, re.findall(r"\[(\d+)\]", field)), *self[of][1]))
            for of, names in declarations
            for field in names.split(",")
        ]
        if len({dtype for dtype, _ in fields}) != 1:
            raise CatalogueError(f"{name} is not made of one type of number, so NumPy has no shape for it")
        return fields[0] if len(fields) == 1 else (fields[0][0], (sum(math.prod(shape) for _, shape in fields),))


class Operand(NamedTuple):
    name: str
    dtype: str
    core: tuple[int, ...]

    def __str__(self) -> str:
        axes = "".join(f", {'n' if length == ANY_LENGTH else length}" for length in self.core)
        return f"{self.name} : (...{axes}) {self.dtype}"


class Ufunc(NamedTuple):
    name: str
    routine: Routine
    inputs: list[Operand]
    outputs: list[Operand]
    note: str = ""

    @property
    def doc(self) -> str:
        contract = textwrap.fill(re.sub(r"\bvm_(\w+?)(?:_stream)?\(\)", r"\1()", self.routine.function.doc), 100)
        inputs, outputs = ("\n".join(map(str, side)) for side in (self.inputs, self.outputs))
        return f"{contract}\n\nParameters\n----------\n{inputs}\n\nReturns\n-------\n{outputs}\n{self.note}"

    @property
    def stub(self) -> str:
        inputs = "".join(f"{op.name}{'_' * keyword.iskeyword(op.name)}: ArrayLike, " for op in self.inputs)
        result = ", ".join(f"NDArray[np.{op.dtype}]" for op in self.outputs)
        out = "NDArray[Any] | tuple[NDArray[Any] | None, ...] | None"
        return (
            f"\nclass _{self.name}(_Ufunc):\n    def __call__(self, {inputs}/, out: {out} = None, **options: Any)"
            f" -> {f'tuple[{result}]' if len(self.outputs) > 1 else result}:\n"
            f'        r"""{self.doc}"""\n\n{self.name}: _{self.name}\n'
        )


def is_elementwise(routine: Routine) -> bool:
    """The others, whose elements may depend on each other, get their Python functions by hand."""
    return not (routine.only_stream and routine.module == "frame") and not any(
        a.role in (Role.RESULT, Role.RESULT_LIST) for a in routine.arguments
    )


def ufuncs(routine: Routine, layouts: Layouts) -> Iterator[Ufunc]:
    """One for the required outputs, and one for them all if some are optional."""

    def operand(argument: Argument) -> Operand:
        dtype, core = KNOWN["bool"] if argument.format.name == "flag" else layouts[argument.format.stored]
        return Operand(argument.name, dtype, (ANY_LENGTH, *core) if argument.role is Role.TABLE else core)

    def operands(*roles: Role) -> list[Operand]:
        return [operand(argument) for argument in routine.arguments if argument.role in roles]

    name = routine.stream.removesuffix("_stream")
    inputs = operands(Role.IN, Role.SHARED, Role.UNIFORM, Role.TABLE)
    required, optional = operands(Role.OUT), operands(Role.OPTIONAL_OUT)
    if required and optional:
        fuller = f"{name}_with_{'_and_'.join(op.name for op in optional)}"
        yield Ufunc(name, routine, inputs, required, f"\n{fuller}() also returns what is optional in C.\n")
        name = fuller
    yield Ufunc(name, routine, inputs, operands(Role.OUT, Role.OPTIONAL_OUT))


def files(catalogue: Catalogue, include: Path) -> dict[str, str]:
    layouts = Layouts(include)
    made = [ufunc for routine in catalogue.streams if is_elementwise(routine) for ufunc in ufuncs(routine, layouts)]
    described = {
        u.name: {"stream": u.routine.stream, "doc": u.doc, "inputs": u.inputs, "outputs": u.outputs} for u in made
    }
    return {"_streams.json": json.dumps(described), "_streams.pyi": STUB_START + "".join(u.stub for u in made)}
