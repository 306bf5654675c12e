"""Run clang-tidy once on each written source, and once on each layer of the headers. Arguments: a build, and flags
for the sources that it does not compile."""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
AVX2 = "-mavx2 -mfma -mf16c"
AVX512 = f"{AVX2} -mavx512f -mavx512vl -mavx512bw -mavx512dq"
KERNEL = "-DVM_STRICT_FP -DVM_PATH=tidy"

# The routines are the same on every path, so only the layers beneath them are checked again.
HEADERS = [
    ("vecmath.h", ""),
    ("kernel.h", f"{KERNEL} {AVX2} -DVM_PATH_ISA=VM_ISA_AVX2"),
    ("formats.h", f"{KERNEL} {AVX512} -DVM_SHAPE=VM_SHAPE_SIDE_BY_SIDE"),
    ("formats.h", f"{KERNEL} -DVM_NO_INTRINSICS"),
    ("formats.h", f"{KERNEL} --target=aarch64-linux-gnu"),
]
MUST_NOT_COMPILE = ["tests/kernels/cannot_run_wide.c"]
# Following calls into the inline routines from every test would take most of the run, and find nothing new.
SHALLOW = shlex.split("-Xclang -analyzer-config -Xclang mode=shallow")


def jobs_outside(known: set[str], extra: list[str]) -> dict[str, list[str]]:
    """Sources that are compiled by hand, or by projects of their own."""
    folders = ["include", "include/vecmath-directxmath", "catalogue/registry", "benchmarks", "examples/custom_kernel"]
    common = [f"-I{folder}" for folder in [*folders, "tests/support", "src/buffer"]] + ["-D_GNU_SOURCE", "-fopenmp"]
    listed = subprocess.run(["git", "ls-files", "*.c", "*.cpp"], cwd=ROOT, capture_output=True, text=True, check=True)
    found = {}
    for file in (ROOT / name for name in listed.stdout.split() if name not in MUST_NOT_COMPILE):
        if "generated" not in file.parts and str(file) not in known:
            flags = f"-std=c++23 {AVX2} -DCOMPILER=clang" if file.suffix == ".cpp" else "-std=c23"
            flags += f" {KERNEL}" if "<vecmath/kernel.h>" in file.read_text() else ""
            found[str(file)] = [str(file), "--", *flags.split(), *common, *extra, *SHALLOW]
    return found


def jobs(build: Path) -> dict[str, list[str]]:
    """The file and flags of each run, by a name for it."""
    found = {
        f"{header} {flags}": [f"include/vecmath/{header}", "--", "-xc", "-std=c11", "-Iinclude", *flags.split()]
        for header, flags in HEADERS
    }
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"]).resolve()
        if "generated" in file.parts or file.is_relative_to(build) or not file.is_relative_to(ROOT):
            continue
        words = shlex.split(entry["command"])
        flags = []
        for previous, word in pairwise(words):
            if word.startswith(("-D", "-I", "-isystem", "-std", "-m")) or previous == "-isystem":
                flags.append(word)
        depth = [] if file.relative_to(ROOT).parts[0] in ("dispatch", "src") else SHALLOW
        found.setdefault(str(file), [str(file), "--", *flags, *depth])
    return found


def tidy(arguments: list[str]) -> list[str]:
    """The findings of one run."""
    result = subprocess.run(["clang-tidy-22", "--quiet", *arguments], cwd=ROOT, capture_output=True, text=True)
    if result.returncode == 0:
        return []
    return re.split(r"\n(?=\S+: error: )", (result.stdout or result.stderr).strip())


def main() -> int:
    built = jobs(Path(sys.argv[1]).resolve())
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = list(pool.map(tidy, (jobs_outside(set(built), sys.argv[2:]) | built).values()))
    # Every file that includes a header repeats its findings.
    findings = sorted({finding for run in runs for finding in run})
    print(*findings, f"clang-tidy: {len(findings)} findings in {len(runs)} runs", sep="\n")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
