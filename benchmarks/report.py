#!/usr/bin/env python3
"""Runs every benchmark, and rewrites the figures and the chart of docs/performance.md."""

import argparse
import json
import platform
import re
import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import geometric_mean, median

from estimates import Case, Estimate, estimate, trace
from pages import DOCS, folded, rewrite, table, times

PATHS = ("sse2", "sse4.1", "avx2", "avx512")
BUILD_OF_PATH = {"sse2": "portable", "avx2": "avx2", "avx512": "avx512"}
SHORT, SMALL, MEDIUM, LARGE = 16, 1003, 50021, 3000017
EXACT = ("vec_sqrt", "vec_mod", "vec_round", "vec_truncate", "vec_floor", "vec_ceiling")
UNITS = {"FP45|FPSt|LSU|Load|Store|AGU": "loads and stores", "FP": "vector pipes", "Divider": "divider"}


@dataclass(frozen=True)
class Trial:
    workload: str
    count: int
    stride: int
    nanoseconds: dict[str, float]

    @property
    def label(self) -> str:
        return f"`{self.workload}` ({self.count:,} {'in vertices' if self.stride else 'packed'})"

    @property
    def path(self) -> str:
        return [path for path in PATHS if path in self.nanoseconds][-1]

    @property
    def ours(self) -> float:
        return self.nanoseconds[self.path]

    def peer(self, build: str = "") -> str:
        """The fastest whose name ends in `build`. Peers are named by library, compiler and build."""
        names = [name for name in self.nanoseconds if name.count(" ") == 2 and not name.startswith("vecmath ")]
        return min((name for name in names if name.endswith(build)), key=self.nanoseconds.__getitem__)

    def lead(self, build: str = "", path: str = "") -> float:
        return self.nanoseconds[self.peer(build)] / self.nanoseconds[path or self.path]

    def lead_at_same_width(self, path: str) -> float:
        return self.lead(BUILD_OF_PATH[path], path)


class Runner:
    """Runs the programs, or with `reuse` reads what they saved last time."""

    def __init__(self, build: Path, reuse: bool) -> None:
        self.programs = build / "benchmarks"
        self.results = self.programs / "results"
        self.reuse = reuse
        self.cpu = ""

    def output(self, program: str, *arguments: str | Path) -> str:
        return subprocess.run(
            [self.programs / program, *arguments], stdout=subprocess.PIPE, text=True, check=True
        ).stdout

    def text(self, program: str) -> str:
        saved = self.results / f"{program}.md"
        if not self.reuse:
            print(program, file=sys.stderr)
            saved.write_text(self.output(program))
        return saved.read_text()

    def trials(self, name: str, command: str, runs: int = 1) -> list[Trial]:
        """Each contender's best time in any of the runs: a neighbour's work can spoil all the rounds of one."""
        results = [self.run(f"{name}{i or ''}", command) for i in range(runs)]
        return [
            replace(same[0], nanoseconds={who: min(t.nanoseconds[who] for t in same) for who in same[0].nanoseconds})
            for same in zip(*results, strict=True)
        ]

    def run(self, name: str, command: str) -> list[Trial]:
        saved = self.results / f"{name}.json"
        if not self.reuse:
            print(command, file=sys.stderr)
            self.results.mkdir(exist_ok=True)
            program, *arguments = command.split()
            saved.with_suffix(".txt").write_text(self.output(program, "--modes", "fast", "--json", saved, *arguments))
        run = json.loads(saved.read_text())
        self.cpu = run["cpu"]
        return [Trial(**trial) for trial in run["trials"]]


class Goals:
    """The table of goals, and for each floor the cases that fall under it."""

    def __init__(self) -> None:
        self.rows: list[list[str]] = []
        self.losses = ""

    def add(self, what: str, goal: str, measured: str, met: bool) -> None:
        self.rows.append([what, goal, measured, "met" if met else "**not met**"])

    def mean(self, what: str, goal: float, ratios: Iterable[float]) -> None:
        mean = geometric_mean(ratios)
        self.add(what, f"mean {goal:g}x", f"{mean:.2f}x", mean >= goal)

    def floor(self, what: str, goal: float, ratios: dict[str, float]) -> None:
        under = sorted((ratio, name) for name, ratio in ratios.items() if ratio < goal)
        measured = f"{len(under)} of {len(ratios)} under; least {min(ratios.values()):.2f}x"
        self.add(what, f"none under {goal:g}x", measured, not under)
        if under:
            listed = "".join(f"- {ratio:.2f}x {name}\n" for ratio, name in under)
            self.losses += folded(f"{what}: {len(under)} under {goal:g}x", listed)


def each(trials: Iterable[Trial], ratio: Callable[[Trial], float]) -> dict[str, float]:
    return {trial.label: ratio(trial) for trial in trials}


def by_case(trials: Iterable[Trial]) -> dict[tuple[str, int, int], Trial]:
    return {(trial.workload, trial.count, trial.stride): trial for trial in trials}


def judge_nine(goals: Goals, nine: list[Trial]) -> str:
    packed = [t for t in nine if not t.stride]
    goals.mean("Nine workloads, native peer", 1.5, (t.lead() for t in packed))
    goals.mean(
        "Nine workloads, portable peer", 5 if nine[0].path == "avx512" else 3, (t.lead("portable") for t in packed)
    )
    points = next(t for t in nine if t.stride and t.workload == "vec3_transform_coord")
    goals.add("Points in 32-byte vertices, any peer", "over 1x", f"{points.lead():.2f}x", points.lead() > 1)
    return table(
        ["workload", "ns", "native", "fastest native peer", "portable", "fastest portable peer"],
        (
            [
                f"`{t.workload}`",
                f"{t.ours:.3f}",
                times(t.lead()),
                t.peer(),
                times(t.lead("portable")),
                t.peer("portable"),
            ]
            for t in packed
        ),
    )


def judge_cache(goals: Goals, suite: list[Trial]) -> None:
    cached = [t for t in suite if t.count > SHORT]
    goals.mean("Suite in cache, native peer", 2, (t.lead() for t in cached))
    goals.floor("Suite in cache, native peer", 0.95, each(cached, Trial.lead))
    goals.mean(
        "Suite in cache, portable peer", 5 if suite[0].path == "avx512" else 3, (t.lead("portable") for t in cached)
    )
    for path in ("avx2", "sse2"):
        if path in suite[0].nanoseconds:
            goals.mean(f"The {path} path, peers built for it", 1.5, (t.lead_at_same_width(path) for t in cached))


def loop_estimates(runner: Runner) -> dict[Case, Estimate]:
    print("vecmath-trace", file=sys.stderr)
    return estimate(trace(["qemu-x86_64", "-cpu", "max", runner.programs / "vecmath-trace"]), "x86_64", "native")


def limit_of(trial: Trial, estimates: dict[Case, Estimate]) -> tuple[float, str]:
    """The least time that the hardware allows this loop, and what sets it."""
    loop = estimates[Case(trial.workload, trial.stride, "vecmath")]
    ports = loop.bound * trial.nanoseconds["three cycles"] / 3
    unit = next((name for pattern, name in UNITS.items() if re.search(pattern, loop.unit)), loop.unit)
    # In the first cache, the ceiling's own loop is slower than a stream.
    ceiling = trial.nanoseconds["memory ceiling"]
    return (ceiling, "cache") if ports < ceiling < 1.25 * trial.ours else (ports, unit)


def judge_limits(goals: Goals, runner: Runner, suite: list[Trial]) -> str:
    if suite[0].path != "avx2":
        return "QEMU, which traces the loops, runs the avx2 path, and that is not the one timed here."
    estimates = loop_estimates(runner)
    cached = [t for t in suite if t.count > SHORT]
    shares = {t.label: limit_of(t, estimates)[0] / t.ours for t in cached}
    most = geometric_mean(max(t.lead(), t.lead() / shares[t.label]) for t in cached)
    losses = {t.label: shares[t.label] for t in cached if t.lead() < 0.95}
    goals.floor("Of those under 0.95x, the share of a hardware limit", 0.85, losses or {"none": 1})
    cases = by_case(suite)
    columns = [(count, stride) for stride in (0, 32) for count in (SMALL, MEDIUM)]

    def cell(trial: Trial) -> str:
        return f"{times(trial.lead())}: {shares[trial.label]:.0%} {limit_of(trial, estimates)[1]}"

    head = ["workload", *(f"{count:,} {'in vertices' if stride else 'packed'}" for count, stride in columns)]
    names = dict.fromkeys(t.workload for t in cached if t.lead() < 2)
    rows = ([f"`{name}`", *(cell(cases[name, count, stride]) for count, stride in columns)] for name in names)
    summary = (
        f"The median case runs at {median(shares.values()):.0%} of its limit. With every one at its limit, "
        f"the suite's mean against the native peer would be {most:.2f}x."
    )
    return f"{summary}\n\n{table(head, rows)}"


def judge_short(goals: Goals, suite: list[Trial]) -> None:
    short = [t for t in suite if t.count == SHORT]
    goals.floor("16 elements, portable peer", 1, each(short, lambda t: t.lead("portable")))
    cases = by_case(suite)
    fixed = [SHORT * (t.ours - cases[t.workload, SMALL, t.stride].ours) for t in short]
    goals.add(
        "Fixed cost of a stream call",
        "under 10 ns",
        f"median {median(fixed):.1f} ns; most {max(fixed):.0f} ns",
        max(fixed) < 10,
    )


def share_of_ceiling(trial: Trial) -> float:
    return trial.nanoseconds["memory ceiling"] / trial.ours


def judge_memory(goals: Goals, suite: list[Trial], large: list[Trial]) -> str:
    cases = by_case(suite + large)

    def is_bound(trial: Trial) -> bool:
        return cases[trial.workload, SMALL, trial.stride].ours < trial.nanoseconds["memory ceiling"]

    def cells(workload: str, stride: int) -> list[str]:
        small, medium, big = (cases[workload, count, stride] for count in (SMALL, MEDIUM, LARGE))
        ceiling = f"{share_of_ceiling(big):.0%}" if is_bound(big) else ""
        leads = [cases[workload, SHORT, stride].lead(), small.lead(), medium.lead(), big.lead()]
        return [
            f"`{workload}`",
            f"{small.ours:.3f}",
            small.peer(),
            *map(times, leads),
            ceiling,
            times(small.lead("portable")),
        ]

    goals.floor(
        "From main memory, a loop that only moves the bytes", 0.85, each(filter(is_bound, large), share_of_ceiling)
    )
    head = ["workload", "ns", "fastest peer", "16", "1,003", "50,021", "3 million", "of ceiling", "portable"]
    return "\n".join(
        f"### {title}\n\n" + table(head, (cells(t.workload, stride) for t in large if t.stride == stride))
        for title, stride in (("Packed", 0), ("In 32-byte vertices", 32))
    )


def judge_elementary(goals: Goals, functions: list[Trial]) -> str:
    paths = [path for path in BUILD_OF_PATH if path in functions[0].nanoseconds]
    rounded = [t for t in functions if t.workload not in EXACT]
    goals.mean("Elementary functions, SLEEF or libmvec", 1.3, (t.lead_at_same_width(paths[-1]) for t in rounded))
    goals.floor("Elementary functions, SLEEF or libmvec", 1, each(functions, lambda t: t.lead_at_same_width(paths[-1])))
    rows = [
        [
            f"`{t.workload}`",
            f"{t.ours:.3f}",
            t.peer(BUILD_OF_PATH[paths[-1]]).split()[0],
            *(times(t.lead_at_same_width(p)) for p in paths),
        ]
        for t in functions
    ]
    means = [times(geometric_mean(t.lead_at_same_width(path) for t in rounded)) for path in paths]
    return table(["function", "ns", "faster peer", *paths], [*rows, ["mean, without the exact ones", "", "", *means]])


def judge_calls(goals: Goals, calls: list[Trial]) -> str:
    *inline, through_table = calls
    builds = [name.removeprefix("vecmath ") for name in inline[0].nanoseconds if name.startswith("vecmath ")]
    leads = {f"`{t.workload}` ({build})": t.lead(build, f"vecmath {build}") for t in inline for build in builds}
    goals.mean("Inline calls, peer at the same flags", 1.1, leads.values())
    goals.floor("Inline calls, peer at the same flags", 0.9, leads)
    extra = {name: time - through_table.nanoseconds["direct"] for name, time in through_table.nanoseconds.items()}
    kept, asked = extra["kept table"], extra["vm_active_table()"]
    goals.add(
        "A table call, beyond a direct call",
        "under 2 ns",
        f"{kept:.1f} ns; {asked:.1f} ns with `vm_active_table()`",
        max(kept, asked) < 2,
    )
    return table(
        ["calls", *builds], ([f"`{t.workload}`", *(times(t.lead(b, f"vecmath {b}")) for b in builds)] for t in inline)
    )


def judge_all_streams(goals: Goals, runner: Runner, path: str) -> None:
    modes = runner.trials(
        "modes", f"vecmath-bench --filter * --sizes {SMALL} --paths {path} --modes fast,reproducible --rounds 10"
    )
    goals.mean(
        f"Reproducible mode, fast mode ({len(modes)} streams)",
        0.7,
        (t.ours / t.nanoseconds[f"{path} reproducible"] for t in modes),
    )
    runner.trials("audit", "vecmath-audit --rounds 6")
    *lines, total = (runner.results / "audit.txt").read_text().splitlines()
    losses = [line for line in lines if "slower than" in line]
    what = "Every stream, its inline loop and narrower paths"
    goals.add(what, "none over 5% slower", total.rstrip("."), not losses)
    if losses:
        goals.losses += folded(f"{what}: {len(losses)} over 5% slower", "```text\n" + "\n".join(losses) + "\n```\n")


def describe_machine(runner: Runner, path: str) -> str:
    listed = [line.split(": ") for line in (runner.programs / "peers/flags.txt").read_text().splitlines()]
    library, gcc, clang, *builds = listed
    rows = [
        ["CPU", f"{runner.cpu}, one core"],
        ["vecmath", f"the {path} path, in fast mode, built by {library[1]}"],
        ["peers' compilers", f"GCC {gcc[1]} and clang {clang[1]}, with {' '.join(platform.libc_ver())}"],
    ]
    return table(["", ""], rows + [[f"{build} peers", f"`{flags}`"] for build, flags in builds])


def draw_chart(runner: Runner, suite: list[Trial], chart: Path) -> None:
    packed = sorted((t for t in suite if t.count == SMALL and not t.stride), key=Trial.lead, reverse=True)
    trials = [
        {
            "workload": t.workload,
            "count": t.count,
            "stride": t.stride,
            "nanoseconds": {
                "the fastest peer built for this CPU": t.nanoseconds[t.peer()],
                "fastest portable peer": t.nanoseconds[t.peer("portable")],
                f"vecmath, one portable binary ({t.path} path)": t.ours,
            },
        }
        for t in packed
    ]
    summary = runner.results / "chart.json"
    summary.write_text(json.dumps({"format": 1, "cpu": runner.cpu, "trials": trials}))
    runner.output("vecmath-bench", "--show", summary, "--svg", chart)


def measure(runner: Runner, chart: Path) -> dict[str, str]:
    goals = Goals()
    nine = ",".join(runner.output("vecmath-bench", "--list").split())
    sections = {"nine": judge_nine(goals, runner.trials("nine", f"vecmath-peers --filter {nine} --sizes 4099", runs=3))}
    suite = runner.trials("suite", f"vecmath-peers --sizes {SHORT},{SMALL},{MEDIUM} --rounds 8", runs=3)
    path = suite[0].path
    judge_cache(goals, suite)
    sections["limits"] = judge_limits(goals, runner, suite)
    large = runner.trials("large", f"vecmath-peers --sizes {LARGE} --paths {path} --rounds 2", runs=2)
    sections["suite"] = judge_memory(goals, suite, large)
    judge_short(goals, suite)
    functions = runner.trials("elementary", "vecmath-peers --filter elementary --strides packed", runs=3)
    sections["elementary"] = judge_elementary(goals, functions)
    sections["calls"] = judge_calls(goals, runner.trials("calls", "vecmath-calls", runs=3))
    judge_all_streams(goals, runner, path)
    draw_chart(runner, suite, chart)
    return sections | {
        "kernel": runner.text("vecmath-kernel-bench"),
        "machine": describe_machine(runner, path),
        "goals": table(["against", "goal", "measured", ""], goals.rows),
        "losses": goals.losses or "None.\n",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build directory with VECMATH_BUILD_PEERS=ON")
    parser.add_argument("--reuse", action="store_true", help="take the times that the last run saved there")
    arguments = parser.parse_args()
    runner = Runner(arguments.build.resolve(), arguments.reuse)
    for program in ("vecmath-bench", "vecmath-peers", "vecmath-calls", "vecmath-audit", "vecmath-kernel-bench"):
        if not (runner.programs / program).exists():
            parser.error(f"{runner.programs / program} is missing: build with -DVECMATH_BUILD_PEERS=ON")
    try:
        sections = measure(runner, DOCS / "performance.svg")
        print(sections["goals"])
        rewrite(DOCS / "performance.md", sections)
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
