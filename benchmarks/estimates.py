"""Cycle estimates for the suite's loops: QEMU logs the instructions that run, and llvm-mca schedules them.

They take every branch to be predicted and every load to hit the first cache.
"""

import json
import operator
import re
import subprocess
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, takewhile
from pathlib import Path
from typing import NamedTuple

ITERATIONS = 4
LISTED = re.compile(r"0x([0-9a-f]+): ((?: [0-9a-f]{2}| [0-9a-f]{8})+)(?:  |$)")
CALL = re.compile(r"^\t(?:callq|retq?|bl|blr)\b.*", re.MULTILINE)  # llvm-mca would charge 100 cycles


class Case(NamedTuple):
    workload: str
    stride: int
    contender: str


@dataclass(frozen=True)
class Loop:
    code: bytes
    elements: int


@dataclass(frozen=True)
class Estimate:
    """Cycles an element: as simulated, and the least that the busiest unit allows."""

    cycles: float
    bound: float
    unit: str


def calls_in(log: Iterable[str]) -> Iterator[tuple[list[str], list[bytearray]]]:
    """Each call's mark and blocks of code. QEMU lists a block when it first meets it, and names it whenever it runs."""
    blocks: dict[int, bytearray] = {}
    listing = bytearray()
    mark: list[str] = []
    executed: list[bytearray] | None = None
    for line in log:
        if line.startswith("Trace"):
            if executed is not None:
                executed.append(blocks[int(line.split("/")[1], 16)])
        elif line.startswith("IN:"):
            listing = bytearray()
        elif found := LISTED.match(line):
            if not listing:
                blocks[int(found[1], 16)] = listing
            for word in found[2].split():
                listing += bytes.fromhex(word)[::-1]
        elif line.startswith("begin,"):
            mark, executed = line.rstrip().split(",")[1:], []
        elif line == "end\n" and executed is not None:
            yield mark, executed
            executed = None


def added_code(short: list[bytearray], long: list[bytearray]) -> bytes:
    """The turns that a longer call's loop adds: where the two part, from the end at which they agree longer."""
    start = len(list(takewhile(bool, map(operator.is_, short, long))))
    end = len(list(takewhile(bool, map(operator.is_, reversed(short), reversed(long)))))
    size = sum(map(len, long)) - sum(map(len, short))
    rest = long[start:] if start > end else long[len(short) - end :]
    return b"".join(rest[: bisect_left(list(accumulate(map(len, rest))), size) + 1])


def trace(command: Sequence[str | Path]) -> dict[Case, Loop]:
    """Runs vecmath-trace under the QEMU that the command starts with."""
    qemu, *program = command
    loops = {}
    with subprocess.Popen([qemu, "-d", "in_asm,exec,nochain", *program], stderr=subprocess.PIPE, text=True) as process:
        calls = calls_in(process.stderr or [])
        for ((_, _, fewer, _), short), ((workload, stride, more, who), long) in zip(calls, calls, strict=True):
            loops[Case(workload, int(stride), who)] = Loop(added_code(short, long), int(more) - int(fewer))
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return loops


def run(command: Sequence[str], text: str) -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def assembly(loop: Loop, architecture: str) -> str:
    text = run(["llvm-mc-22", "--disassemble", f"-triple={architecture}"], " ".join(map(hex, loop.code)))
    return CALL.sub("\tnop", text)


def estimate(loops: dict[Case, Loop], architecture: str, cpu: str) -> dict[Case, Estimate]:
    source = "".join(f"# LLVM-MCA-BEGIN\n{assembly(loop, architecture)}# LLVM-MCA-END\n" for loop in loops.values())
    options = [f"-mtriple={architecture}", f"-mcpu={cpu}", f"-iterations={ITERATIONS}", "-instruction-info=0", "-json"]
    report = json.loads(run(["llvm-mca-22", *options], source))
    estimates = {}
    for (case, loop), region in zip(loops.items(), report["CodeRegions"], strict=True):
        summary = region["SummaryView"]
        busy = Counter({"dispatch": summary["TotaluOps"] / summary["DispatchWidth"] / ITERATIONS})
        for use in region["ResourcePressureView"]["ResourcePressureInfo"]:
            if use["InstructionIndex"] == len(region["Instructions"]):
                busy[report["TargetInfo"]["Resources"][use["ResourceIndex"]].split(".")[0]] = use["ResourceUsage"]
        [(unit, cycles)] = busy.most_common(1)
        estimates[case] = Estimate(summary["TotalCycles"] / ITERATIONS / loop.elements, cycles / loop.elements, unit)
    return estimates
