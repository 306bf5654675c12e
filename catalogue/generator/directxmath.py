"""DirectXMath's C++ interface: a wrapper for each routine whose comment ends with `DirectXMath: Name.`"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, repeat

from . import directxmath_types as types
from .directxmath_types import VOLUMES, cpp_type
from .headers import Function, Parameter
from .model import Catalogue, Routine
from .text import NOTICE, call

NAME = re.compile(r"DirectXMath: (?:(Bounding\w+|TriangleTests)::(\w+)|(XM(?!SH)\w+))\.$")
# DirectXMath.h defines these itself, as they are constexpr.
BY_HAND = re.compile(r"XMComparison|XMConvertTo")
# The routines of which DirectXMath has a stream.
STREAMED = re.compile(r"XM(Vector\d|Plane)(Transform(Coord|Normal)?|Project|Unproject)|XMConvert\w*Half\w*")
ENUMS = {"vm_containment": ["DISJOINT", "INTERSECTS", "CONTAINS"], "vm_plane_side": ["FRONT", "INTERSECTING", "BACK"]}
REGISTERS = {"vm_vec", "vm_mat"}


@dataclass(frozen=True)
class Wrapper:
    scope: str
    name: str
    function: Function

    @property
    def header(self) -> str:
        return "collision" if self.scope else "packed" if self.function.header.startswith("vecmath/packed/") else "core"


def wrappers(catalogue: Catalogue) -> list[Wrapper]:
    named = ((NAME.search(function.doc), function) for function in catalogue.headers.functions.values())
    return [Wrapper(m[1] or "", m[2] or m[3], function) for m, function in named if m]


def streams(catalogue: Catalogue) -> list[tuple[Wrapper, Routine]]:
    by_function = {routine.function: routine for routine in catalogue.streams}
    return [(w, by_function[w.function]) for w in wrappers(catalogue) if STREAMED.fullmatch(w.name)]


def by_reference(parameter: Parameter) -> bool:
    return parameter.type in VOLUMES or (parameter.pointer and parameter.name == "distance")


def declared(parameters: list[Parameter]) -> Iterator[str]:
    prefixes = {"vm_vec": chain("FFFGHH", repeat("C")), "vm_mat": chain("F", repeat("C"))}
    for p in parameters:
        prefix = next(prefixes[p.type]) if p.type in REGISTERS and not p.pointer else ""
        mark = "&" if by_reference(p) else "*" if p.pointer else ""
        default = " = false" if p.name == "right_handed" else ""
        yield f"{'const ' if p.const else ''}{prefix}{cpp_type(p.type)} {mark}{p.name}{default}"


def passed(p: Parameter, address: str = "") -> str:
    """The C routine's argument. Its structs are read and written as bytes, so the casts break no aliasing rule."""
    if not p.pointer:
        return f"vm_xm::to_c({p.name})" if p.type in REGISTERS else p.name
    address = address or f"{'&' if by_reference(p) else ''}{p.name}"
    if cpp_type(p.type) in (p.type, "float", "HALF"):
        return address
    return f"reinterpret_cast<{'const ' if p.const else ''}{p.type} *>({address})"


def convention(parameters: list[Parameter], returns: str = "") -> str:
    by_value = {returns, *(p.type for p in parameters if not p.pointer)}
    return "XM_CALLCONV " if by_value & REGISTERS else ""


def forwarded(wrapper: Wrapper) -> str:
    function, parameters = wrapper.function, wrapper.function.parameters
    arguments = [passed(p) for p in parameters]
    indent, kind, closing = "", "VM_XM_FUNCTION", ") noexcept"
    if wrapper.scope in VOLUMES.values():
        indent, kind = "    ", "VM_XM_STATIC_MEMBER"
        if parameters[0].const:
            kind, closing = "VM_XM_MEMBER", ") const noexcept"
            arguments[0] = passed(parameters.pop(0), "this")
    returns = cpp_type(function.returns)
    convert = "vm_xm::from_c(" if function.returns in REGISTERS else ""
    convert = f"static_cast<{returns}>(" if function.returns in ENUMS else convert
    opening = f"{indent}{kind} {returns} {convention(parameters, function.returns)}{wrapper.name}("
    statement = f"{indent}    {'' if returns == 'void' else 'return '}{convert}{function.name}("
    return (
        f"{indent}/** {function.name}() */\n{call(opening, declared(parameters), closing)}{indent}{{\n"
        f"{call(statement, arguments, '));' if convert else ');')}{indent}}}\n"
    )


def streamed(wrapper: Wrapper, routine: Routine) -> str:
    parameters = [Parameter(p.name, p.type) if p.type == "vm_mat" else p for p in routine.stream_parameters]
    out, _, source, _, _, *shared = parameters
    matrices = [p for p in shared if p.type == "vm_mat"]
    arguments = [f"&c_{p.name}" if p in matrices else passed(p) for p in parameters]
    to, value = (f"vm_xm::element({p.name}, {p.name}_stride, i)" for p in (out, source))
    if wrapper.header == "packed":
        # Either may lie at any address in a vertex.
        step = (
            f"            {cpp_type(source.type)} value;\n            memcpy(&value, {value}, sizeof value);\n"
            f"            const {cpp_type(out.type)} result = {wrapper.name}(value);\n"
            f"            memcpy({to}, &result, sizeof result);\n"
        )
    else:
        load, store = (p.type.removeprefix("vm_").title() for p in (source, out))
        step = f"            const XMVECTOR value = XMLoad{load}({value});\n"
        step += call(f"            XMStore{store}({to}, {wrapper.name}(", ["value", *(p.name for p in shared)], "));")
    opening = f"VM_XM_FUNCTION {cpp_type(out.type)} *{convention(parameters)}{wrapper.name}Stream("
    return (
        f"/** vm_{routine.stream}(), or a loop of {routine.function.name}() where that refuses the layout. */\n"
        f"{call(opening, declared(parameters), ') noexcept')}{{\n"
        + "".join(f"    const vm_mat c_{p.name} = {passed(p)};\n" for p in matrices)
        + call(f"    if (vm_{routine.stream}(", arguments, ") != VM_OK) {")
        + f"        for (size_t i = 0; i < count; i++) {{\n{step}        }}\n    }}\n    return {out.name};\n}}\n"
    )


def namespace(name: str, parts: list[str]) -> str:
    return "\n".join(
        [
            f"/** DirectXMath's names for vecmath's routines. */\nnamespace {name} {{\n",
            *parts,
            f"}} // namespace {name}\n",
        ]
    )


def layout_check(c_type: str) -> str:
    return f"VM_ASSERT_LAYOUT({cpp_type(c_type)}, sizeof({c_type}), alignof({c_type}));\n"


def functions_and_their_types(catalogue: Catalogue, header: str) -> list[str]:
    chosen = [w for w in wrappers(catalogue) if w.header == header and not BY_HAND.match(w.name)]
    used = {p.type for w in chosen for p in w.function.parameters} - REGISTERS - {"vm_real"}
    define = types.packed if header == "packed" else types.storage
    return [
        *(define(name, body) + layout_check(name) for name, body in catalogue.headers.types.items() if name in used),
        *map(forwarded, chosen),
        *(streamed(w, routine) for w, routine in streams(catalogue) if w.header == header),
    ]


def collision(catalogue: Catalogue) -> list[str]:
    def within(scope: str) -> list[str]:
        return [forwarded(w) for w in wrappers(catalogue) if w.scope == scope]

    return [
        *(
            call(f"enum {cpp_type(enum)} {{ ", [f"{v} = VM_{v}" for v in values], " };")
            for enum, values in ENUMS.items()
        ),
        "".join(f"struct {name};\n" for name in VOLUMES.values()),
        *(
            types.volume(c_type, catalogue.headers.types[c_type], "\n".join(within(name))) + layout_check(c_type)
            for c_type, name in VOLUMES.items()
        ),
        namespace("TriangleTests", within("TriangleTests")),
    ]


def index(catalogue: Catalogue) -> str:
    rows = [(f"{w.scope}::{w.name}".removeprefix("::"), w.function.name) for w in wrappers(catalogue)]
    rows += [(f"{w.name}Stream", f"vm_{routine.stream}") for w, routine in streams(catalogue)]
    return (
        "# Routines by DirectXMath name\n\n<!-- Generated by catalogue/generate.py. Do not edit. -->\n\n"
        "| DirectXMath | vecmath |\n|---|---|\n"
        + "".join(f"| {name} | {c_name}() |\n" for name, c_name in sorted(rows))
    )


def files(catalogue: Catalogue) -> dict[str, str]:
    packed = ["using HALF = vm_half;\n", *functions_and_their_types(catalogue, "packed")]
    bodies = {
        "core": namespace("DirectX", functions_and_their_types(catalogue, "core")),
        "packed": namespace("DirectX::PackedVector", packed),
        "collision": namespace("DirectX", collision(catalogue)),
    }
    result = {"docs/generated/directxmath_names.md": index(catalogue)}
    for name, body in bodies.items():
        guard = f"VECMATH_DIRECTXMATH_GENERATED_{name.upper()}_HPP"
        base = "registers" if name == "core" else "generated/core"
        result[f"include/vecmath/directxmath/generated/{name}.hpp"] = (
            f"{NOTICE}#ifndef {guard}\n#define {guard}\n\n#include <vecmath/directxmath/{base}.hpp>\n\n{body}\n#endif\n"
        )
    return result
