"""vecmath-bench as a user meets it. The argument is the program's path."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

BENCH = str(Path(sys.argv.pop(1)).resolve())


class CommandLine(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def bench(self, arguments: str, status: int = 0, **variables: str) -> str:
        done = subprocess.run(
            [BENCH, *arguments.split()],
            cwd=self.folder,
            env=os.environ | variables,
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def save(self, name: str, nanoseconds: float, workload: str = "a") -> None:
        trial = {"workload": workload, "count": 9, "stride": 0, "nanoseconds": {"scalar": 4, "sse2": nanoseconds}}
        (self.folder / name).write_text(json.dumps({"format": 1, "cpu": "any", "trials": [trial]}))

    def test_default_run_saves_nine_workloads_and_a_chart(self) -> None:
        self.assertIn("geometric mean", self.bench("--rounds 1 --json run.json --svg run.svg"))
        trials = json.loads((self.folder / "run.json").read_text())["trials"]
        self.assertEqual(len(trials), 9)
        self.assertTrue(all(trial["nanoseconds"]["scalar"] > 0 for trial in trials))
        self.assertIn("quat_slerp", list(ElementTree.parse(self.folder / "run.svg").getroot().itertext()))
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["run.json", "run.svg"])

    def test_options_choose_the_trials(self) -> None:
        self.bench("-f vm_vec3_dot_stream -n 7,1,7 -s 32,packed -p SCALAR -m fast,reproducible -r 1 --json run.json")
        trials = json.loads((self.folder / "run.json").read_text())["trials"]
        self.assertEqual([(t["count"], t["stride"]) for t in trials], [(1, 0), (7, 0), (1, 32), (7, 32)])
        self.assertEqual(list(trials[0]["nanoseconds"]), ["scalar", "scalar reproducible"])
        self.assertEqual(self.bench("--list -f vec*_dot").split(), ["vec2_dot", "vec3_dot", "vec4_dot"])

    def test_bad_options_name_their_cause(self) -> None:
        causes = {
            "--fast": "--help",
            "--sizes 0": "'0'",
            "--sizes -1": "'-1'",
            "--sizes 5k": "'5k'",
            "--sizes 1,": "''",
            "--strides 30": "multiples of 4",
            "--paths mmx": "'mmx'",
            "--paths sse2,neon": "cannot run",
            "--modes slow": "'slow'",
            "--filter nothing": "'nothing'",
            "--compare one.json": "two files",
            "vec3_dot": "--filter",
        }
        for arguments, cause in causes.items():
            with self.subTest(arguments):
                self.assertIn(cause, self.bench(arguments, 2))
        self.assertIn("VECMATH_ISA", self.bench("", 2, VECMATH_ISA="mmx"))

    def test_a_failed_run_leaves_files_as_they_were(self) -> None:
        (self.folder / "run.json").write_text("kept")
        self.assertIn("missing/run.svg", self.bench("--json run.json --svg missing/run.svg", 1))
        self.assertIn("not a regular file", self.bench("--json .", 1))
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["kept"])

    def test_comparison_fails_on_a_regression(self) -> None:
        self.save("old", 1.0)
        self.save("new", 1.2)
        self.save("other", 1.0, "b")
        self.assertIn("+20.0%  slower", self.bench("--compare old new", 1))
        self.bench("--compare old new --threshold 25")
        self.bench("--compare new old")
        self.assertIn("in common", self.bench("--compare old other", 1))

    def test_broken_runs_are_refused(self) -> None:
        self.save("zero", 0)
        self.save("escape", 1, "\x1b[2J")
        (self.folder / "empty").touch()
        (self.folder / "list").write_text("[]")
        for name in ("zero", "escape", "empty", "list", "missing"):
            with self.subTest(name):
                self.assertIn(f"'{name}'", self.bench(f"--show {name}", 1))

    def test_names_stay_text_in_a_chart(self) -> None:
        self.save("run", 1, "<script>&")
        self.bench("--show run --svg run.svg")
        self.assertIn("<script>&", list(ElementTree.parse(self.folder / "run.svg").getroot().itertext()))


unittest.main()
