"""print: books, with their chapters, captions and front pages."""

import json
import os
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from pages import (
    SVG,
    KILLER,
    SMALL,
    NEARLY_FULL,
    PrintingTest,
    heading,
    pdf_facts,
    pdf_pages,
    svg_pages,
    tool,
)
from program import PROGRAM, ROOT, SOLUTION, UNIQUE, lines, run


class BooksTest(PrintingTest):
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
