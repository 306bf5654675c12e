import tracemalloc

import numpy as np
import pytest
import vecmath


@pytest.fixture
def random():
    return np.random.default_rng(7)


@pytest.fixture(autouse=True)
def restore_path_and_mode():
    isa, mode = vecmath.active_isa(), vecmath.active_mode()
    yield
    vecmath.configure(isa=isa, mode=mode)


@pytest.fixture
def peak_bytes():
    """Measures the most that a call has allocated at once. NumPy reports its arrays to tracemalloc."""

    def measure(call):
        tracemalloc.start()
        try:
            call()
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    return measure
