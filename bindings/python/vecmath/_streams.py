"""A ufunc for each stream that works element by element. The build writes _streams.json and this module's stub."""

import contextlib
import json
from pathlib import Path
from typing import Any

import numpy as np

from . import _core
from ._signature import Operand, Signature


def _ufunc(name: str, described: dict[str, Any]) -> np.ufunc:
    inputs, outputs = (
        tuple(Operand(label, dtype, tuple(core)) for label, dtype, core in described[side])
        for side in ("inputs", "outputs")
    )
    signature = Signature(name, inputs, outputs)
    ufunc = _core.make_ufunc(
        name, described["doc"], described["stream"], signature.axes, inputs + outputs, len(inputs), signature
    )
    with contextlib.suppress(AttributeError):  # It is read-only before NumPy 2.2.
        ufunc.__module__ = "vecmath"
    return ufunc


_described = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
globals().update({name: _ufunc(name, described) for name, described in _described.items()})
__all__ = list(_described)
