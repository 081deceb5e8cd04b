"""The package in a fresh virtual environment, away from the checkout."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from program import PROGRAM, ROOT, SOLUTION, UNIQUE, ProgramTest
from rebuild import repository, reusing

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
        if Path(PROGRAM).with_name("pencilmark-scan").exists():
            script = "import pencilmark as pm, sys; print(*pm.read(sys.argv[1]))"
            self.assertEqual(self.sh(python, "-c", script, ROOT / "docs/images/photo.jpg"), UNIQUE + "\n")

    def test_from_a_wheel(self):
        shutil.copytree(ROOT / "src/python", self.folder / "copy/src/python")
        shutil.copy(ROOT / "CMakeLists.txt", self.folder / "copy")
        builder = self.environment("builder", "--system-site-packages")
        library = str(Path(PROGRAM).with_name("libpencilmark.so"))
        self.sh(builder, "-m", "pip", "wheel", *OFFLINE, "copy/src/python", PENCILMARK_LIBRARY=library)
        shutil.rmtree(self.folder / "copy")
        (wheel,) = self.folder.glob("pencilmark_engine-*-py3-none-linux*.whl")
        python = self.environment("bare")
        self.sh(python, "-m", "pip", "install", "--no-index", wheel)
        self.expect_working(python)

    def test_from_a_git_url(self):
        python = self.environment("fresh", "--system-site-packages")
        url = f"git+{repository(self.folder / 'origin')}#subdirectory=src/python"
        options = shlex.join(["-DCMAKE_BUILD_TYPE=None", *reusing(Path(PROGRAM).resolve().parent)])
        self.sh(python, "-m", "pip", "install", *OFFLINE, url, CMAKE_ARGS=options)
        self.expect_working(python)
        self.assertIn(
            "pencilmark-engine==", self.sh(python, "-m", "pip", "freeze", "--all").replace(" @ ", "==")
        )
        shutil.copy(Path(__file__).with_name("test_containers.py"), self.folder)
        self.sh(python, "-B", "-m", "unittest", "test_containers")
