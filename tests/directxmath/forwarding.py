#!/usr/bin/env python3
"""Print a program that checks that each wrapper makes the call that a C program would, and returns its result.

Macros replace the C routines with spies before DirectXMath.h is read. Nothing here comes from the wrappers' generator.
"""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from catalogue.generator.headers import Function, Headers, Parameter  # noqa: E402

CLASSES = {
    "vm_sphere": "BoundingSphere",
    "vm_box": "BoundingBox",
    "vm_obox": "BoundingOrientedBox",
    "vm_frustum": "BoundingFrustum",
}
SHORTENED = {"Vector(?!$)": "vec", "Matrix(?=[A-Z])": "mat", "Quaternion(?=[A-Z])": "quat"}
CPP_ONLY = {"vm_min", "vm_max", "vm_vec_exp", "vm_vec_log"}
NOT_FORWARDED = ("XMComparison", "XMConvertTo")  # surface.cpp compares their results


def follows_name_rule(name: str, c_name: str) -> bool:
    for word, short in SHORTENED.items():
        name = re.sub(f"^XM{word}", f"XM{short}", name)
    return name.lower().replace("_", "")[2:] == c_name.replace("_", "")[2:]


def c_argument(position: int, p: Parameter) -> str:
    return f"Pointer{{{position}}}" if p.pointer else f"argument<{p.type}>({position})"


def cpp_argument(position: int, p: Parameter) -> str:
    by_reference = CLASSES | {"vm_mat": "XMMATRIX"} | ({p.type: "float"} if p.name == "distance" else {})
    return f"argument<{by_reference[p.type]}>({position})" if p.type in by_reference else c_argument(position, p)


def comparison(name: str, function: Function) -> str:
    parameters = function.parameters
    direct = f"{function.name}({', '.join(c_argument(*pair) for pair in enumerate(parameters))})"
    arguments = [cpp_argument(*pair) for pair in enumerate(parameters)]
    receiver = f"{arguments.pop(0)}." if name.startswith("Bounding") and parameters[0].const else ""
    calls = [direct, f"{receiver}{name}({', '.join(arguments)})"]
    statements = "".join(f"{call}; " if function.returns == "void" else f"note({call}); " for call in calls)
    return f'    {statements}expect_repeat("{function.name}");'


def main() -> None:
    recorded = {
        line.partition("\t")[0]
        for module in ("core", "packed", "collision")
        for line in (ROOT / f"tests/data/recorded/{module}.tsv").read_text().splitlines()
    }
    routines = [
        (match[1], function)
        for function in Headers(ROOT / "include").functions.values()
        if (match := re.search(r"DirectXMath: ((?:XM(?!SH)|Bounding|TriangleTests)\S+)\.$", function.doc))
    ]
    if unnamed := {
        name for name in recorded - CPP_ONLY - {f.name for _, f in routines} if not name.endswith("_stream")
    }:
        sys.exit(f"these routines do not give their DirectXMath names: {sorted(unnamed)}")
    if odd := [name for name, f in routines if name.startswith("XM") and not follows_name_rule(name, f.name)]:
        sys.exit(f"these break the name rule of docs/directxmath.md: {odd}")
    routines = [(name, function) for name, function in routines if not name.startswith(NOT_FORWARDED)]

    print('#include "spy.hpp"')
    for _, function in routines:
        print(f'#define {function.name} Spy<decltype({function.name})>{{"{function.name}"}}')
    print("#include <DirectXCollision.h>\n#include <DirectXPackedVector.h>")
    print("using namespace DirectX;\nusing namespace PackedVector;\nint main()\n{")
    print(*(comparison(name, function) for name, function in routines), sep="\n")
    print('    return summary("forwarding");\n}')


if __name__ == "__main__":
    main()
