"""print. The layout itself is tested in tests/print."""

import re
import zlib
from xml.etree import ElementTree

from program import CLASHING, SEVERAL, SOLUTION, UNIQUE, UNSOLVABLE, ProgramTest, lines, run

SVG = "{http://www.w3.org/2000/svg}"


def svg_pages(path):
    return [
        [text.text for text in page.iter(SVG + "text")] for page in ElementTree.parse(path).iter(SVG + "g")
    ]


def pdf_pages(path):
    def unescape(text):
        return re.sub(rb"\\([0-7]{3})", lambda match: bytes([int(match[1], 8)]), text).decode("cp1252")

    streams = re.findall(rb"stream\r?\n(.*?)endstream", path.read_bytes(), re.DOTALL)
    pages = [zlib.decompressobj().decompress(stream) for stream in streams]
    return [[unescape(text) for text in re.findall(rb"\((.*?)\) Tj", page)] for page in pages]


class PrintTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.pdf = self.folder / "book.pdf"
        self.svg = self.folder / "book.SVG"

    def test_both_formats_hold_the_puzzles_levels_and_answers(self):
        level = run("rate", "-p", UNIQUE).stdout.split()[1].title()
        puzzles = [
            ["Puzzle 1", level, *UNIQUE.replace(".", "")],
            ["Puzzle 2", level, *UNIQUE.replace(".", "")],
        ]
        answers = ["Sudoku", "Answers", "3", "Puzzle 1", *SOLUTION, "Puzzle 2", *SOLUTION]
        for path, read in (self.pdf, pdf_pages), (self.svg, svg_pages):
            self.expect(run("print", "--answers", "-o", path, stdin=lines(UNIQUE, UNIQUE)), 0, "", "")
            self.assertEqual(
                read(path), [["Sudoku", "1", *puzzles[0]], ["Sudoku", "2", *puzzles[1]], answers]
            )

    def test_a_book_has_its_paper_and_is_the_same_on_any_threads(self):
        puzzles = run("generate", "-n", 100, "--seed", 1).stdout
        for paper, size, pages in (
            ("a4", rb"595\.2\d* 841\.8\d*", 34),
            ("letter", b"612 792", 34),
            ("6x9", b"432 648", 42),
        ):
            books = set()
            for threads in 1, 3:
                options = ["--per-page", 4, "--answers", "--paper", paper, "-j", threads]
                self.expect(run("print", *options, "-o", self.pdf, stdin=puzzles), 0)
                books.add(self.pdf.read_bytes())
            [book] = books
            self.assertEqual(len(re.findall(rb"/MediaBox \[\s*0 0 " + size, book)), pages)

    def test_a_title_stays_text(self):
        title = '</text><script>&amp; "x" ) Tj \\ (Café) – €5 “Œuf” 100%'
        for path, read in (self.pdf, pdf_pages), (self.svg, svg_pages):
            self.expect(run("print", "--title", title, "-o", path, "-p", UNIQUE), 0)
            self.assertEqual(read(path)[0][0], title)

    def test_a_title_that_cannot_be_drawn_is_refused(self):
        self.pdf.write_text("old")
        self.expect(run("print", "--title", "数独", "-o", self.pdf, "-p", UNIQUE), 2, "", "U+6570")
        self.expect(run("print", "--title", "a\nb", "-o", self.pdf, "-p", UNIQUE), 2, "", "U+000A")
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["old"])
        self.expect(run("print", "--title", "数独", "-o", self.svg, "-p", UNIQUE), 0)
        self.assertEqual(svg_pages(self.svg)[0][0], "数独")

    def test_the_file_names_the_format(self):
        for output in [], ["-o", self.folder / "book.png"], ["-o", "-"]:
            self.expect(run("print", *output, "-p", UNIQUE), 2, "", "-o FILE.pdf or -o FILE.svg")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_several_solutions_mean_no_level_and_no_answer(self):
        self.expect(run("print", "-o", self.svg, "-p", SEVERAL), 0, "", "printed without a level")
        self.assertEqual(svg_pages(self.svg), [["Sudoku", "1", "Puzzle 1", *SEVERAL.replace(".", "")]])
        self.expect(
            run("print", "--answers", "-o", self.pdf, "-p", SEVERAL),
            1,
            "",
            "more than one solution; not printed",
        )
        self.assertFalse(self.pdf.exists())

    def test_a_faulty_puzzle_is_named_and_left_out(self):
        result = run("print", "-o", self.svg, stdin=lines(UNSOLVABLE, UNIQUE, CLASHING))
        self.expect(result, 2, "", "stdin:1: no solution; not printed")
        self.assertIn("stdin:3:", result.stderr)
        self.assertEqual([page[4:] for page in svg_pages(self.svg)], [list(UNIQUE.replace(".", ""))])
