"""What ./dev and CMake say about packages that will not do. The tools that install are mocks."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
UTILITIES = "bash cat dirname env getconf grep paste readlink sed sort".split()
REACHED_CMAKE = 42
STUB = "echo \"Command '$0' requires the chromium snap to be installed.\" >&2; exit 1"


class FolderTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def highway(self, version, header="highway.h", prefix="prefix"):
        folder = self.folder / prefix / "include/hwy"
        folder.mkdir(parents=True, exist_ok=True)
        for name in "highway.h", "base.h":
            (folder / name).write_text("#define HWY_MIN(a, b) 2\n")
        parts = zip(("MAJOR", "MINOR", "PATCH"), version.split(".") if version else ())
        (folder / header).write_text("".join(f"#define HWY_{name} {part}\n" for name, part in parts))
        return self.folder / prefix


class DevTest(FolderTest):
    def setUp(self):
        super().setUp()
        shutil.copy(ROOT / "dev", self.folder)
        shutil.copytree(ROOT / ".ci", self.folder / ".ci")
        self.tools, self.log = self.folder / "bin", self.folder / "log"
        self.tools.mkdir()
        self.log.touch()
        for name in UTILITIES:
            (self.tools / name).symlink_to(shutil.which(name))
        self.mock("cmake", f"exit {REACHED_CMAKE}")
        self.mock("sudo", 'exec "$@"')
        self.mock("apt-get", 'echo "$*" >>"$LOG"')
        self.mock("node", "echo v18.19.0")
        self.mock("chromium", "echo Chromium 120.0.6099.224 built on Debian 12.4")
        self.highway("1.0.3")

    def mock(self, name, script):
        (self.tools / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.tools / name).chmod(0o755)

    def offer(self, package, version):
        (self.tools / {"nodejs": "node"}.get(package, package)).unlink(missing_ok=True)
        self.mock("apt-cache", f"printf '%s\\n' $2: '  Installed: (none)' '  Candidate: {version}'")

    def dev(self, *words, **variables):
        variables.update(PATH=self.tools, LOG=self.log, CMAKE_PREFIX_PATH=self.folder / "prefix")
        return subprocess.run([self.folder / "dev", *words], env=variables, capture_output=True, text=True)

    def test_only_a_picture_waits_for_its_program(self):
        self.mock("cmake", 'echo "$*" >>"$LOG"')
        self.dev("run", ROOT / "testdata/test1.txt", PENCILMARK_NO_INSTALL="1")
        self.assertTrue(self.log.read_text().endswith("--target pencilmark-cli\n"))
        self.dev("run", "hint", ROOT / "docs/images/photo.jpg", PENCILMARK_NO_INSTALL="1")
        self.assertTrue(self.log.read_text().endswith("--target pencilmark-cli pencilmark-scan\n"))

    def goes_on(self, command, **variables):
        result = self.dev(command, **variables)
        self.assertEqual(result.returncode, REACHED_CMAKE, result.stderr)

    def stops(self, command, *advice, **variables):
        self.log.write_text("")
        result = self.dev(command, **variables)
        self.assertEqual((result.returncode, result.stdout), (2, ""), result.stderr)
        for words in advice:
            self.assertIn(words, result.stderr)
        self.assertNotIn("install", self.log.read_text())

    def test_versions_that_will_do(self):
        self.goes_on("test")
        self.highway("1.0.10", "base.h")
        self.mock("node", "echo v100.0.0")
        self.goes_on("test")

    def test_an_old_highway(self):
        for version in "0.16.0", "1.0.2":
            self.highway(version)
            self.stops("run", f"Highway 1.0.3 or later is needed, but {version} is installed", "PREFIX_PATH")
        self.highway("")
        self.stops("run", "Highway is needed, but no usable version is installed")
        self.goes_on("run", PENCILMARK_NO_INSTALL="1")

    def test_an_old_node_stops_only_what_needs_it(self):
        for version in "12.22.9", "18.9.0":
            self.mock("node", f"echo v{version}")
            self.stops("serve", f"Node 18.18 or later is needed, but {version} is installed", "nodejs.org")
        self.goes_on("run")

    def test_a_stub_for_chromium(self):
        (self.tools / "chromium").unlink()
        self.mock("chromium-browser", STUB)
        self.stops("test", "stub for a snap", "PENCILMARK_CHROMIUM")
        self.goes_on("serve")
        self.mock("chrome", "echo Google Chrome 120.0.6099.224")
        self.goes_on("test", PENCILMARK_CHROMIUM=self.tools / "chrome")
        self.stops("test", "PENCILMARK_CHROMIUM", PENCILMARK_CHROMIUM=self.tools / "absent")

    def test_all_are_named_at_once(self):
        self.highway("0.16.0")
        self.mock("node", "echo v12.22.9")
        self.mock("chromium", STUB)
        self.stops("test", "Highway", "Node", "Chromium")

    def test_what_apt_offers_is_checked_before_it_is_installed(self):
        self.offer("nodejs", "12.22.9~dfsg-1ubuntu3")
        self.stops("serve", "Node 18.18 or later is needed, but 12.22.9 is offered")
        self.offer("nodejs", "1:18.19.0+dfsg-6~deb12u2")
        self.goes_on("serve")
        self.assertRegex(self.log.read_text(), "install .* nodejs")

    def test_apt_offers_no_real_chromium(self):
        self.offer("chromium", "(none)")
        self.stops("test", "no usable version is offered", "PENCILMARK_CHROMIUM")


class CMakeTest(FolderTest):
    def configure(self, prefix):
        """Configures the kernel's folder alone."""
        (self.folder / "CMakeLists.txt").write_text(
            f"""
            cmake_minimum_required(VERSION 3.21)
            project(kernel LANGUAGES CXX)
            function(pencilmark_configure)
            endfunction()
            add_library(pencilmark STATIC)
            add_subdirectory("{ROOT}/src/kernel" kernel)
            """
        )
        command = [os.environ.get("CMAKE", "cmake"), "-S", self.folder, "-B", self.folder / "build"]
        result = subprocess.run([*command, f"-DCMAKE_PREFIX_PATH={prefix}"], capture_output=True, text=True)
        return result.returncode, " ".join(result.stderr.split())

    def test_an_old_highway_is_refused_until_a_newer_one_is_named(self):
        for version in "", "0.16.0", "1.0.2":
            code, said = self.configure(self.highway(version))
            self.assertEqual(code, 1)
            self.assertRegex(said, f"Highway 1.0.3 or later is needed, but .* has version '{version}'")
        self.assertEqual(self.configure(self.highway("1.2.0", "base.h", "newer")), (0, ""))
