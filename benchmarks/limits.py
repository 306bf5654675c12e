"""How near the timed loops come to what the hardware allows their instructions."""

import re
import sys
from dataclasses import dataclass
from statistics import median

from estimates import Case, Estimate, estimate, trace
from trials import MEDIUM, SHORT, Runner, Trial

UNITS = {"FP45|FPSt|LSU|Load|Store|AGU": "loads and stores", "FP": "vector pipes", "Divider": "divider"}


@dataclass(frozen=True)
class Limit:
    """The least time that the hardware allows, as a share of the time taken, and what sets it."""

    share: float
    unit: str

    def __str__(self) -> str:
        return f"{self.share:.0%} {self.unit}"


class Limits:
    """QEMU, which traces the loops, runs no path wider than avx2."""

    def __init__(self, runner: Runner, suite: list[Trial]) -> None:
        def traced(path: str, *arguments: str) -> dict[Case, Estimate]:
            print("vecmath-trace", path, *arguments, file=sys.stderr)
            qemu = ["qemu-x86_64", "-cpu", "max", "-E", f"VECMATH_ISA={path}"]
            return estimate(trace([*qemu, runner.programs / "vecmath-trace", *arguments]), "x86_64", "native")

        self.cycle = median(t.nanoseconds["three cycles"] for t in suite if t.count == MEDIUM) / 3
        self.loops = {path: traced(path) for path in ("avx2", "sse2")}
        self.short_calls = traced("avx2", "--sizes", str(SHORT))
        self.inline_calls = traced("avx2", "--inline")

    def of_ports(self, loop: Estimate, time: float) -> Limit:
        unit = next((name for pattern, name in UNITS.items() if re.search(pattern, loop.unit)), loop.unit)
        return Limit(loop.bound * self.cycle / time, unit)

    def of_stream(self, trial: Trial, path: str = "avx2") -> Limit:
        case, time = Case(trial.workload, trial.stride, "vecmath"), trial.nanoseconds[path]
        if trial.count == SHORT:
            return self.of_ports(self.short_calls[case], time)
        ports = self.of_ports(self.loops[path][case], time)
        cache = trial.nanoseconds["memory ceiling"] / time
        # In the first cache, the ceiling's own loop is slower than a stream.
        return Limit(cache, "cache") if ports.share < cache < 1.25 else ports

    def of_inline(self, trial: Trial, contender: str) -> Limit:
        loop, time = self.inline_calls[Case(trial.workload, 0, contender)], trial.nanoseconds[contender]
        if trial.workload.endswith(" chained"):
            return Limit(loop.cycles * self.cycle / time, "latency")
        return self.of_ports(loop, time)
