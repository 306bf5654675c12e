#!/usr/bin/env python3
"""Compile every block of C in the README and docs/. Arguments: the compiler."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FLAGS = [
    "-std=c11",
    "-Wall",
    "-Wextra",
    "-Werror",
    "-Wno-unused-function",
    "-fsyntax-only",
    f"-I{ROOT}/include",
    "-xc",
    "-",
]


def compiles(page: Path, block: re.Match[str]) -> bool:
    line = page.read_text().count("\n", 0, block.start(1)) + 1
    flags = ["-DVM_PATH=sse2", "-DVM_STRICT_FP"] if "<vecmath/kernel.h>" in block[1] else []
    flags += ["-fopenmp"] if "<omp.h>" in block[1] else []
    source = f'#include <vecmath/vecmath.h>\n#line {line} "{page.relative_to(ROOT)}"\n{block[1]}'
    return subprocess.run([*sys.argv[1:], *flags, *FLAGS], input=source, text=True, check=False).returncode == 0


results = [
    compiles(page, block)
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    for block in re.finditer(r"^```c\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
]
print(f"docs: {results.count(True)} passed, {results.count(False)} failed")
sys.exit(0 if results and all(results) else 1)
