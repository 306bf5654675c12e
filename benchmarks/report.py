#!/usr/bin/env python3
"""Runs every benchmark, and rewrites the figures and the chart of docs/performance.md."""

import argparse
import json
import platform
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import geometric_mean, median

from limits import Limits
from pages import DOCS, folded, rewrite, table, times
from trials import BUILD_OF_PATH, LARGE, MEDIUM, SHORT, SMALL, Goals, Runner, Trial, by_case, each

EXACT = ("vec_sqrt", "vec_mod", "vec_round", "vec_truncate", "vec_floor", "vec_ceiling")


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


def judge_cache(goals: Goals, suite: list[Trial], limits: Limits | None) -> None:
    cached = [t for t in suite if t.count > SHORT]
    goals.mean("Suite in cache, native peer", 2, (t.lead() for t in cached))
    goals.floor(
        "Suite in cache, native peer", 0.95, each(cached, Trial.lead), each(cached, limits.of_stream) if limits else {}
    )
    goals.mean(
        "Suite in cache, portable peer", 5 if suite[0].path == "avx512" else 3, (t.lead("portable") for t in cached)
    )
    for path in ("avx2", "sse2"):
        if path in suite[0].nanoseconds:
            goals.mean(f"The {path} path, peers built for it", 1.5, (t.lead_at_same_width(path) for t in cached))


def judge_limits(goals: Goals, suite: list[Trial], limits: Limits) -> str:
    cached = [t for t in suite if t.count > SHORT]
    losses = {t.label: limits.of_stream(t).share for t in cached if t.lead() < 0.95}
    goals.floor("Of those under 0.95x, the share of a hardware limit", 0.85, losses or {"none": 1})

    def summary(what: str, path: str, lead: Callable[[Trial], float]) -> list[str]:
        shares = [limits.of_stream(t, path).share for t in cached]
        most = geometric_mean(lead(t) / min(share, 1) for t, share in zip(cached, shares, strict=True))
        return [what, times(geometric_mean(map(lead, cached))), f"{median(shares):.0%}", times(most)]

    summaries = [
        summary("native peer", "avx2", Trial.lead),
        summary("portable peer", "avx2", lambda t: t.lead("portable")),
        summary("the sse2 path, peers built for it", "sse2", lambda t: t.lead_at_same_width("sse2")),
    ]
    cases = by_case(suite)
    columns = [(count, stride) for stride in (0, 32) for count in (SMALL, MEDIUM)]

    def row(workload: str) -> list[str]:
        trials = (cases[workload, count, stride] for count, stride in columns)
        return [f"`{workload}`", *(f"{times(t.lead())}: {limits.of_stream(t)}" for t in trials)]

    head = ["workload", *(f"{count:,} {'in vertices' if stride else 'packed'}" for count, stride in columns)]
    return (
        table(["suite in cache", "mean", "median share of a limit", "mean with every loop at its limit"], summaries)
        + "\n"
        + table(head, map(row, dict.fromkeys(t.workload for t in cached if t.lead() < 2)))
    )


def judge_short(goals: Goals, suite: list[Trial], limits: Limits | None) -> None:
    short = [t for t in suite if t.count == SHORT]
    leads = each(short, lambda t: t.lead("portable"))
    notes = each(short, limits.of_stream) if limits else {}
    goals.floor("16 elements, portable peer", 1, leads, notes)
    cases = by_case(suite)
    fixed = each(short, lambda t: SHORT * (t.ours - cases[t.workload, SMALL, t.stride].ours))
    over = sorted((name for name in fixed if fixed[name] >= 10), key=fixed.__getitem__, reverse=True)
    what = "Fixed cost of a stream call"
    measured = (
        f"{len(over)} of {len(fixed)} over; median {median(fixed.values()):.1f} ns; most {max(fixed.values()):.0f} ns"
    )
    goals.add(what, "under 10 ns", measured, not over)
    goals.list_losses(what, "over 10 ns", {name: f"{fixed[name]:.0f} ns" for name in over}, notes)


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


def judge_calls(goals: Goals, calls: list[Trial], limits: Limits | None) -> str:
    *inline, through_table = calls
    builds = [name.removeprefix("vecmath ") for name in inline[0].nanoseconds if name.startswith("vecmath ")]
    cases = {f"`{t.workload}` ({build})": (t, build) for t in inline for build in builds}
    leads = {name: t.lead(build, f"vecmath {build}") for name, (t, build) in cases.items()}
    notes = {name: limits.of_inline(t, f"vecmath {build}") for name, (t, build) in cases.items() if limits}
    goals.mean("Inline calls, peer at the same flags", 1.1, leads.values())
    goals.floor("Inline calls, peer at the same flags", 0.9, leads, notes)
    extra = {name: time - through_table.nanoseconds["direct"] for name, time in through_table.nanoseconds.items()}
    kept, asked = extra["kept table"], extra["vm_active_table()"]
    goals.add(
        "A table call, beyond a direct call",
        "under 2 ns",
        f"{round(kept, 1) or 0:.1f} ns; {asked:.1f} ns with `vm_active_table()`",
        max(kept, asked) < 2,
    )
    return table(
        ["calls", *builds], ([f"`{t.workload}`", *(times(t.lead(b, f"vecmath {b}")) for b in builds)] for t in inline)
    )


def judge_all_streams(goals: Goals, runner: Runner, path: str) -> None:
    modes = runner.trials(
        "modes", f"vecmath-bench --filter * --sizes {SMALL} --paths {path} --modes fast,reproducible --rounds 4"
    )
    goals.mean(
        f"Reproducible mode, fast mode ({len(modes)} streams)",
        0.7,
        (t.ours / t.nanoseconds[f"{path} reproducible"] for t in modes),
    )
    runner.trials("audit", "vecmath-audit --rounds 4")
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
    sections = {
        "nine": judge_nine(
            goals, runner.trials("nine", f"vecmath-peers --filter {nine} --sizes 4099 --rounds 4", runs=3)
        )
    }
    suite = runner.trials("suite", f"vecmath-peers --sizes {SHORT},{SMALL},{MEDIUM} --rounds 3", runs=6)
    path = suite[0].path
    limits = Limits(runner, suite) if path == "avx2" else None
    judge_cache(goals, suite, limits)
    sections["limits"] = judge_limits(goals, suite, limits) if limits else f"QEMU cannot trace the {path} path."
    large = runner.trials("large", f"vecmath-peers --sizes {LARGE} --paths {path} --rounds 2", runs=3)
    sections["suite"] = judge_memory(goals, suite, large)
    judge_short(goals, suite, limits)
    functions = runner.trials("elementary", "vecmath-peers --filter elementary --strides packed --rounds 4", runs=3)
    sections["elementary"] = judge_elementary(goals, functions)
    sections["calls"] = judge_calls(goals, runner.trials("calls", "vecmath-calls --rounds 4", runs=3), limits)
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
