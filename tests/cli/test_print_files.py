"""print: its formats, fonts and files."""

import resource
import struct
import unittest
import zlib
from xml.etree import ElementTree

from pages import SVG, KILLER, PrintingTest, pdf_facts, pdf_pages, svg_pages, tool
from program import PROGRAM, SANITIZED, SOLUTION, UNIQUE, lines, run


def svg_grid(path):
    """The cells of a picture, by where its digits are."""
    image, cells = ElementTree.parse(path).getroot(), ["."] * 81
    step = float(image.get("viewBox").split()[2]) / 9
    for text in image.iter(SVG + "text"):
        cells[9 * int(float(text.get("y")) / step) + int(float(text.get("x")) / step)] = text.text
    return "".join(cells)


def png_chunks(path):
    data, chunks = path.read_bytes()[8:], {}
    while data:
        end = 8 + int.from_bytes(data[:4], "big")
        assert zlib.crc32(data[4:end]).to_bytes(4, "big") == data[end:][:4]
        chunks[data[4:8]], data = data[8:end], data[end:][4:]
    return chunks


class FilesTest(PrintingTest):
    def test_a_title_stays_text_in_any_script(self):
        markup = '</text><b>&amp; "x" ) Tj \\ (Café) – €5 “Œuf” 100%'
        for title in markup, "a) (b\\", "Γρίφοι Żółw", "שלום سودوكو", "Cafe\u0301":
            for path in self.pdf, self.svg:
                self.expect(run("print", "--title", title, "-o", path, "-p", UNIQUE), 0)
            self.assertEqual((pdf_facts(self.pdf)["Title"], svg_pages(self.svg)[0][0]), (title, title))
            if title == markup:
                self.assertTrue(pdf_pages(self.pdf)[0].startswith(markup))

    def test_a_font_is_a_family_or_a_file(self):
        for font in "dejavu serif", tool("fc-match", "--format=%{file}", "DejaVu Serif"):
            self.expect(run("print", "--font", font, "-o", self.pdf, "-p", UNIQUE), 0, "", "")
            self.assertIn("+DejaVuSerif ", tool("pdffonts", self.pdf))
            self.assertNotIn("DejaVuSans", tool("pdffonts", self.pdf))

    def test_what_cannot_be_drawn_is_named_and_the_old_file_stays(self):
        self.pdf.write_text("old")
        for options, cause in (
            (["--title", "a\U0010fffd"], "U+10FFFD"),
            (["--label", "expert=\U0010fffd"], "U+10FFFD"),
            (["--title", "a\nb"], "U+000A"),
            (["--font", "No Such Font"], "'No Such Font' is not installed"),
            (["--font", self.pdf], f"cannot read '{self.pdf}'"),
            (["--label", "easiest=x"], "not 'easiest=x'"),
            (["--paper", "7x10"], "with its unit"),
            (["--paper", "nanx9in"], "from 1 to 100 inches"),
            (["--large-print", "--per-page", 6], "digits of 24 points need"),
        ):
            self.expect(run("print", *options, "-o", self.pdf, "-p", UNIQUE), 2, "", cause)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["old"])

    @unittest.skipIf(SANITIZED, "a sanitizer reserves more address space than the limit")
    def test_short_memory_leaves_the_old_file_whole(self):
        codes = set()
        for megabytes in 24, 28, 36, 48, 80, 1024:
            self.pdf.write_text("old")
            limit = (megabytes << 20,) * 2
            options = {
                "stdin": lines(UNIQUE) * 50,
                "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, limit),
            }
            result = run("print", "-j", 1, "-o", self.pdf, **options)
            codes.add(result.returncode)
            if result.returncode == 0:
                self.assertEqual(len(pdf_pages(self.pdf)), 50)
            else:
                self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["old"])
        # 127 is the loader's, when the libraries themselves do not fit.
        self.assertEqual(codes - {127}, {0, 2})

    def test_each_grid_gets_a_file_with_its_answer_beside_it(self):
        for name in "p%03d.svg", "p%d.png":
            options = ["--answers", "--first-number", 9, "--dpi", 100, "-o", self.folder / name]
            self.expect(run("print", *options, stdin=lines(UNIQUE, UNIQUE)), 0, "", "")
        stems = [("p009", "svg"), ("p010", "svg"), ("p9", "png"), ("p10", "png")]
        self.assertEqual(
            {path.name for path in self.folder.iterdir()},
            {f"{stem}{part}.{kind}" for stem, kind in stems for part in ("", "-answer")},
        )
        self.assertEqual(
            [svg_grid(self.folder / f"p010{part}.svg") for part in ("", "-answer")], [UNIQUE, SOLUTION]
        )
        puzzle, again, answer = (png_chunks(self.folder / f"p{part}.png") for part in (9, 10, "9-answer"))
        self.assertEqual(puzzle, again)
        self.assertNotEqual(puzzle, answer)
        self.assertEqual(struct.unpack(">II", puzzle[b"IHDR"][:8]), (400, 400))
        self.assertEqual(struct.unpack(">IIB", puzzle[b"pHYs"]), (3937, 3937, 1))
        self.expect(
            run("print", "--sections", "-o", self.folder / "%d.png", "-p", UNIQUE), 2, "", "grid alone"
        )

    def test_the_file_names_the_format(self):
        for output in [], ["-o", self.folder / "book.gif"], ["-o", "-"]:
            self.expect(run("print", *output, "-p", UNIQUE), 2, "", "-o FILE.pdf or -o FILE.svg")
        self.expect(run("print", "-o", self.folder / "a.png", stdin=lines(UNIQUE) * 10), 2, "", "too large")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_other_commands_start_without_cairo(self):
        self.assertNotRegex(tool("ldd", PROGRAM), "cairo|pango|fontconfig")

    def test_a_pdf_for_each_puzzle_is_a_card_or_a_sheet(self):
        for paper, width in ([], 288), (["--paper", "letter"], 612), (["--paper", "5x9in"], 360):
            self.expect(run("print", *paper, "-o", self.folder / "%d.pdf", "-p", KILLER), 0)
            self.assertEqual(float(pdf_facts(self.folder / "1.pdf")["Page size"].split()[0]), width)
            self.assertRegex(pdf_pages(self.folder / "1.pdf")[0], "^Puzzle 1 4x4 Killer.* Fill each .* cage")
