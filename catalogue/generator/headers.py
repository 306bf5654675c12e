"""Reads prototypes, types, formats and the call graph out of the headers."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

FUNCTION = re.compile(
    r"(?:/\*\*(?P<doc>(?:(?!\*/).)*)\*/\s*)?^VM_(?:INLINE|LARGE|RARE|DETOUR|API)\s+"
    r"(?P<returns>[\w\s*]+?)\s*\b(?P<name>vm_\w+)\((?P<parameters>[^()]*)\)\s*(?P<next>[{;])",
    re.MULTILINE | re.DOTALL,
)
MACRO = re.compile(r"^#define (\w+)((?:.*\\\n)*.*)", re.MULTILINE)
FORMAT = re.compile(r"^VM_\w*FORMAT\w*\((\w+),\s*(\w+)[^;]*;", re.MULTILINE)
TYPE = re.compile(r"^typedef (?:struct|union) (vm_\w+) \{(.*?)\} \1;", re.MULTILINE | re.DOTALL)
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
CONDITIONAL = re.compile(r"^#(if|el|endif).*", re.MULTILINE)
SINGLE_ONLY = "#if VM_SHAPE == VM_SHAPE_SINGLE"
PARAMETER = re.compile(r"(const )?(\w+) ?(\*?) ?(\w+)(?:\[(\w+)\])?")


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str
    pointer: bool = False
    const: bool = False
    length: str = "1"

    @property
    def written(self) -> bool:
        return self.pointer and not self.const

    def __str__(self) -> str:
        const = "const " if self.const else ""
        if self.length != "1":
            return f"{const}{self.type} {self.name}[{self.length}]"
        return f"{const}{self.type} {'*' if self.pointer else ''}{self.name}"


@dataclass(frozen=True)
class Function:
    name: str
    returns: str
    declaration: str
    header: str
    doc: str
    single_only: bool

    @property
    def parameters(self) -> list[Parameter]:
        if self.declaration == "void":
            return []
        matches = [PARAMETER.fullmatch(text) for text in self.declaration.split(", ")]
        found = [Parameter(m[4], m[2], bool(m[3] or m[5]), bool(m[1]), m[5] or "1") for m in matches if m]
        if len(found) != len(matches):
            raise ValueError(f"cannot read the parameters of {self.name}")
        return found


@dataclass(frozen=True)
class Format:
    name: str
    stored: str
    header: str


def braced(text: str, start: int) -> str:
    """The text from the brace at `start` to its partner."""
    depth = 0
    for brace in re.compile(r"[{}]").finditer(text, start):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return text[start : brace.end()]
    return text[start:]


def conditions_at(text: str, position: int) -> list[str]:
    """The preprocessor's conditions that are open there."""
    conditions: list[str] = []
    for m in CONDITIONAL.finditer(text, 0, position):
        if m[1] != "if":
            conditions.pop()
        if m[1] != "endif":
            conditions.append(m[0])
    return conditions


class Headers:
    def __init__(self, include: Path) -> None:
        self.functions: dict[str, Function] = {}
        self.formats: dict[str, Format] = {}
        self.types: dict[str, str] = {}  # the text between each one's braces
        self.mentions: defaultdict[str, set[str]] = defaultdict(set)
        for path in sorted(include.rglob("*.h")):
            if "generated" not in path.relative_to(include).parts:
                self._read(path.relative_to(include).as_posix(), path.read_text())

    def _read(self, header: str, text: str) -> None:
        for m in FUNCTION.finditer(text):
            doc = re.sub(r"\s*\n\s*\*\s*", " ", m["doc"] or "").strip()
            declaration = " ".join(m["parameters"].split())
            single_only = SINGLE_ONLY in conditions_at(text, m.end())
            self.functions[m["name"]] = Function(m["name"], m["returns"], declaration, header, doc, single_only)
            if m["next"] == "{":
                self._note(m["name"], braced(text, m.end() - 1))
        for m in TYPE.finditer(text):
            self.types[m[1]] = COMMENT.sub("", m[2])
        for m in MACRO.finditer(text):
            self._note(m[1], m[2])
        for m in FORMAT.finditer(text):
            self.formats[m[1]] = Format(m[1], m[2], header)
            self._note(f"vm_read_{m[1]}", m[0])
            self._note(f"vm_write_{m[1]}", m[0])

    def _note(self, name: str, code: str) -> None:
        self.mentions[name].update(re.findall(r"\b(?:vm|VM)_\w+", COMMENT.sub("", code)))

    def reachable(self, names: list[str]) -> set[str]:
        """Every function and macro that these may use, under any compiler flags."""
        seen, pending = set(names), list(names)
        while pending:
            fresh = self.mentions.get(pending.pop(), set()) - seen
            seen |= fresh
            pending += fresh
        return seen
