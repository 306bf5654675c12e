"""Laying out generated C."""

from collections.abc import Iterable

NOTICE = "/* Generated from the catalogue by catalogue/generate.py. Do not edit. */\n/* clang-format off */\n"
WIDTH = 120


def call(opening: str, items: Iterable[object], closing: str = ")", empty: str = "") -> str:
    """`opening`, the items with commas between, and `closing`, wrapped after a comma where a line is too long."""
    words = [f"{item}," for item in items] or [f"{empty},"]
    words[-1] = words[-1][:-1] + closing
    indent = " " * (len(opening) - len(opening.lstrip()) + 4)
    lines = [opening + words[0]]
    for word in words[1:]:
        if len(lines[-1]) + 1 + len(word) > WIDTH:
            lines.append(indent + word)
        else:
            lines[-1] += " " + word
    return "\n".join(lines) + "\n"


def includes(headers: Iterable[str]) -> str:
    return "".join(f"#include <{header}>\n" for header in sorted(set(headers)))


def header(name: str, purpose: str, body: str) -> str:
    guard = f"VECMATH_GENERATED_{name.upper()}_H"
    return f"{NOTICE}/** @file\n *  {purpose} */\n#ifndef {guard}\n#define {guard}\n\n{body}\n#endif\n"
