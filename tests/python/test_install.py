"""The package in a fresh virtual environment, away from the checkout."""

import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from program import PROGRAM, ROOT, SOLUTION, UNIQUE, ProgramTest

CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
# The packages that build a wheel are the system's, so that nothing is downloaded.
OFFLINE = ("--no-index", "--no-build-isolation", "--no-deps", "--no-cache-dir")


class Install(ProgramTest):
    def sh(self, *command, **variables):
        result = subprocess.run(
            command, cwd=self.folder, env=CLEAN | variables, capture_output=True, text=True
        )
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def environment(self, name, *options):
        self.sh(sys.executable, "-m", "venv", *options, name)
        return self.folder / name / "bin/python"

    def expect_working(self, python):
        script = f"import pencilmark as pm; print(pm.solve('{UNIQUE}').solution, pm.__file__)"
        solution, place = self.sh(python, "-c", script).split()
        self.assertEqual(solution, SOLUTION)
        self.assertTrue(Path(place).is_relative_to(python.parents[1]), place)
        self.assertTrue(Path(place).with_name("py.typed").exists())

    def test_from_a_wheel(self):
        shutil.copytree(ROOT / "src/python", self.folder / "copy/src/python")
        shutil.copy(ROOT / "CMakeLists.txt", self.folder / "copy")
        builder = self.environment("builder", "--system-site-packages")
        library = str(Path(PROGRAM).with_name("libpencilmark.so"))
        self.sh(builder, "-m", "pip", "wheel", *OFFLINE, "copy/src/python", PENCILMARK_LIBRARY=library)
        shutil.rmtree(self.folder / "copy")
        (wheel,) = self.folder.glob("pencilmark-*-py3-none-linux*.whl")
        python = self.environment("bare")
        self.sh(python, "-m", "pip", "install", "--no-index", wheel)
        self.expect_working(python)

    @unittest.skipUnless((ROOT / ".git").exists(), "this is no git checkout")
    def test_from_a_git_url(self):
        python = self.environment("fresh", "--system-site-packages")
        url = f"git+file://{ROOT}#subdirectory=src/python"
        # Optimising would take minutes.
        self.sh(python, "-m", "pip", "install", *OFFLINE, url, CMAKE_ARGS="-DCMAKE_BUILD_TYPE=None")
        self.expect_working(python)
