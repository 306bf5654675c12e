import subprocess
import sys

import numpy as np
import pytest
import vecmath

MEGABYTE = 1 << 20

CHURN = """
import re, pathlib, numpy, vecmath
for _ in range({count}):
    holder = [numpy.frombuffer(vecmath.Buffer(1 << 20), numpy.uint8)]
    holder[0][::4096] = 1
    if {cyclic}:
        holder.append(holder)
print(re.search(r"VmHWM:\\s*(\\d+) kB", pathlib.Path("/proc/self/status").read_text())[1])
"""


def test_it_is_zeroed_aligned_and_writable():
    array = np.frombuffer(vecmath.Buffer(120), np.float32).reshape(10, 3)
    assert array.ctypes.data % 64 == 0 and not array.any()
    assert vecmath.vec3_normalize([[0, 2, 0]] * 10, out=array).sum() == 10
    assert bytes(vecmath.Buffer(0)) == b""


def test_it_lives_as_long_as_any_array_or_view():
    before = vecmath.live_bytes()
    buffer = vecmath.Buffer(MEGABYTE)
    memoryview(buffer)[64:67] = b"abc"
    copy = buffer.copy()
    array = np.frombuffer(buffer.view(60, 100).view(4, 3), np.uint8)[1:]
    memoryview(copy)[65] = 0
    assert bytes(copy.view(64, 3)) == b"a\0c"
    del buffer, copy
    assert array.tobytes() == b"bc" and vecmath.live_bytes() == before + MEGABYTE
    del array
    assert vecmath.live_bytes() == before


def test_tracemalloc_sees_it(peak_bytes):
    def make_two_in_turn():
        vecmath.Buffer(MEGABYTE)
        vecmath.Buffer(MEGABYTE)

    assert 0 <= peak_bytes(make_two_in_turn) - MEGABYTE < 4096


def test_bad_sizes_are_refused():
    with pytest.raises(ValueError, match="negative"):
        vecmath.Buffer(-1)
    with pytest.raises(MemoryError):
        vecmath.Buffer(sys.maxsize)
    for offset, size in ((-1, 1), (9, 0), (4, 5), (1, sys.maxsize)):
        with pytest.raises(ValueError, match="do not lie within"):
            vecmath.Buffer(8).view(offset, size)


@pytest.mark.skipif(sys.platform != "linux", reason="reads its peak memory from /proc")
@pytest.mark.parametrize(("count", "cyclic"), [(100_000, False), (2000, True)])
def test_dropped_buffers_do_not_pile_up(count, cyclic):
    kilobytes = subprocess.check_output([sys.executable, "-c", CHURN.format(count=count, cyclic=cyclic)])
    assert int(kilobytes) * 1024 < 200e6
