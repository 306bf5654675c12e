"""The library's generated parts: the table, its entries, the kernels and the exported streams."""

from collections import defaultdict

from .model import Argument, Catalogue, Role, Routine, by_pointer
from .text import NOTICE, call, header, includes

KINDS = ("PLAIN", "FUSING", "ESTIMATING")
SHAPE_OPTIONS = ("single", "side_by_side", "four_wide")
PATH_CONDITIONS = {
    "sse": "(defined(VM_TARGET_X86) && !defined(__AVX2__))",
    "avx2": "(defined(__AVX2__) && !defined(__AVX512F__))",
    "avx512": "defined(__AVX512F__)",
    "neon": "defined(VM_TARGET_NEON)",
}
ALTERNATING_INPUTS = ("float4", "float", "real")
ALTERNATING_OUTPUTS = ("float4", "float4x4", "float", "flag")


def routines_header(catalogue: Catalogue) -> str:
    return header("routines", "Every inline routine.", includes(r.function.header for r in catalogue.routines))


def streams_header(catalogue: Catalogue) -> str:
    prototypes = [
        f"\n/** vm_{r.name}() for each of `count` elements. */\n"
        + call(f"VM_API vm_status vm_{r.stream}(", r.stream_parameters, ");")
        for r in catalogue.streams
        if not r.only_stream
    ]
    purpose = "Routines over whole arrays, on the active path. Strides are in bytes; docs/streams.md has the contract."
    return header(
        "streams", purpose, includes(["vecmath/generated/routines.h", "vecmath/status.h"]) + "".join(prototypes)
    )


def single_only_header(catalogue: Catalogue) -> str:
    body = """#define VM_CANNOT_RUN_WIDE(name) \\
    sizeof(struct { VM_STATIC_ASSERT(0, #name " works on one element and cannot run wide, in a kernel"); int unused; })

"""
    names = [r.function.name for r in catalogue.routines if r.function.single_only and not r.only_stream]
    body += "".join(f"#define {name}(...) VM_CANNOT_RUN_WIDE({name})\n" for name in names)
    return header("single_only", "A clear error for each routine that a kernel cannot call.", body)


def signatures(catalogue: Catalogue) -> list[tuple[str, str, str, list[str]]]:
    """Each entry's name, kind, result and parameters, in the table's order."""
    found = {r.name: (r.kind, f"{r.returns} VM_CALL", r.table_parameters) for r in catalogue.routines if r.in_table}
    found |= {r.stream: (r.stream_kind, "vm_status", r.stream_parameters) for r in catalogue.streams}
    return [(name, found[name][0], found[name][1], [str(p) for p in found[name][2]]) for name in catalogue.order]


def table_header(catalogue: Catalogue) -> str:
    body = includes(["vecmath/generated/routines.h", "vecmath/runtime.h"])
    body += (
        "\n/** One path in one mode. Each entry is the routine or stream of the same name with `vm_` before it. */\n"
    )
    body += "struct vm_table {\n    vm_isa isa;\n    vm_mode mode;\n"
    for name, _, result, parameters in signatures(catalogue):
        returns, _, convention = result.partition(" ")
        body += call(f"    {returns} ({convention and convention + ' '}*{name})(", parameters, ");", "void")
    return header("table", "The table of function pointers.", body + "};\n")


def table_source(catalogue: Catalogue) -> str:
    entries = signatures(catalogue)
    borrowed = {r.stream for r in catalogue.streams if "sse4_1" not in r.options}
    symbols = {
        name: f"VM_{kind}(vm_{name}, {'VM_STREAMS_PATH' if name in borrowed else 'VM_PATH'})"
        for name, kind, _, _ in entries
    }
    text = NOTICE + '#include "path.h"\n\n#include <vecmath/generated/table.h>\n\n'
    for name, _, result, parameters in entries:
        text += call(f"{result} {symbols[name]}(", parameters, ");", "void")
    text += "\nconst vm_table VM_PATH_NAME(vm_table) = {\n    VM_PATH_ISA,\n    VM_PATH_MODE,\n"
    return text + "".join(f"    {symbol},\n" for symbol in symbols.values()) + "};\n"


def exports_source(catalogue: Catalogue) -> str:
    text = NOTICE + '#include "../active.h"\n\n#include <vecmath/generated/streams.h>\n'
    for r in catalogue.streams:
        for function, table in (("vm_status vm_", "vm_current_table"), ("static vm_status first_", "vm_active_table")):
            text += "\n" + call(f"{function}{r.stream}(", r.stream_parameters) + "{\n"
            text += call(f"    return {table}()->{r.stream}(", (p.name for p in r.stream_parameters), ");") + "}\n"
    text += "\nconst vm_table vm_first_call_table = {\n    .mode = VM_MODE_DEFAULT,\n"
    return text + "".join(f"    .{r.stream} = first_{r.stream},\n" for r in catalogue.streams) + "};\n"


def table_entry(routine: Routine) -> str:
    head = call(f"{routine.returns} VM_CALL VM_PATH_NAME(vm_{routine.name})(", routine.table_parameters, empty="void")
    passed = (f"*{p.name}" if by_pointer(p) else p.name for p in routine.function.parameters)
    keyword = "" if routine.returns == "void" else "return "
    return head + "{\n" + call(f"    {keyword}vm_{routine.name}(", passed, ");") + "}\n"


def alternates(routine: Routine) -> bool:
    """Do src/alternating.h's formats suit the routine? They save on each float4, and cost less on each scalar."""
    arrays = [a for a in routine.arguments if a.role.rank < 2]
    quads = sum(a.format.name == "float4" for a in arrays)
    scalars = sum(a.format.name in ("float", "real", "flag") for a in arrays)
    known = all(a.format.name in (ALTERNATING_INPUTS if a.role is Role.IN else ALTERNATING_OUTPUTS) for a in arrays)
    return known and quads >= max(scalars, 1)


def parameter_kind(argument: Argument, routine: Routine) -> str:
    if argument.role is Role.OUT and "late" in routine.options:
        return "LATE_SCATTER" if routine.options["late"] == "strided" else "LATE_OUT"
    if argument.role is Role.IN and "early" in routine.options:
        return "AVX2_EARLY_IN" if routine.options["early"] == "avx2" else "EARLY_IN"
    return argument.role.name


def kernel_parameter(argument: Argument, routine: Routine) -> str:
    if argument.role is Role.COUNT:
        return "VM_COUNT"
    if argument.role is Role.TABLE:
        return f"VM_TABLE({argument.format.stored}, {argument.name}, {argument.length_name})"
    what = argument.format.stored if argument.role is Role.UNIFORM else argument.format.name
    if argument.role.rank < 2 and alternates(routine):
        what = f"alternating_{what}"
    return f"VM_{parameter_kind(argument, routine)}({what}, {argument.name})"


def kernel_argument(argument: Argument) -> str:
    if argument.role is Role.TABLE:
        return f"{argument.name}, {argument.length_name}"
    if argument.role is Role.UNIFORM and argument.format.name == "real":
        return f"vm_real_of(vm_lanes_splat({argument.name}))"
    return argument.name


def prefetches(routine: Routine) -> list[str]:
    """Only a lone input's: with more, they cost more in cache than they gain from memory."""
    inputs = [a for a in routine.arguments if a.role is Role.IN]
    if len(inputs) != 1:
        return []
    if "early" in routine.options:
        return [f"VM_PREFETCH({inputs[0].name})"]
    written = " + ".join(f"vm_size_{a.format.name}" for a in routine.arguments if a.role.rank == 0)
    return [f"VM_PREFETCH_IF_WIDER({inputs[0].format.name}, {inputs[0].name}, {written})"]


def kernel(routine: Routine) -> str:
    macro = "VM_KERNEL" if "direct" in routine.options else "VM_COMPACT_KERNEL"
    parameters = [kernel_parameter(argument, routine) for argument in routine.stream_arguments]
    head = call(f"{macro}(vm_{routine.stream}, ", parameters + prefetches(routine))
    body = routine.options.get("body", routine.function.name)
    first, *others = routine.arguments
    if body == "copy":
        return f"{head}{{\n    *{first.name} = {others[0].name};\n}}\n"
    result, passed = ("", routine.arguments) if first.parameter else (f"*{first.name} = ", others)
    return head + "{\n" + call(f"    {result}{body}(", map(kernel_argument, passed), ");") + "}\n"


def on_paths(names: str) -> str:
    """The preprocessor's test for the SIMD paths that an option lists, or for all of them."""
    listed = f" && ({' || '.join(PATH_CONDITIONS[name] for name in names.split(','))})" if names else ""
    return "!defined(VM_NO_INTRINSICS)" + listed


def kernels_by_shape(routine: Routine) -> dict[str, str]:
    """Each path takes the first shape that the options give it, or else the wide one."""
    code = kernel(routine)
    chosen = {s: on_paths(routine.options[s]) for s in SHAPE_OPTIONS if s in routine.options}
    if not chosen:
        return {"wide": code}
    kernels = {}
    earlier: list[str] = []
    for shape, paths in chosen.items():
        kernels[shape] = f"#if {' && '.join([*earlier, paths])}\n{code}#endif\n"
        earlier.append(f"!({paths})")
    return kernels | {"wide": f"#if {' && '.join(earlier)}\n{code}#endif\n"}


def path_sources(catalogue: Catalogue) -> dict[str, str]:
    """A file for each module and shape, which the build compiles for every path and mode."""
    code: defaultdict[tuple[str, str], defaultdict[str, str]] = defaultdict(lambda: defaultdict(str))
    needs: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for r in catalogue.routines:
        if r.in_table:
            code[r.module, "single"][r.kind] += "\n" + table_entry(r)
            needs[r.module, "single"].add(r.function.header)
        if r.arguments and not r.custom:
            for shape, text in kernels_by_shape(r).items():
                guarded = text if "sse4_1" in r.options else f"#if VM_BUILD_STREAMS\n{text}#endif\n"
                code[r.module, shape][r.stream_kind] += "\n" + guarded
                needs[r.module, shape] |= {r.function.header, *(a.format.header for a in r.arguments)}
    sources = {}
    for (module, shape), kinds in code.items():
        text = f'{NOTICE}#ifndef VM_SHAPE\n#define VM_SHAPE VM_SHAPE_{shape.upper()}\n#endif\n#include "path.h"\n\n'
        text += includes(needs[module, shape])
        text += "".join(f"\n#if VM_BUILD_{kind}{kinds[kind]}#endif\n" for kind in KINDS if kind in kinds)
        sources[f"src/generated/{module}_{shape}.c"] = text
    return sources


def files(catalogue: Catalogue) -> dict[str, str]:
    lock = "# The table's entries, in order. catalogue/generate.py appends to this list; never reorder it.\n"
    return path_sources(catalogue) | {
        "catalogue/table.lock": lock + "".join(f"{name}\n" for name in catalogue.order),
        "include/vecmath/generated/routines.h": routines_header(catalogue),
        "include/vecmath/generated/single_only.h": single_only_header(catalogue),
        "include/vecmath/generated/streams.h": streams_header(catalogue),
        "include/vecmath/generated/table.h": table_header(catalogue),
        "src/generated/table.c": table_source(catalogue),
        "dispatch/generated/streams.c": exports_source(catalogue),
    }
