"""Programs written from the release's manual, built against this one, print what they did."""

import os
import sys
import unittest
from pathlib import Path

from recordings import ROOT, load, output_of

PROGRAM = os.environ.get("PENCILMARK_RELEASE_PROGRAM", ROOT / "build/tests/release/release-library")


class LibraryTest(unittest.TestCase):
    maxDiff = None

    def test_cpp(self):
        self.assertEqual(output_of(PROGRAM), load("library")["c++"]["stdout"])

    @unittest.skipIf(
        os.environ.get("PENCILMARK_SANITIZE"), "a sanitized library cannot be loaded into Python"
    )
    def test_python(self):
        script = Path(__file__).with_name("bindings.py")
        self.assertEqual(output_of(sys.executable, "-B", script), load("library")["python"]["stdout"])
