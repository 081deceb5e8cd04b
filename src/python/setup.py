"""Builds libpencilmark.so and pencilmark-scan from the checkout around this folder, for the package."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parents[2]


def compile_library(folder: Path) -> Path:
    options = [
        "-DPENCILMARK_TESTS=OFF",
        "-DPENCILMARK_PROGRAM=OFF",
        "-DPENCILMARK_INSTALL=OFF",
        "-DPENCILMARK_PRINT=OFF",
    ]
    options += shlex.split(os.environ.get("CMAKE_ARGS", ""))
    subprocess.run(["cmake", "-S", ROOT, "-B", folder, "-DCMAKE_BUILD_TYPE=Release", *options], check=True)
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count() or 1))
    subprocess.run(["cmake", "--build", folder, "--parallel", jobs], check=True)
    return folder / ("libpencilmark.dylib" if sys.platform == "darwin" else "libpencilmark.so")


class BuildWithLibrary(build_py):  # type: ignore[misc]
    def run(self) -> None:
        super().run()
        with tempfile.TemporaryDirectory() as folder:
            library = os.environ.get("PENCILMARK_LIBRARY") or compile_library(Path(folder))
            # The loader minds no ending, so the package has one name for it on every system.
            shutil.copy(library, Path(self.build_lib, "pencilmark", "libpencilmark.so"))
            # It is built only where the libraries for pictures are.
            for helper in Path(library).parent.glob("pencilmark-scan"):
                shutil.copy(helper, Path(self.build_lib, "pencilmark"))


def version() -> str:
    return str(re.findall(r"project\(pencilmark VERSION ([\d.]+)", (ROOT / "CMakeLists.txt").read_text())[0])


# The library is loaded with ctypes, so one wheel serves every Python on its platform.
setup(
    version=version(),
    cmdclass={"build_py": BuildWithLibrary},
    options={"bdist_wheel": {"python_tag": "py3", "plat_name": sysconfig.get_platform()}},
)
