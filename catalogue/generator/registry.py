"""The catalogue as C data, for tests, benchmarks and bindings: see registry/registry.h."""

import re

from .headers import Parameter
from .model import REGISTER_TYPES, SINGLE_TYPES, Argument, Catalogue, Role, Routine, by_pointer
from .text import NOTICE, call

FLOAT_TYPES = re.compile(r"float|vm_(vec|mat|dual_quat|float\d(x\d)?a?|sphere|box|obox|frustum|viewport)")
INTEGER_VECTORS = re.compile(r"vm_u?int\d")


def type_of(name: str) -> str:
    is_float = bool(FLOAT_TYPES.fullmatch(name))
    scalar = "4" if is_float or INTEGER_VECTORS.fullmatch(name) else f"sizeof({name})"
    scalar = "2" if name.startswith("vm_half") else scalar
    return f'{{"{name}", sizeof({name}), {scalar}, {str(is_float).lower()}}}'


def slots(routine: Routine) -> list[Parameter]:
    """The return value, if any, and then the parameters."""
    result = [] if routine.returns == "void" else [Parameter("return", routine.returns, pointer=True)]
    return result + [
        Parameter(p.name, SINGLE_TYPES.get(p.type, p.type), p.pointer, p.const, p.length)
        for p in routine.function.parameters
    ]


def invocation(routine: Routine, through_table: bool) -> str:
    passed = [
        f"({p.type} *)v[{i}]" if p.pointer or (through_table and by_pointer(p)) else f"*({p.type} *)v[{i}]"
        for i, p in enumerate(slots(routine))
    ]
    result = "" if routine.returns == "void" else f"*{passed.pop(0)} = "
    return call(f"    {result}{'table->' if through_table else 'vm_'}{routine.name}(", passed, ");")


def calls(routine: Routine) -> str:
    domains = {a.parameter.name: a.domain for a in routine.arguments if a.parameter}
    text = f"\nstatic const call_value values_{routine.name}[] = {{\n"
    for p in slots(routine):
        written = str(p.written).lower()
        text += f'    {{"{p.name}", {type_of(p.type)}, {p.length}, {written}, "{domains.get(p.name, "")}"}},\n'
    text += "};\n"
    if routine.in_table:
        text += f"static void call_{routine.name}(const vm_table *table, void *const *v)\n"
        text += f"{{\n{invocation(routine, True)}}}\n"
    return text


def passed_to_stream(argument: Argument, index: int) -> str:
    if argument.role is Role.UNIFORM:
        return f"*({argument.format.stored} *)(void *)arrays[{index}].data"
    return f"(void *)arrays[{index}].data" + (f", arrays[{index}].stride" if len(argument.declared) == 2 else "")


def element(routine: Routine, index: dict[str, int]) -> str:
    """What the stream should do to one element, through the table's entry for the routine."""
    before, passed, after = "", [], ""
    result = ""
    for a in routine.arguments:
        data = f"arrays[{index[a.name]}].data"
        kind = a.parameter.type if a.parameter else routine.function.returns
        in_registers = kind in REGISTER_TYPES
        if a.role.rank == 0 and in_registers:
            before += f"    {kind} {a.name};\n"
            after += f"    vm_write_{a.format.name}({data}, 0, {a.name});\n"
        elif in_registers:
            before += f"    const {kind} {a.name} = vm_read_{a.format.name}({data}, 0);\n"
        stored = f"({a.format.stored} *)(void *){data}"
        if not a.parameter:
            result = f"{a.name} = " if in_registers else f"*{stored} = ({a.format.stored})"
        elif a.role is Role.TABLE:
            passed.append(passed_to_stream(a, index[a.name]))
        elif a.parameter.pointer or (by_pointer(a.parameter) and routine.in_table):
            passed.append(f"&{a.name}" if in_registers else f"(void *){data}")
        else:
            passed.append(a.name if in_registers else f"*{stored}")
    callee = "table->" if routine.in_table else "vm_"
    before += "" if routine.in_table else "    (void)table;\n"
    body = before + call(f"    {result}{callee}{routine.name}(", passed, ");") + after
    return f"static void element_{routine.name}(const vm_table *table, const vm_array *arrays)\n{{\n{body}}}\n"


def stream(routine: Routine) -> str:
    arguments = [a for a in routine.stream_arguments if a.role is not Role.COUNT]
    index = {a.name: i for i, a in enumerate(arguments)}
    text = f"\nstatic const stream_array arrays_{routine.stream}[] = {{\n"
    values = [] if routine.only_stream else [p.name for p in slots(routine)]
    for a in arguments:
        value = values.index(a.parameter.name) if values and a.parameter else 0
        text += (
            f'    {{"{a.name}", {type_of(a.format.stored)}, ROLE_{a.role.name}, "{a.format.name}", {a.length}, '
            f'"{a.domain}", {value}}},\n'
        )
    text += (
        f"}};\nstatic vm_status run_{routine.stream}(const vm_table *table, const vm_array *arrays, size_t count)\n{{\n"
    )
    passed = ("count" if a.role is Role.COUNT else passed_to_stream(a, index[a.name]) for a in routine.stream_arguments)
    text += call(f"    return (table ? table->{routine.stream} : vm_{routine.stream})(", passed, ");") + "}\n"
    return text if routine.only_stream else text + element(routine, index)


def files(catalogue: Catalogue) -> dict[str, str]:
    routines = [r for r in catalogue.routines if not r.only_stream]
    start = NOTICE + '#include "../registry.h"\n'
    counted = "#define COUNTED(array) array, sizeof(array) / sizeof *(array)\n"

    described = start + "\n" + counted + "".join(map(calls, routines)) + "\nconst routine_entry routine_entries[] = {\n"
    for r in routines:
        described += f'    {{"{r.name}", COUNTED(values_{r.name}), {f"call_{r.name}" if r.in_table else "NULL"}}},\n'
    described += f"}};\nconst size_t routine_entry_count = {len(routines)};\n"

    streams = start + "\n" + counted + "".join(map(stream, catalogue.streams))
    streams += "\nconst stream_entry stream_entries[] = {\n"
    for r in catalogue.streams:
        one = "NULL" if r.only_stream else f"element_{r.name}"
        streams += f'    {{"{r.stream}", "{r.module}", COUNTED(arrays_{r.stream}), run_{r.stream}, {one}}},\n'
    streams += f"}};\nconst size_t stream_entry_count = {len(catalogue.streams)};\n"

    inline = start + "".join(
        f"\nstatic void inline_{r.name}(void *const *v)\n{{\n{invocation(r, False)}}}\n" for r in routines
    )
    inline += (
        "\ninline_call *const INLINE_CALLS[] = {\n" + "".join(f"    inline_{r.name},\n" for r in routines) + "};\n"
    )
    folder = "catalogue/registry/generated"
    return {f"{folder}/routines.c": described, f"{folder}/streams.c": streams, f"{folder}/inline_calls.c": inline}
