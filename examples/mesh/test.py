"""The mesh example on good and bad files. The argument is the program's path."""

import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

MESH = str(Path(sys.argv.pop(1)).resolve())
CORNERS = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"
FACES = "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"


class Mesh(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.picture = self.folder / "mesh.png"

    def mesh(self, text: str | None, status: int, *arguments: str) -> str:
        if text is not None:
            (self.folder / "model.obj").write_text(text)
        done = subprocess.run(
            [MESH, "model.obj", *arguments], cwd=self.folder, capture_output=True, text=True, check=False
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def test_size_and_place_do_not_change_the_picture(self) -> None:
        self.assertIn("4 triangles", self.mesh(CORNERS + FACES, 0))
        drawn = self.picture.read_bytes()
        self.assertEqual(struct.unpack(">II", drawn[16:24]), (800, 800))
        self.mesh("v 64 64 64\nv 72 64 64\nv 64 72 64\nv 64 64 72\n" + FACES, 0)
        self.assertEqual(self.picture.read_bytes(), drawn)
        self.mesh(CORNERS + "f 1 3 2\n", 0)
        self.assertNotEqual(self.picture.read_bytes(), drawn)

    def test_bad_files_get_an_error_and_no_picture(self) -> None:
        causes = {
            None: "cannot read",
            "": "empty",
            CORNERS + "f 1 2 9\n": "cannot load",
            CORNERS + "p 1 2 3 4\n": "no triangles",
            CORNERS + "l 1 2 3 4\n": "no triangles",
            "v 1e99 0 0\n" + CORNERS + FACES: "finite",
            "v 1 1 1\n" * 4 + FACES: "radius",
        }
        for text, cause in causes.items():
            with self.subTest(text):
                self.assertIn(cause, self.mesh(text, 1))
                self.assertFalse(self.picture.exists())

    def test_bad_picture_names_are_refused(self) -> None:
        self.assertIn("cannot write", self.mesh(CORNERS + FACES, 1, "missing/mesh.png"))
        self.assertIn(".png", self.mesh(None, 1, "model.obj"))
        self.assertEqual((self.folder / "model.obj").read_text(), CORNERS + FACES)


unittest.main()
