"""Running the benchmarks, and keeping the score."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import geometric_mean
from typing import TypeVar

from pages import folded

PATHS = ("sse2", "sse4.1", "avx2", "avx512")
BUILD_OF_PATH = {"sse2": "portable", "avx2": "avx2", "avx512": "avx512"}
SHORT, SMALL, MEDIUM, LARGE = 16, 1003, 50021, 3000017
T = TypeVar("T")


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

    def floor(
        self, what: str, goal: float, ratios: dict[str, float], notes: Mapping[str, object] | None = None
    ) -> None:
        under = sorted((ratio, name) for name, ratio in ratios.items() if ratio < goal)
        measured = f"{len(under)} of {len(ratios)} under; least {min(ratios.values()):.2f}x"
        self.add(what, f"none under {goal:g}x", measured, not under)
        self.list_losses(what, f"under {goal:g}x", {name: f"{ratio:.2f}x" for ratio, name in under}, notes)

    def list_losses(self, what: str, how: str, figures: dict[str, str], notes: Mapping[str, object] | None) -> None:
        lines = [f"- {figure} {name}{f': {notes[name]}' if notes else ''}\n" for name, figure in figures.items()]
        if lines:
            self.losses += folded(f"{what}: {len(lines)} {how}", "".join(lines))


def each(trials: Iterable[Trial], figure: Callable[[Trial], T]) -> dict[str, T]:
    return {trial.label: figure(trial) for trial in trials}


def by_case(trials: Iterable[Trial]) -> dict[tuple[str, int, int], Trial]:
    return {(trial.workload, trial.count, trial.stride): trial for trial in trials}
