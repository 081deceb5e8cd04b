"""What the tests of an installed tree, the Debian package and a subproject share."""

import os
import re
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PENCILMARK_BUILD", ROOT / "build"))
CONFIG = os.environ.get("PENCILMARK_CONFIG", "Release")
HAS_SERVER = os.environ.get("PENCILMARK_HAS_SERVER", "1") == "1"
PUZZLE = (ROOT / "testdata/test1.txt").read_text()
SOLUTION = (ROOT / "testdata/test1_expected.txt").read_text()
EXAMPLE_OUTPUT = f"multiple\n{''.join(SOLUTION.split())}\n"
PDF_PROGRAM = """#include <iostream>
#include <pencilmark/print.hpp>
int main() {
  const auto pdf = pencilmark::to_pdf({.entries = {pencilmark::Book::Entry{}}});
  std::cout << (pdf ? pdf->substr(0, 5) : pdf.error().message);
}
"""


def pdf_program_says(folder, get_pencilmark, *options):
    """Builds PDF_PROGRAM with CMake, and runs it."""
    folder.mkdir(exist_ok=True)
    (folder / "main.cpp").write_text(PDF_PROGRAM)
    (folder / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.21)\nproject(pdf CXX)\n{get_pencilmark}\n"
        "add_executable(pdf main.cpp)\ntarget_link_libraries(pdf pencilmark::pencilmark)\n"
    )
    sh("cmake", "-S", folder, "-B", folder / "build", *options)
    sh("cmake", "--build", folder / "build", "--parallel", "2")
    return sh(folder / "build/pdf")


def sh(*command, stdin="", **options):
    """The stdout of a command that must succeed."""
    command = list(map(str, command))
    result = subprocess.run(command, input=stdin, capture_output=True, text=True, **options)
    if result.returncode != 0:
        raise AssertionError(f"{command} ended with {result.returncode}:\n{result.stdout}{result.stderr}")
    return result.stdout


class FolderTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name).resolve()


class Programs:
    """Tests of the programs under `prefix`."""

    def test_solves(self):
        self.assertEqual(sh(self.prefix / "bin/pencilmark", stdin=PUZZLE, cwd="/"), SOLUTION)

    def test_prints(self):
        sh(self.prefix / "bin/pencilmark", "print", "-o", self.folder / "sheet.pdf", stdin=PUZZLE, cwd="/")
        self.assertIn("Puzzle 1", sh("pdftotext", self.folder / "sheet.pdf", "-"))

    @unittest.skipUnless((BUILD / "pencilmark-scan").exists(), "pencilmark-scan is not built")
    def test_reads_a_photo(self):
        solution = sh(self.prefix / "bin/pencilmark", ROOT / "docs/images/photo.jpg", cwd="/")
        self.assertEqual(
            "".join(solution.split()), (ROOT / "testdata/cases/already-solved.txt").read_text().strip()
        )

    def test_the_driver_finds_its_package(self):
        self.assertIn("--scheduler", sh(self.prefix / "bin/pencilmark-dask", "--help", cwd="/"))

    @unittest.skipUnless(CONFIG == "Release", "assertions and debugging information name their sources")
    def test_nothing_refers_to_the_checkout(self):
        places = [f"{ROOT}/src".encode(), f"{ROOT}/include".encode(), str(BUILD).encode()]
        files = [path for path in self.prefix.rglob("*") if path.is_file()]
        self.assertEqual([path for path in files if any(each in path.read_bytes() for each in places)], [])

    @unittest.skipUnless(HAS_SERVER, "pencilmark-serve is not built")
    def test_serves_the_page(self):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        command = [self.prefix / "bin/pencilmark", "serve", "--host", "127.0.0.1", "--port", str(port)]
        server = subprocess.Popen(command, cwd="/", stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.kill)

        def get(path):
            while server.poll() is None:
                try:
                    return build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}").read()
                except OSError as error:
                    if not isinstance(getattr(error, "reason", None), ConnectionRefusedError):
                        raise
                    time.sleep(0.05)
            self.fail("the server ended")

        scripts = re.findall(r'<script[^>]* src="\.?/?([^"]+)"', get("").decode())
        self.assertTrue(scripts)
        for script in scripts:
            self.assertTrue(get(script))
