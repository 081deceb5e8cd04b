"""The example, with Pencilmark as a subproject."""

import json
import os
import shlex
import shutil
from pathlib import Path

from delivered import BUILD, EXAMPLE_OUTPUT, PDF_PROGRAM, PUZZLE, ROOT, FolderTest, sh
from rebuild import repository, reusing

# A parent that sets nothing shows whatever its subproject sets.
CLEAN = {name: value for name, value in os.environ.items() if name not in ("CXXFLAGS", "CMAKE_BUILD_TYPE")}
CLEAN = {name: value for name, value in CLEAN.items() if not name.startswith("GIT_")}


class EmbedTest(FolderTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.build = cls.folder / "build"
        origin = repository(cls.folder / "origin")
        options = (f"-DPENCILMARK_GIT={origin}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *reusing(BUILD))
        # A second program joins the example, so that the library is built once.
        cls.project = shutil.copytree(
            ROOT / "docs/example", cls.folder / "project", ignore=shutil.ignore_patterns("build")
        )
        (cls.project / "pdf.cpp").write_text(PDF_PROGRAM)
        with (cls.project / "CMakeLists.txt").open("a") as lists:
            lists.write("add_executable(pdf pdf.cpp)\ntarget_link_libraries(pdf pencilmark::pencilmark)\n")
        sh("cmake", "-S", cls.project, "-B", cls.build, *options, env=CLEAN)
        entries = json.loads((cls.build / "compile_commands.json").read_text())
        cls.commands = {Path(entry["file"]): shlex.split(entry["command"]) for entry in entries}

    def test_builds_and_installs_nothing(self):
        sh("cmake", "--build", self.build, "--parallel", "2")
        self.assertEqual(sh(self.build / "example", stdin=PUZZLE), EXAMPLE_OUTPUT)
        sh("cmake", "--install", self.build, "--prefix", self.folder / "prefix")
        self.assertFalse((self.folder / "prefix").exists())

    def test_a_pdf_is_refused_only_without_cairo(self):
        for hidden, expected in ("ON", "no PDF"), ("OFF", "%PDF-"):
            sh("cmake", f"-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig={hidden}", self.build, env=CLEAN)
            sh("cmake", "--build", self.build, "--parallel", "2", "--target", "pdf")
            self.assertIn(expected, sh(self.build / "pdf"))

    def test_only_the_library_is_built(self):
        source = self.build / "_deps/pencilmark-src"
        folders = {path.relative_to(source).parts[:2] for path in self.commands if source in path.parents}
        self.assertIn(("src", "kernel"), folders)
        programs = ("operations", "cli", "server", "packaging")
        self.assertEqual([each for each in folders if each[0] != "src" or each[1] in programs], [])

    def test_forces_no_flags_or_settings(self):
        flags = [word for word in self.commands[self.project / "main.cpp"] if word.startswith("-")]
        self.assertEqual(
            [flag for flag in flags if not flag.startswith(("-I", "-isystem", "-std="))], ["-o", "-c"]
        )
        cache = (self.build / "CMakeCache.txt").read_text()
        self.assertIn("\nCMAKE_BUILD_TYPE:STRING=\n", cache)
        self.assertNotRegex(cache, r"\n(CPACK_|Catch2_DIR|Boost_DIR|PENCILMARK_NPM|CMAKE_INSTALL_LIBDIR)")
