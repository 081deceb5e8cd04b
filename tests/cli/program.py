"""Runs the program as a user would."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("PENCILMARK", str(ROOT / "build/pencilmark"))
SANITIZED = bool(os.environ.get("PENCILMARK_SANITIZE"))
DATA = ROOT / "testdata"
CASES = DATA / "cases"


def line_of(path):
    return "".join(path.read_text().split()).replace("_", ".")


SEVERAL = line_of(DATA / "test1.txt")
SMALLEST = line_of(DATA / "test1_expected.txt")
UNIQUE = line_of(CASES / "crlf-no-final-newline.txt")
SOLUTION = line_of(CASES / "already-solved.txt")
UNSOLVABLE = line_of(CASES / "one-mistyped-clue.txt")
CLASHING = line_of(CASES / "duplicate-in-row.txt")
BLANK = "." * 81


def lines(*items):
    return "".join(f"{item}\n" for item in items)


def run(*args, stdin="", **options):
    options.setdefault("stdout", subprocess.PIPE)
    command = [PROGRAM, *map(str, args)]
    return subprocess.run(command, input=stdin, stderr=subprocess.PIPE, text=True, timeout=120, **options)


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, name, text):
        path = self.folder / name
        path.write_text(text)
        return path

    def expect(self, result, code, stdout=None, stderr=None):
        """`stderr` is a part of it, or "" for none at all."""
        self.assertEqual(result.returncode, code, result.stderr)
        if stdout is not None:
            self.assertEqual(result.stdout, stdout)
        if stderr == "":
            self.assertEqual(result.stderr, "")
        elif stderr is not None:
            self.assertIn(stderr, result.stderr)
