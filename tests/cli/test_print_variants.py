"""print: other sizes, layouts, variants and links."""

import json
import re
import zlib
from xml.etree import ElementTree

from pages import SVG, KILLER, SMALL, PrintingTest, heading, link, pdf_pages, svg_pages, tool
from program import SEVERAL, SOLUTION, run
from shapes import LAYOUTS, cells_of, definition, pattern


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


class VariantsTest(PrintingTest):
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
            "The two digits at a white dot differ by 1. Not all such pairs are marked. The digit is odd.",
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
