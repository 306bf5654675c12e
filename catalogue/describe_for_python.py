#!/usr/bin/env python3
"""Write the descriptions and type stubs of the Python package's ufuncs. The package's build runs this."""

import argparse
from pathlib import Path

from generator import python
from generator.model import read_catalogue

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    root = Path(__file__).resolve().parent.parent
    for name, text in python.files(read_catalogue(root), root / "include").items():
        (folder / name).write_text(text, encoding="utf-8")
