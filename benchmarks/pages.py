"""Markdown for the pages whose figures the reports rewrite."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
SECTION = re.compile(r"(<!-- begin (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *rows))


def times(ratio: float) -> str:
    """Losses stand out."""
    return f"**{ratio:.2f}x**" if round(ratio, 2) < 1 else f"{ratio:.2f}x"


def folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body}\n</details>\n\n"


def rewrite(page: Path, sections: dict[str, str]) -> None:
    text = SECTION.sub(lambda found: f"{found[1]}\n{sections[found[2]].rstrip()}\n\n{found[3]}", page.read_text())
    page.write_text(text)
    print(f"Rewrote {page}.")
