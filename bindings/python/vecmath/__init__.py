"""Vector, matrix, quaternion and collision maths over NumPy arrays.

Each of the C library's streams is here without its `vm_` and `_stream`, most as ufuncs whose last axes hold one vector
or matrix. Arithmetic is float32. Vectors are rows, `mat_multiply(a, b)` applies `a` first, and quaternions are
(x, y, z, w).
"""

from . import _core
from ._core import REPRODUCIBLE_VERSION as REPRODUCIBLE_VERSION
from ._core import Buffer as Buffer
from ._core import live_bytes as live_bytes
from ._frame import *  # noqa: F403
from ._runtime import active_isa as active_isa
from ._runtime import active_mode as active_mode
from ._runtime import available_isas as available_isas
from ._runtime import configure as configure
from ._streams import *  # noqa: F403

__version__ = _core.VERSION
