"""print: what a page shows of a classic puzzle, and of a faulty one."""


from pages import PrintingTest, pdf_pages, svg_pages
from program import CLASHING, SEVERAL, SOLUTION, UNIQUE, UNSOLVABLE, lines, run


class PrintTest(PrintingTest):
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

    def test_marks_are_those_that_the_givens_allow(self):
        self.expect(run("print", "--marks", "-o", self.folder / "%d.svg", "-p", UNIQUE), 0)
        expected = list(UNIQUE.replace(".", ""))
        for cell in (cell for cell in range(81) if UNIQUE[cell] == "."):
            units = [lambda at: at // 9, lambda at: at % 9, lambda at: (at // 27, at % 9 // 3)]
            seen = {UNIQUE[other] for other in range(81) for unit in units if unit(other) == unit(cell)}
            expected += sorted(set("123456789") - seen)
        self.assertEqual(svg_pages(self.folder / "1.svg"), [expected])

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
