#!/usr/bin/env python3
"""Estimates the suite's cycles on Arm cores, for vecmath and its peers, and rewrites the figures of docs/neon.md."""

import argparse
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean

from estimates import Case, Estimate, estimate, trace
from pages import DOCS, rewrite, table, times

CORES = ("neoverse-n1", "neoverse-v2")
LAYOUTS = {0: "packed", 32: "in vertices"}
QEMU = ("qemu-aarch64", "-cpu", "cortex-a72")


def fastest_peer(estimates: dict[Case, Estimate], workload: str, stride: int) -> Case:
    peers = (case for case in estimates if case[:2] == (workload, stride) and case.contender != "vecmath")
    return min(peers, key=lambda case: estimates[case].cycles)


def compare(estimates: dict[Case, Estimate]) -> str:
    rows = []
    leads: dict[int, list[float]] = {stride: [] for stride in LAYOUTS}
    for workload in dict.fromkeys(case.workload for case in estimates):
        row = [f"`{workload}`"]
        for stride in LAYOUTS:
            ours = estimates[Case(workload, stride, "vecmath")].cycles
            peer = fastest_peer(estimates, workload, stride)
            leads[stride].append(estimates[peer].cycles / ours)
            row += [f"{ours:.1f}", times(leads[stride][-1]), peer.contender.removesuffix(" portable")]
        rows.append(row)
    means = [cell for stride in LAYOUTS for cell in ("", times(geometric_mean(leads[stride])), "")]
    head = [cell for layout in LAYOUTS.values() for cell in (f"cycles, {layout}", "lead", "fastest peer")]
    return table(["workload", *head], [["mean", *means], *rows])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build directory of the preset arm64-peers")
    programs = parser.parse_args().build / "benchmarks"
    try:
        check = [*QEMU, programs / "vecmath-peers", "--sizes", "256", "--rounds", "1"]
        subprocess.run(check, stdout=subprocess.DEVNULL, check=True)  # An emulator's times mean nothing.
        loops = trace([*QEMU, programs / "vecmath-trace", "--peers"])
        tables = [f"## {core}\n\n{compare(estimate(loops, 'aarch64', core))}" for core in CORES]
        rewrite(DOCS / "neon.md", {"cores": "\n".join(tables)})
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
