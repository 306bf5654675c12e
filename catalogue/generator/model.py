"""Joins the catalogue's lines with the headers' prototypes."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from .headers import Format, Function, Headers, Parameter

TOKEN = re.compile(
    r"(?:(?P<name>\w+)=)?(?P<shared>@)?(?P<format>\w+)(?P<optional>\?)?(?:\[(?P<length>\d+)\])?(?::(?P<domain>\S+))?"
)
OPTIONS = {"inline", "direct", "early", "late", "single", "four_wide", "side_by_side", "sse4_1", "body", "custom"}
SINGLE_TYPES = {"vm_real": "float", "vm_bool": "bool"}
# Too large for registers, so table entries take them by pointer.
LARGE_TYPES = {"vm_mat", "vm_dual_quat"}
REGISTER_TYPES = LARGE_TYPES | {"vm_vec"}


class CatalogueError(Exception):
    pass


class Role(Enum):
    """What a stream's parameter is, in the order in which they come."""

    OUT = auto()
    OPTIONAL_OUT = auto()
    IN = auto()
    COUNT = auto()
    SHARED = auto()
    UNIFORM = auto()
    TABLE = auto()
    RESULT = auto()
    RESULT_LIST = auto()

    @property
    def rank(self) -> int:
        return {Role.OUT: 0, Role.OPTIONAL_OUT: 0, Role.IN: 1, Role.COUNT: 2}.get(self, 3)


@dataclass(frozen=True)
class Argument:
    """A parameter of a stream, with its stride or length."""

    name: str
    role: Role
    format: Format
    parameter: Parameter | None = None  # None for the routine's return value
    domain: str = ""
    length: int = 1
    length_name: str = ""

    @property
    def declared(self) -> list[Parameter]:
        stored = "void" if self.parameter and self.parameter.type == "void" else self.format.stored
        if self.role in (Role.COUNT, Role.UNIFORM):
            return [Parameter(self.name, stored)]
        pointer = Parameter(self.name, stored, True, self.role in (Role.IN, Role.SHARED, Role.TABLE))
        if self.role in (Role.SHARED, Role.RESULT, Role.RESULT_LIST):
            return [pointer]
        return [pointer, Parameter(self.length_name or f"{self.name}_stride", "size_t")]


COUNT = Argument("count", Role.COUNT, Format("size", "size_t", "vecmath/config.h"))


@dataclass
class Routine:
    module: str
    function: Function
    options: dict[str, str]
    arguments: list[Argument] = field(default_factory=list)  # in the function's order
    kind: str = "PLAIN"
    stream_kind: str = "PLAIN"

    @property
    def name(self) -> str:
        return self.function.name.removeprefix("vm_")

    @property
    def only_stream(self) -> bool:
        return self.name.endswith("_stream")

    @property
    def in_table(self) -> bool:
        return not self.only_stream and "inline" not in self.options

    @property
    def custom(self) -> bool:
        return self.only_stream or "custom" in self.options

    @property
    def stream(self) -> str:
        return self.name if self.only_stream else f"{self.name}_stream"

    @property
    def stream_arguments(self) -> list[Argument]:
        return self.arguments if self.only_stream else sorted([*self.arguments, COUNT], key=lambda a: a.role.rank)

    @property
    def stream_parameters(self) -> list[Parameter]:
        return [parameter for argument in self.stream_arguments for parameter in argument.declared]

    @property
    def returns(self) -> str:
        return SINGLE_TYPES.get(self.function.returns, self.function.returns)

    @property
    def table_parameters(self) -> list[Parameter]:
        return [
            Parameter(p.name, p.type, True, True)
            if by_pointer(p)
            else Parameter(p.name, SINGLE_TYPES.get(p.type, p.type), p.pointer, p.const, p.length)
            for p in self.function.parameters
        ]


def by_pointer(parameter: Parameter) -> bool:
    return parameter.type in LARGE_TYPES and not parameter.pointer


@dataclass
class Catalogue:
    routines: list[Routine]
    order: list[str]  # of the table's entries
    headers: Headers

    @property
    def streams(self) -> list[Routine]:
        return [routine for routine in self.routines if routine.arguments]


def role_of(token: re.Match[str], parameter: Parameter | None) -> Role:
    written = parameter is None or parameter.written
    if not token["shared"]:
        return (Role.OPTIONAL_OUT if token["optional"] else Role.OUT) if written else Role.IN
    if written:
        return Role.RESULT_LIST if token["length"] else Role.RESULT
    if token["length"]:
        return Role.TABLE
    return Role.SHARED if parameter and (parameter.pointer or parameter.type in REGISTER_TYPES) else Role.UNIFORM


def read_arguments(routine: Routine, tokens: list[str], headers: Headers) -> list[Argument]:
    function = routine.function
    pending: list[Parameter | None] = [*function.parameters]
    if function.returns != "void" and not routine.only_stream:
        pending.insert(0, None)
    arguments = []
    while pending:
        parameter = pending.pop(0)
        if routine.only_stream and parameter and parameter.name == "count":
            arguments.append(COUNT)
            continue
        token = TOKEN.fullmatch(tokens.pop(0)) if tokens else None
        if not token:
            raise ValueError(f"no format for {parameter.name if parameter else 'the return value'}")
        role = role_of(token, parameter)
        name = token["format"]
        if name == "float" and (parameter.type if parameter else function.returns) == "vm_real":
            name = "real"
        if name in headers.formats:
            layout = headers.formats[name]
        elif parameter and (role.rank == 3 or routine.only_stream):
            layout = Format(name, parameter.type, function.header)
        else:
            raise ValueError(f"no header defines the format {name}")
        paired = role is Role.TABLE or (routine.only_stream and role.rank < 2)
        partner = pending.pop(0) if paired else None
        label = token["name"] or (parameter.name if parameter else "out")
        length = int(token["length"] or 1)
        domain = token["domain"] or ""
        arguments.append(Argument(label, role, layout, parameter, domain, length, partner.name if partner else ""))
    if tokens:
        raise ValueError("too many formats")
    return arguments


def kind_of(names: list[str], headers: Headers) -> str:
    """Why code that uses these would differ in reproducible mode: see src/path.h."""
    used = headers.reachable(names)
    return "ESTIMATING" if "VM_ESTIMATED" in used else "FUSING" if "VM_FUSED" in used else "PLAIN"


def read_routine(module: str, words: list[str], headers: Headers) -> Routine:
    function = headers.functions.get(f"vm_{words[0]}")
    if not function or not function.doc:
        raise ValueError(f"no header has vm_{words[0]} under a /** comment */")
    options = dict(word[1:].partition("=")[::2] for word in words if word.startswith("+"))
    if unknown := set(options) - OPTIONS:
        raise ValueError(f"unknown option +{unknown.pop()}")
    routine = Routine(module, function, options, kind=kind_of([function.name], headers))
    if routine.custom and "sse4_1" in options:
        raise ValueError("+sse4_1 is only for generated streams")
    if tokens := [word for word in words[1:] if not word.startswith("+")]:
        routine.arguments = read_arguments(routine, tokens, headers)
        moves = [f"vm_{'write' if a.role.rank == 0 else 'read'}_{a.format.name}" for a in routine.arguments]
        routine.stream_kind = (
            (options.get("custom") or "fusing").upper()
            if routine.custom
            else kind_of([options.get("body", function.name), *moves], headers)
        )
    return routine


def read_catalogue(root: Path) -> Catalogue:
    headers = Headers(root / "include")
    routines: dict[str, Routine] = {}
    for path in sorted((root / "catalogue").glob("*.txt")):
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if words := line.partition("#")[0].split():
                try:
                    if words[0] in routines:
                        raise ValueError(f"{words[0]} is listed twice")
                    routines[words[0]] = read_routine(path.stem, words, headers)
                except ValueError as error:
                    raise CatalogueError(f"{path.name}:{number}: {error}") from error
    entries = [name for r in routines.values() for name, has in ((r.name, r.in_table), (r.stream, r.arguments)) if has]
    lock = root / "catalogue/table.lock"
    locked = [line for line in lock.read_text().splitlines() if not line.startswith("#")] if lock.exists() else []
    if lost := set(locked) - set(entries):
        raise CatalogueError(f"the table only grows, but these entries of table.lock are gone: {sorted(lost)}")
    return Catalogue(list(routines.values()), list(dict.fromkeys(locked + entries)), headers)
