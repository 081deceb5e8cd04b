"""print, read back with Poppler and qpdf. The layout itself is tested in tests/print."""

import json
import math
import os
import re
import resource
import struct
import subprocess
import unittest
import zlib
from pathlib import Path
from xml.etree import ElementTree

from program import CLASHING, PROGRAM, ROOT, SANITIZED, SEVERAL, SOLUTION, UNIQUE, UNSOLVABLE
from program import ProgramTest, lines, run
from shapes import LAYOUTS, cells_of, definition, pattern

SVG = "{http://www.w3.org/2000/svg}"


def tool(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout.decode(errors="replace")


def svg_pages(path):
    return [
        [text.text for text in page.iter(SVG + "text")] for page in ElementTree.parse(path).iter(SVG + "g")
    ]


def svg_grid(path):
    """The cells of a picture, by where its digits are."""
    image, cells = ElementTree.parse(path).getroot(), ["."] * 81
    step = float(image.get("viewBox").split()[2]) / 9
    for text in image.iter(SVG + "text"):
        cells[9 * int(float(text.get("y")) / step) + int(float(text.get("x")) / step)] = text.text
    return "".join(cells)


def pdf_pages(path):
    return [" ".join(page.split()) for page in tool("pdftotext", "-layout", path, "-").split("\f")[:-1]]


def pdf_facts(path):
    return dict(re.findall(r"^([\w ]+): +(.*)", tool("pdfinfo", path), re.M))


def link(cells=UNIQUE, **fields):
    """The JSON inside an f-puzzles link."""
    size = math.isqrt(len(cells))
    grid = [{"value": int(cell), "given": True} if cell != "." else {} for cell in cells]
    rows = [grid[start : start + size] for start in range(0, len(grid), size)]
    return json.dumps({"size": size, "grid": rows, **fields})


def heading(kind, *source):
    """A puzzle's kind, and the level that rate gives it."""
    level = json.loads(run("rate", "-f", "json", *source).stdout).get("level")
    return f"{kind} · {level.title()}" if level else kind


def png_pixel(path, x, y):
    """Of an 8-bit grey image, whose rows may use any filter."""
    data = path.read_bytes()
    width, packed, at = int.from_bytes(data[16:20], "big"), b"", 8
    while at < len(data):
        size = int.from_bytes(data[at:][:4], "big")
        packed += data[at + 8 :][:size] if data[at + 4 :].startswith(b"IDAT") else b""
        at += size + 12
    raw, row = zlib.decompress(packed), [0] * (x + 2)
    for start in range(0, (y + 1) * (width + 1), width + 1):
        above, row = row, [0]
        for column in range(x + 1):
            near = row[-1], above[column + 1], above[column]
            paeth = min(near, key=lambda value: abs(near[0] + near[1] - near[2] - value))
            guess = (0, near[0], near[1], (near[0] + near[1]) // 2, paeth)[raw[start]]
            row.append((raw[start + 1 + column] + guess) % 256)
    return row[-1]


def png_chunks(path):
    data, chunks = path.read_bytes()[8:], {}
    while data:
        end = 8 + int.from_bytes(data[:4], "big")
        assert zlib.crc32(data[4:end]).to_bytes(4, "big") == data[end:][:4]
        chunks[data[4:8]], data = data[8:end], data[end:][4:]
    return chunks


class PrintTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.pdf = self.folder / "book.pdf"
        self.svg = self.folder / "book.SVG"

    def test_the_book_of_the_manual(self):
        script = re.search(r"```sh\n(.*?)```", (ROOT / "docs/printing.md").read_text(), re.S)[1]
        path = f"{Path(PROGRAM).parent}:{os.environ['PATH']}"
        subprocess.run(["sh", "-ec", script], cwd=self.folder, env={**os.environ, "PATH": path}, check=True)
        tool("qpdf", "--check", self.pdf)
        fonts = [row.split()[-5:-2] for row in tool("pdffonts", self.pdf).splitlines()[2:]]
        self.assertEqual({tuple(font) for font in fonts}, {("yes", "yes", "yes")})
        drawing = tool("qpdf", "--qdf", self.pdf, "-")
        self.assertEqual(min(map(float, re.findall(r"([\d.]+) w$", drawing, re.M))), 0.75)

        pages = pdf_pages(self.pdf)
        self.assertNotRegex(" ".join(pages), "Puzzle|Answer|Contents|Easy|Medium|Hard|Expert")
        marks = json.loads(tool("qpdf", "--json", "--json-key=outlines", self.pdf))["outlines"]
        names = ["Spis treści", "Łatwe", "Średnie", "Trudne", "Bardzo trudne", "Rozwiązania"]
        self.assertEqual([mark["title"] for mark in marks], names)
        starts = [3, 5, 57, 109, 161, 213]
        for name, start in zip(names, starts):
            self.assertTrue(pages[start - 1].startswith(name))
        self.assertEqual([mark["destpageposfrom1"] for mark in marks], starts)
        self.assertIn("Łatwe 1–50 5 Średnie 51–100 57 Trudne 101–150 109", pages[2])
        found = re.findall(r"Łamigłówka (\d+) [^|]* na stronie (\d+)", "|".join(pages))
        self.assertEqual([int(number) for number, _ in found], list(range(1, 201)))
        for number, page in found:
            self.assertIn(f"Łamigłówka {number} ", pages[int(page) - 1])

    def test_a_pdf_holds_the_puzzle_its_level_and_its_answer(self):
        level = run("rate", "-p", UNIQUE).stdout.split()[1].title()
        self.expect(run("print", "--answers", "--first-number", 7, "-o", self.pdf, "-p", UNIQUE), 0, "", "")
        self.assertEqual(
            [page.replace(" ", "") for page in pdf_pages(self.pdf)],
            [
                f"SudokuPuzzle7{level}{UNIQUE.replace('.', '')}Answeronpage21",
                f"SudokuAnswersPuzzle7{SOLUTION}2",
            ],
        )

    def test_a_book_has_its_paper_and_is_the_same_on_any_threads(self):
        puzzles = run("generate", "-n", 24, "--seed", 1).stdout
        for paper, size, pages in (
            ("A5", "419.528 x 595.276", 10),
            ("7x10in", "504 x 720", 10),
            ("254x127mm", "720 x 360", 14),
        ):
            books = set()
            for threads in 1, 3:
                options = ["--per-page", 4, "--answers", "--paper", paper, "-j", threads]
                self.expect(run("print", *options, "-o", self.pdf, stdin=puzzles), 0)
                books.add(self.pdf.read_bytes())
            self.assertEqual(len(books), 1)
            facts = pdf_facts(self.pdf)
            self.assertEqual((facts["Page size"].split(" pts")[0], int(facts["Pages"])), (size, pages))
            self.assertNotIn("CreationDate", facts)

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

    def test_marks_are_those_that_the_givens_allow(self):
        self.expect(run("print", "--marks", "-o", self.folder / "%d.svg", "-p", UNIQUE), 0)
        expected = list(UNIQUE.replace(".", ""))
        for cell in (cell for cell in range(81) if UNIQUE[cell] == "."):
            units = [lambda at: at // 9, lambda at: at % 9, lambda at: (at // 27, at % 9 // 3)]
            seen = {UNIQUE[other] for other in range(81) for unit in units if unit(other) == unit(cell)}
            expected += sorted(set("123456789") - seen)
        self.assertEqual(svg_pages(self.folder / "1.svg"), [expected])

    def test_a_killer_has_its_sums_its_rules_and_its_answer(self):
        cages = [{"cells": ["R1C1", "R1C2"], "value": "3"}, {"cells": ["R1C4", "R2C3", "R2C4"], "value": "7"}]
        options = "--input-format", "fpuzzles", "-p", link("." * 8 + "21434321", killercage=cages)
        self.expect(run("print", "-q", "--answers", "-o", self.pdf, *options), 0, "", "")
        tool("qpdf", "--check", self.pdf)
        widths = re.findall(r"([\d.]+) w$", tool("qpdf", "--qdf", self.pdf, "-"), re.M)
        self.assertEqual(min(map(float, widths)), 0.75)
        puzzle, answer = pdf_pages(self.pdf)
        self.assertEqual(
            puzzle,
            f"Sudoku Puzzle 1 {heading('4x4 Killer', *options)} 3 7 2 1 4 3 4 3 2 1 Answer on page 2 "
            "Fill each row, column and box with 1–4. "
            "The digits of a cage differ, and add up to its number. 1",
        )
        self.assertEqual(answer.replace(" ", ""), "SudokuAnswersPuzzle1" + "37" + "1234341221434321" + "2")
        labels = "--label", "boxes=Wpisz {}.", "--label", "killer-cage=Sumy się zgadzają."
        self.expect(run("print", "-q", *labels, "-o", self.pdf, *options), 0, "", "")
        self.assertIn("1 Wpisz 1–4. Sumy się zgadzają. 1", pdf_pages(self.pdf)[0])

    def test_small_grids_fit_where_a_classic_one_would_not(self):
        options = "--large-print", "--per-page", 4, "--size", 4, "-o", self.pdf
        self.expect(run("print", *options, "-p", "..34341221434321"), 0)
        self.assertIn("Fill each row", pdf_pages(self.pdf)[0])

    def test_a_picture_keeps_the_words_that_it_cannot_do_without(self):
        blank = "." * 81
        dotted = link(
            blank, antiknight=True, difference=[{"cells": ["R1C3", "R1C4"]}], odd=[{"cell": "R1C1"}]
        )
        for name in "%d.svg", "%d.png":
            self.expect(
                run(
                    "print", "--input-format", "fpuzzles", "--dpi", 72, "-o", self.folder / name, stdin=dotted
                ),
                0,
            )
        self.assertEqual(
            " ".join(svg_pages(self.folder / "1.svg")[0]),
            "Cells a chess knight’s move apart hold different digits. "
            "The two digits at a white dot differ by 1. The digit is odd.",
        )
        # The odd cell is grey, and the white dot covers the heavy line that shows below it.
        pixels = [png_pixel(self.folder / "1.png", x, y) for x, y in ((17, 17), (96, 17), (96, 28))]
        self.assertEqual(pixels, [221, 255, 0])

    def test_a_link_is_credited_and_its_prose_is_kept_where_it_matters(self):
        def printed(text, code, message):
            self.pdf.unlink(missing_ok=True)
            self.expect(
                run("print", "--input-format", "fpuzzles", "-o", self.pdf, stdin=text), code, "", message
            )
            return pdf_pages(self.pdf)[0] if self.pdf.exists() else None

        prose = "Corners\n\nare <b>odd</b>."
        self.assertRegex(printed(link(title="A\tB", author="Żó", ruleset=prose), 0, ""), r"\d A B – Żó 1$")
        self.assertRegex(printed(link(title="\U0010fffd"), 0, "without its title and setter"), r"\d 1$")
        self.assertIn("Corners are <b>odd</b>.", printed(link(SEVERAL, ruleset=prose), 0, "with no answer"))
        self.assertIsNone(printed(link(SEVERAL, ruleset="\U0010fffd"), 2, "U+10FFFD"))
        drawn = link(SEVERAL, ruleset=prose, circle=[{"cells": ["R1C1"]}])
        self.assertIsNone(printed(drawn, 2, "its drawings were ignored"))
        broken = link(killercage=[{"cells": ["R1C1"], "value": "10"}])
        self.assertIsNone(printed(broken, 2, "killer cage is broken at r1c1; not printed"))

    def test_the_file_names_the_format(self):
        for output in [], ["-o", self.folder / "book.gif"], ["-o", "-"]:
            self.expect(run("print", *output, "-p", UNIQUE), 2, "", "-o FILE.pdf or -o FILE.svg")
        self.expect(run("print", "-o", self.folder / "a.png", stdin=lines(UNIQUE) * 10), 2, "", "too large")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_other_commands_start_without_cairo(self):
        self.assertNotRegex(tool("ldd", PROGRAM), "cairo|pango|fontconfig")

    def test_several_solutions_mean_no_level_and_no_answer(self):
        self.expect(run("print", "-o", self.svg, "-p", SEVERAL), 0, "", "printed without a level")
        self.assertEqual(svg_pages(self.svg), [["Sudoku", "Puzzle 1", *SEVERAL.replace(".", ""), "1"]])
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
        self.assertEqual([page[3:-1] for page in svg_pages(self.svg)], [list(UNIQUE.replace(".", ""))])

    def test_a_link_that_hides_rules_has_its_prose_and_no_answer(self):
        other = [int(digit) % 9 + 1 for digit in SOLUTION]
        for text in link(SEVERAL, ruleset="Odd corners."), link(ruleset="Odd corners.", solution=other):
            options = "--input-format", "fpuzzles", "--answers", "-o", self.svg
            self.expect(run("print", *options, stdin=text), 0, "", "with no answer")
            (page,) = svg_pages(self.svg)
            self.assertEqual((page[2], page[-2]), ("Variant", "Odd corners."))
        coloured = json.loads(link(SEVERAL))
        coloured["grid"][0][0]["c"] = "#FF0000"
        options = "--input-format", "fpuzzles", "-o", self.pdf, "-p", json.dumps(coloured)
        self.expect(run("print", *options), 2, "", "--ignore-rules")
        self.assertFalse(self.pdf.exists())


KILLER = definition(4, [{"kind": "cage", "cells": ["r1c1", "r1c2"], "value": 3}], givens="..34341221434321")
SMALL = definition(4, givens=".234341221434321")
NEARLY_FULL = "." + SOLUTION[1:]


class PublishingTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.pdf = self.folder / "book.pdf"
        self.svg = self.folder / "book.svg"

    def saved(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def test_every_layout_reads_back_from_its_picture(self):
        for name, corners in LAYOUTS.items():
            solution = {cell: str(pattern(*cell)) for cell in cells_of(9, corners)}
            givens = {(row, column): digit for (row, column), digit in solution.items() if row != column}
            text = definition(9, corners=corners, givens=[givens.get(cell, ".") for cell in solution])
            self.expect(run("print", "--answers", "-o", self.folder / "%d.svg", "-p", text), 0)
            for file, expected in ("1.svg", givens), ("1-answer.svg", solution):
                image = ElementTree.parse(self.folder / file).getroot()
                step = float(image.get("viewBox").split()[2]) / (1 + max(column for _, column in solution))
                found = {
                    (int(float(each.get("y")) / step), int(float(each.get("x")) / step)): each.text
                    for each in image.iter(SVG + "text")
                    if len(each.text) == 1
                }
                self.assertEqual(found, expected, name)

    def test_a_samurai_among_single_grids_gets_a_page(self):
        corners = LAYOUTS["samurai"]
        samurai = definition(9, corners=corners, givens=[pattern(*cell) for cell in cells_of(9, corners)])
        for puzzles, counts in ([SMALL, SMALL, samurai, SMALL], [2, 1, 1]), ([samurai] * 3, [2, 1]):
            files = [self.saved(f"{i}.json", text) for i, text in enumerate(puzzles)]
            self.expect(run("print", "--per-page", 2, "-o", self.svg, *files), 0)
            self.assertEqual([" ".join(page).count("Puzzle") for page in svg_pages(self.svg)], counts)

    def test_sections_are_by_kind_and_then_level(self):
        hard = run("generate", "--level", "hard", "--seed", 1).stdout
        files = [
            self.saved(f"{i}.txt", text) for i, text in enumerate([hard, KILLER, SMALL, NEARLY_FULL, KILLER])
        ]
        labels = "--label", "kind-killer=Sumy", "--label", "kind-classic=Zwykłe"
        self.expect(run("print", "--sections", *labels, "-o", self.pdf, *files), 0)
        killer, small = heading("4x4 Sumy", files[1]), heading("4x4", files[2])
        killer, small = (name if "·" in name else f"{name} · Unrated" for name in (killer, small))
        self.assertEqual(
            pdf_pages(self.pdf)[0],
            f"Contents Zwykłe · Easy 1 3 Zwykłe · Hard 2 5 {killer} 3–4 7 {small} 5 11 1",
        )

    def test_chapters_keep_their_order_and_may_share_a_file(self):
        killers, classics = self.saved("k.json", KILLER), self.saved("c.txt", lines(UNIQUE, NEARLY_FULL))
        chapters = [
            "--chapter",
            "Sums",
            killers,
            "--chapter",
            "All",
            classics,
            killers,
            "--chapter",
            "Piped",
            "-",
        ]
        self.expect(run("print", "--per-page", 4, *chapters, "-o", self.pdf, stdin=UNIQUE), 0)
        pages = pdf_pages(self.pdf)
        self.assertEqual(pages[0], "Contents Sums 1 3 All 2–4 5 Piped 5 7 1")
        self.assertRegex(
            pages[5], "^Sudoku All Puzzle 2 Classic · .* Puzzle 3 Classic · Easy .* Puzzle 4 4x4 Killer"
        )
        for options, cause in (
            ([classics, "--chapter", "A", killers], "c.txt is in no chapter"),
            (["--chapter", "A", "--chapter", "B", killers], "takes a title and then a file"),
            (["--chapter", "A", UNIQUE], "takes a file, not a puzzle"),
            (["--chapter", "A", killers, "--chapter", "B", self.folder / "none.txt"], "none.txt"),
            (["--label", "kind-kiler=A", killers], "not 'kind-kiler=A'"),
        ):
            self.expect(run("print", *options, "-o", self.svg), 2, "", cause)
            self.assertFalse(self.svg.exists())

    def test_a_caption_takes_the_input_s_columns_as_text(self):
        week = self.saved(
            "week.csv", f"Day,level,puzzle\nMon <{{number}}>,x,{NEARLY_FULL}\nTue,y,{SOLUTION}\n"
        )
        caption = "{day}: No. {number}, {kind} {level} {{{input_level}}}"
        options = "--caption", caption, "--first-number", 8, "--answers", week
        self.expect(run("print", *options, "-o", self.folder / "day-%02d.pdf"), 0, "", "")
        first = "Mon <{number}>: No. 8, Classic Easy {x}"
        self.assertEqual(
            [pdf_pages(self.folder / f"day-08{part}.pdf") for part in ("", "-answer")],
            [[" ".join([first, *NEARLY_FULL[1:]])], [" ".join([first, "Answers", *SOLUTION])]],
        )
        self.assertEqual(len(list(self.folder.glob("day-09*.pdf"))), 2)
        self.expect(run("print", *options, "-o", self.svg), 0, "", "")
        self.assertEqual([first in page for page in svg_pages(self.svg)], [True, False, True])
        for caption, cause in ("{dya}", "names {dya}, but"), ("{day", "write {{ for a brace"):
            self.expect(run("print", "--caption", caption, "-o", self.pdf, week), 2, "", cause)
        self.assertFalse(self.pdf.exists())

    def test_a_pdf_for_each_puzzle_is_a_card_or_a_sheet(self):
        for paper, width in ([], 288), (["--paper", "letter"], 612), (["--paper", "5x9in"], 360):
            self.expect(run("print", *paper, "-o", self.folder / "%d.pdf", "-p", KILLER), 0)
            self.assertEqual(float(pdf_facts(self.folder / "1.pdf")["Page size"].split()[0]), width)
            self.assertRegex(pdf_pages(self.folder / "1.pdf")[0], "^Puzzle 1 4x4 Killer.* Fill each .* cage")

    def test_front_text_is_the_same_however_it_was_saved(self):
        wrapped = "Each row, column and box holds every digit once, and there is\nno need to guess."
        text = f"Zażółć\n\n{wrapped}\n\n- One\n- Two\n\f# Next\nA\nB\n"
        books = set()
        for saved in text.encode(), text.replace("\n", "\r\n").encode("utf-8-sig"), text.encode("utf-16"):
            options = "--front", self.saved("front.txt", saved), "--title-page", "--sections"
            self.expect(run("print", *options, "-o", self.svg, "-p", UNIQUE), 0, "", "")
            books.add(self.svg.read_bytes())
        self.assertEqual(len(books), 1)
        pages = svg_pages(self.svg)
        self.assertEqual(" ".join(pages[2]), f"Zażółć {' '.join(wrapped.split())} • One • Two 3")
        self.assertIn("there is no", pages[2][1])
        self.assertEqual((pages[3], pages[4][0]), (["Next", "A", "B", "4"], "Contents"))
        long = " ".join(f"w{number}" for number in range(1500))
        self.expect(run("print", "--front", self.saved("long.txt", long), "-o", self.svg, "-p", UNIQUE), 0)
        self.assertEqual(" ".join(line for page in svg_pages(self.svg)[:-1] for line in page[:-1]), long)
        for path, cause in (
            (self.saved("old.txt", b"A\n\xbf"), "line 2 of the front text is not valid UTF-8"),
            (self.saved("huge.txt", "a " * (1 << 20)), "longer than 1 MiB"),
            (self.folder / "none.txt", "No such file"),
        ):
            self.expect(run("print", "--front", path, "-o", self.pdf, "-p", UNIQUE), 2, "", cause)

    def test_pages_are_numbered_and_bound_from_the_first_page(self):
        self.expect(run("print", "--first-page", 40, "--answers", "-o", self.svg, "-p", UNIQUE), 0)
        self.assertEqual(svg_pages(self.svg)[0][-2:], ["Answer on page 41", "40"])
        heads = [
            float(page.find(SVG + "text").get("x")) for page in ElementTree.parse(self.svg).iter(SVG + "g")
        ]
        self.assertEqual(heads, [45, 68])
        self.expect(run("print", "--first-page", 41, "--sections", "-o", self.pdf, "-p", NEARLY_FULL), 0)
        self.assertEqual(pdf_pages(self.pdf)[0], "Contents Easy 1 43 41")

    def test_an_answer_keeps_its_cages_and_shading(self):
        rules = [
            *json.loads(KILLER)["rules"],
            {"kind": "falling-diagonal"},
            {"kind": "greater", "cells": ["r1c2", "r1c1"]},
        ]
        text = definition(4, rules, givens="..34341243212143")
        for options, fills in ([], ["#ddd", "none"]), (["--diagonals", "lines"], ["none"]):
            self.expect(run("print", *options, "--answers", "-o", self.folder / "%d.svg", "-p", text), 0)
            paths = list(ElementTree.parse(self.folder / "1-answer.svg").iter(SVG + "path"))
            # The last is the patch under the cage's sum.
            self.assertEqual([path.get("fill") for path in paths[:-1]], fills)
            self.assertIsNotNone(paths[-2].get("stroke-dasharray"))
