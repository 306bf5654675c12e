import re
import subprocess
import sys
from pathlib import Path

BLOCKS = re.findall(r"```python\n(.*?)```", (Path(__file__).parents[3] / "docs/python.md").read_text(), re.DOTALL)


def test_the_manuals_examples_run():
    assert BLOCKS
    exec("\n".join(BLOCKS), {})


def test_the_stubs_accept_the_examples_and_reject_mistakes(tmp_path):
    mistakes = ["vecmath.vec3_dot([1, 2, 3])", "vecmath.vec3_normalise", "vecmath.Buffer('1')"]
    (tmp_path / "use.py").write_text("\n".join(BLOCKS + mistakes))
    report = subprocess.run([sys.executable, "-m", "mypy", "use.py"], cwd=tmp_path, capture_output=True, text=True)
    total = len((tmp_path / "use.py").read_text().splitlines())
    lines = [int(line) for line in re.findall(r"^use.py:(\d+): error", report.stdout, re.MULTILINE)]
    assert lines == [total - 2, total - 1, total], report.stdout
