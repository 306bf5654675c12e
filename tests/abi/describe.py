"""Print the ABI of a libvecmath.so, a fact a line: its exported functions, and every type that they reach.

Usage: describe.py SHARED_LIBRARY
"""

import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE = "".join(f"#include <vecmath/{name}.h>\n" for name in ("vecmath", "buffer", "kernel/run"))
# These cross the boundary as plain integers.
FLAG_SETS = ["vm_cpu_feature", "vm_array_use"]

Facts = Iterator[tuple[str, str]]


def output_of(*command: str, text: str = "") -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def dump(kind: str) -> str:
    """Offsets are those of x86-64 Linux, wherever this runs."""
    flags = ["--target=x86_64-linux-gnu", "-std=c11", f"-I{ROOT}/include", "-fsyntax-only", "-fno-color-diagnostics"]
    return output_of("clang-22", *flags, "-Xclang", kind, "-xc", "-", text=SOURCE)


def enumerators(declaration: str) -> Iterator[str]:
    value = -1
    for constant in declaration.split("EnumConstantDecl")[1:]:
        stated = re.search(r"value: Int (-?\d+)", constant)
        value = int(stated[1]) if stated else value + 1
        name = constant.partition("'")[0].split()[-1]
        yield f"{name} = {value}"


def declarations() -> Facts:
    for declaration in re.split(r"\n[|`]-", dump("-ast-dump")):
        if found := re.match(r"(?:Function|Typedef)Decl .* (vm_\w+) '([^']+)'", declaration):
            if found[2] not in (f"{tag} {found[1]}" for tag in ("struct", "union", "enum")):
                yield found[1], f"is {found[2]}"
        elif found := re.match(r"EnumDecl .* (vm_\w+)\n", declaration):
            yield from ((found[1], f"has {constant}") for constant in enumerators(declaration))


def layouts() -> Facts:
    pattern = r"0 \| (?:struct|union) (vm_\w+)\n(.*?)\| \[sizeof=(\d+), align=(\d+)\]"
    for name, fields, size, alignment in re.findall(pattern, dump("-fdump-record-layouts-complete"), re.DOTALL):
        if name != "vm_table":  # It may grow.
            yield name, f"takes {size} bytes, aligned to {alignment}"
        for offset, field in re.findall(r"(\S+) \| +(.+)", fields):
            if not re.search(r"\((anonymous|unnamed)", field):
                yield name, f"has at {offset}: {field.strip()}"


def main() -> None:
    facts = defaultdict(list)
    for name, fact in (*declarations(), *layouts()):
        facts[name].append(fact)
    exported = output_of("nm", "--dynamic", "--defined-only", "--format=just-symbols", sys.argv[1]).split()
    reached: set[str] = set()
    pending = {*exported, *FLAG_SETS}
    while pending:
        reached |= pending
        pending = set(re.findall(r"\bvm_\w+", " ".join(fact for name in pending for fact in facts[name]))) - reached
    for name in sorted(reached):
        for fact in dict.fromkeys(facts[name]):
            print(name, fact)


if __name__ == "__main__":
    main()
