"""The benchmark's checks must reject wrong answers, and its scrambling must keep puzzles equivalent."""

import random
import unittest
from pathlib import Path

import answers
import puzzles
from puzzles import BenchError


def line(name):
    text = (Path(__file__).parents[2] / "testdata" / name).read_bytes()
    return b"".join(text.split()).replace(b"_", b".") + b"\n"


PUZZLE, SOLUTION = line("test1.txt"), line("test1_expected.txt")
BLANK = b"." * 81 + b"\n"


class Checks(unittest.TestCase):
    def test_scrambled_copies_differ_and_stay_equivalent(self):
        copies = puzzles.scrambled([PUZZLE, SOLUTION], 41, seed=1).splitlines()
        self.assertEqual(len(set(copies)), 41)
        self.assertEqual([answers.count_solutions(copy, 9) for copy in copies], [4, 1] * 20 + [4])

    def test_one_wrong_cell_among_many_solutions_is_found(self):
        given, right = (puzzles.scrambled([grid] * 500, 5000, seed=2) for grid in (PUZZLE, SOLUTION))
        answers.solutions(given, right)
        rng = random.Random(3)
        for cell in range(0, 81, 5):
            row, wrong = rng.randrange(5000), bytearray(right)
            wrong[row * 82 + cell] = rng.choice([c for c in b".0123456789" if c != right[row * 82 + cell]])
            with self.assertRaisesRegex(BenchError, f"line {row + 1} "):
                answers.solutions(given, bytes(wrong))

    def test_each_rule_is_checked_by_itself(self):
        latin_square = b"".join((b"123456789" * 2)[row : row + 9] for row in range(9))
        for given, output in [
            (PUZZLE, SOLUTION.translate(bytes.maketrans(b"12", b"21"))),
            (BLANK, latin_square),
            (BLANK, b"21" + SOLUTION[2:]),
            (BLANK, SOLUTION[9:10] + SOLUTION[1:9] + SOLUTION[:1] + SOLUTION[10:]),
            (BLANK, SOLUTION.replace(b"9", b".")),
            (PUZZLE, b"no solution\n"),
            (PUZZLE * 2, SOLUTION),
        ]:
            with self.subTest(output), self.assertRaises(BenchError):
                answers.solutions(given, output)

    def test_counts(self):
        self.assertEqual(answers.counts(PUZZLE, b"2+\n", 2, 1), [b"2"])
        for output in b"3\n" * 12, b"4\n" * 11 + b"5\n", b"4\n" * 11 + b"timeout\n":
            with self.subTest(output), self.assertRaises(BenchError):
                answers.counts(PUZZLE * 12, output, 0, 1)

    def test_new_puzzles_are_distinct_and_have_one_solution(self):
        answers.new_puzzles(b"." + SOLUTION[1:], 1)
        for output in PUZZLE, SOLUTION * 2, b"2" + SOLUTION[1:]:
            with self.subTest(output), self.assertRaises(BenchError):
                answers.new_puzzles(output, output.count(b"\n"))

    def test_canonical_forms_of_equivalent_puzzles_are_equal(self):
        given = puzzles.scrambled([PUZZLE], 2, seed=4)
        answers.canonical_forms(given, PUZZLE * 2, 1)
        for output in given, SOLUTION * 2:
            with self.subTest(output), self.assertRaises(BenchError):
                answers.canonical_forms(given, output, 1)


if __name__ == "__main__":
    unittest.main()
