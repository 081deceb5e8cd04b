"""An installed tree, moved from where it was installed."""

import os
import re
import shlex
import shutil
import subprocess
import unittest

from delivered import BUILD, CONFIG, EXAMPLE_OUTPUT, PDF_PROGRAM, PUZZLE, ROOT, FolderTest, Programs
from delivered import pdf_program_says, sh

BASH_TAB = """source "$1"; shift; COMP_WORDS=(pencilmark "$@"); COMP_CWORD=$#
_pencilmark pencilmark "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; printf '%s\\n' "${COMPREPLY[@]}" """


class InstallTest(Programs, FolderTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        sh("cmake", "--install", BUILD, "--config", CONFIG, "--prefix", cls.folder / "first")
        cls.prefix = (cls.folder / "first").rename(cls.folder / "moved")
        program = cls.prefix / "bin/pencilmark"
        listed = sh(program, "--help").partition("Commands:")[2].partition("Options:")[0]
        cls.options = {
            name: set(re.findall(r"^ +(?:-\w, )?(--[\w-]+)", sh(program, name, "--help"), re.M))
            for name in re.findall(r"^  (\w+) ", listed, re.M)
        }

    def compile(self, source, package="pencilmark"):
        (found,) = self.prefix.glob("**/pkgconfig")
        path = os.pathsep.join([str(found), os.environ.get("PKG_CONFIG_PATH", "")])
        flags = sh("pkg-config", "--cflags", "--libs", package, env={**os.environ, "PKG_CONFIG_PATH": path})
        compiler = (os.environ.get("CXX", "c++"), "-std=c++20", "-x", "c++")
        if package == "pencilmark-c":
            compiler = (
                os.environ.get("CC", "cc"),
                "-std=c99",
                "-pedantic",
                f"-Wl,-rpath,{found.parent}",
                "-x",
                "c",
            )
        strict = ("-Wall", "-Wextra", "-Werror")
        sh(*compiler, *strict, "-", "-o", self.folder / "a.out", *shlex.split(flags), stdin=source)
        return self.folder / "a.out"

    def test_the_c_example(self):
        ((source, output),) = re.findall(
            r"```c\n(.*?)```\s*```text\n(.*?)```", (ROOT / "docs/bindings.md").read_text(), re.S
        )
        self.assertEqual(sh(self.compile(source, "pencilmark-c")), output)
        project = self.folder / "c"
        project.mkdir()
        (project / "main.c").write_text(source)
        (project / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.21)\nproject(c C)\nfind_package(pencilmark REQUIRED)\n"
            "add_executable(main main.c)\ntarget_link_libraries(main pencilmark::c)\n"
        )
        sh("cmake", "-S", project, "-B", project, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        sh("cmake", "--build", project)
        self.assertEqual(sh(project / "main"), output)

    def test_find_package(self):
        build = self.folder / "example"
        sh("cmake", "-S", ROOT / "docs/example", "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        sh("cmake", "--build", build)
        self.assertEqual(sh(build / "example", stdin=PUZZLE), EXAMPLE_OUTPUT)

    def test_a_pdf_needs_no_further_flags(self):
        self.assertEqual(sh(self.compile(PDF_PROGRAM)), "%PDF-")
        found = "find_package(pencilmark 0.1 REQUIRED)", f"-DCMAKE_PREFIX_PATH={self.prefix}"
        self.assertEqual(pdf_program_says(self.folder / "pdf", *found), "%PDF-")

    def test_the_guide_with_pkg_config(self):
        """Each C++ block is a program, and the block after it is all that it writes."""
        guide = (ROOT / "docs/library.md").read_text()
        examples = re.findall(r"```cpp\n(.*?)```\s*```text\n(.*?)```", guide, re.S)
        self.assertEqual(len(examples), guide.count("```cpp"))
        self.assertTrue(examples)
        for source, output in examples:
            with self.subTest(output):
                result = subprocess.run([self.compile(source)], capture_output=True, text=True)
                self.assertEqual((result.returncode, result.stdout, result.stderr), (0, output, ""))

    def test_the_library_cannot_exit_or_print(self):
        (library,) = self.prefix.glob("**/libpencilmark.a")
        needed = set(re.findall(r" U (\S+)", sh("nm", "--undefined-only", library)))
        self.assertIn("__cxa_throw", needed)
        banned = r"_*(quick_)?[eE]xit|_*v?[fd]?printf(_chk)?|f?puts|putchar|perror|write|std(out|err)"
        banned += "|_ZSt4c(out|err|log)"
        self.assertEqual([name for name in needed if re.fullmatch(banned, name)], [])

    def test_the_manual_has_every_option(self):
        page = self.prefix / "share/man/man1/pencilmark.1"
        text = page.read_text().replace("\\&", "").replace("\\-", "-")
        common, *sections = text.split(".SS ")
        self.assertEqual([section.split()[0] for section in sections], list(self.options))
        self.assertIn("--expect", self.options["solve"])
        for section, options in zip(sections, self.options.values()):
            lacking = set(re.findall(r"--[\w-]+", "".join(re.findall("It does not take.*", section))))
            self.assertEqual(set(re.findall(r"\\fB(--[\w-]+)", common + section)) - lacking, options)
        if shutil.which("groff"):
            result = subprocess.run(["groff", "-man", "-Tutf8", "-ww", "-z", page], capture_output=True)
            self.assertEqual(result.stderr, b"")

    def expect_completions(self, tab):
        (self.folder / "some puzzles.txt").touch()
        for name, options in self.options.items():
            self.assertEqual(tab(name, "--"), options)
        self.assertEqual(tab("--"), self.options["solve"])
        self.assertEqual(tab("cou"), {"count"})
        self.assertEqual(tab("count", "-f", "pr"), {"pretty"})
        self.assertEqual(tab("count", "some"), {"some puzzles.txt"})
        self.assertEqual(tab("--expect", "some"), {"some puzzles.txt"})
        self.assertEqual(tab("--threads", "some"), set())

    def test_bash(self):
        script = self.prefix / "share/bash-completion/completions/pencilmark"
        command = ("bash", "-c", BASH_TAB, "bash", script)
        self.expect_completions(lambda *words: set(sh(*command, *words, cwd=self.folder).splitlines()) - {""})

    @unittest.skipUnless(shutil.which("fish"), "fish is not installed")
    def test_fish(self):
        script = self.prefix / "share/fish/vendor_completions.d/pencilmark.fish"
        command = (
            "fish",
            "--no-config",
            "-c",
            'source $argv[1]; complete -C "pencilmark $argv[2]"',
            "--",
            script,
        )

        def tab(*words):
            return {
                line.split("\t")[0] for line in sh(*command, " ".join(words), cwd=self.folder).splitlines()
            }

        self.expect_completions(tab)

    def test_zsh_has_every_option(self):
        script = self.prefix / "share/zsh/site-functions/_pencilmark"
        cases = re.findall(r"^  (\w+)\)$(.*?) ;;$", script.read_text(), re.M | re.S)
        self.assertEqual(
            {name: set(re.findall(r" '(--[\w-]+)", specs)) for name, specs in cases}, self.options
        )
        if shutil.which("zsh"):
            sh("zsh", "-n", script)
