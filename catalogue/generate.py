#!/usr/bin/env python3
"""Write the files that derive from the catalogue."""

import argparse
import sys
from pathlib import Path

from generator import directxmath, library, registry
from generator.model import CatalogueError, read_catalogue

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = [
    "include/vecmath/generated",
    "src/generated",
    "dispatch/generated",
    "catalogue/registry/generated",
    "include/vecmath/directxmath/generated",
    "docs/generated",
]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if a file is out of date")
    check = parser.parse_args().check
    try:
        catalogue = read_catalogue(ROOT)
        files = library.files(catalogue) | registry.files(catalogue) | directxmath.files(catalogue)
        wanted = {ROOT / name: text for name, text in files.items()}
    except CatalogueError as error:
        print(f"catalogue: {error}", file=sys.stderr)
        return 1
    present = {path for folder in FOLDERS for path in (ROOT / folder).rglob("*") if path.is_file()}
    stale = [
        path for path in sorted(present | set(wanted)) if not path.exists() or path.read_text() != wanted.get(path)
    ]
    for path in stale:
        if check:
            print(f"{path.relative_to(ROOT)} is out of date: run catalogue/generate.py", file=sys.stderr)
        elif path in wanted:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(wanted[path])
        else:
            path.unlink()
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
