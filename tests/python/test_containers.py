"""What NumPy and pandas hand over, every kind of puzzle, and failures. It needs nothing of the checkout."""

import dataclasses
import pickle
import unittest

import numpy as np
import pandas as pd

import pencilmark as pm

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
CLASHING = "55" + PUZZLE[2:]
FOUR = "1.....2..3.....4"
FOUR_SOLVED = "1243342143122134"


def cells(*lines):
    return np.array([[int(cell) for cell in line.replace(".", "0")] for line in lines])


class Containers(unittest.TestCase):
    def forms(self):
        grids = cells(PUZZLE, PUZZLE)
        gaps = pd.DataFrame(np.where(grids, grids, np.nan))
        yield from (grids.astype(np.float32), gaps, gaps.astype("Int64"), gaps.astype("Int8").to_numpy())
        yield from (pd.DataFrame(grids), grids.astype(str), grids.astype(object), np.ma.array(grids))
        yield from (np.array([PUZZLE] * 2), np.array([PUZZLE] * 2, "S81"), np.array([list(PUZZLE)] * 2))
        yield from (pd.Series([PUZZLE] * 2, [7, 3], "string"), pd.DataFrame({"quiz": [PUZZLE] * 2}))

    def test_every_container_gives_the_same(self):
        for index, given in enumerate(self.forms()):
            with self.subTest(index):
                self.assertEqual(pm.solve_many(given)[0].tolist(), cells(SOLUTION, SOLUTION).tolist())
                self.assertEqual(pm.canon_many(given), [pm.canon(PUZZLE)] * 2)
                self.assertEqual([each.source for each in pm.shuffle(given)], [PUZZLE] * 2)
                self.assertEqual([each.correct for each in pm.score(given, [SOLUTION, pd.NA])], [True, False])
                self.assertEqual([each.cells_blank for each in pm.score([PUZZLE] * 2, given)], [51, 51])

    def test_one_puzzle_in_any_container(self):
        rows = cells(PUZZLE).reshape(9, 9)
        gaps = pd.DataFrame(np.where(rows, rows, np.nan))
        for given in rows.astype(float), gaps, gaps.astype("Int64"), pd.Series(rows.ravel()), np.str_(PUZZLE):
            self.assertEqual(pm.solve(given).solution, SOLUTION)

    def test_what_might_be_misread_is_refused(self):
        grids = cells(PUZZLE).astype(np.uint8)
        tens = np.where(grids, grids, 10).astype(np.uint8)
        masked = np.ma.masked_array(cells(SOLUTION).astype(np.uint8), grids == 0)
        calls = pm.canon_many, pm.shuffle, pm.solve_many, pm.rate_many, lambda each: pm.solve(each[0])
        for given in tens, masked, list(masked), grids > 0, grids + 0.5, np.where(grids, grids, np.inf):
            for call in calls:
                with self.assertRaises(pm.PuzzleError) as raised:
                    call(given)
                self.assertEqual(raised.exception.code, "malformed")
        with self.assertRaisesRegex(pm.PuzzleError, "masked"):
            pm.score([PUZZLE], masked)
        self.assertTrue(pm.score([PUZZLE], tens)[0].malformed)

    def test_numpy_numbers_are_options(self):
        two, seed = np.int64(2), np.uint64(2**64 - 1)
        made = pm.generate(two, seed=seed, clues=(np.int8(30), None), threads=two, time_limit=np.float32(60))
        self.assertEqual(made, pm.generate(2, seed=2**64 - 1, clues="30-"))
        self.assertEqual(pm.generate(seed=two, rating=np.float32(2.6)), pm.generate(seed=2, rating=2.6))
        self.assertEqual(pm.count("." * 81, two).count, 2)
        self.assertEqual(pm.count_many(["." * 81], np.float64(2), threads=two)[0].tolist(), [2])
        self.assertEqual(pm.shuffle(PUZZLE, two, seed=seed), pm.shuffle(PUZZLE, 2, seed=2**64 - 1))
        self.assertEqual(pm.solve(FOUR, size=np.int32(4), unique=np.True_).solution, FOUR_SOLVED)


class EveryPuzzle(unittest.TestCase):
    def test_arrays_of_any_size(self):
        for size in 4, 6, 16:
            made = pm.generate(2, seed=1, size=size, level="easy")
            puzzles, solutions = (
                pm.to_array([getattr(m, name) for m in made]) for name in ("puzzle", "solution")
            )
            self.assertEqual(puzzles.shape, (2, size * size))
            self.assertTrue((np.sort(solutions.reshape(-1, size)) == np.arange(1, size + 1)).all())
            for shape in puzzles.shape, (2, size, size):
                found, statuses = pm.solve_many(puzzles.reshape(shape))
                self.assertEqual(found.tolist(), solutions.reshape(shape).tolist())
                self.assertEqual(statuses.tolist(), ["unique"] * 2)
            self.assertEqual(pm.solve(made[0].puzzle).solution, made[0].solution)

    def test_rules_apply_to_arrays(self):
        blank = np.zeros((1, 4, 4), int)
        self.assertEqual(pm.count_many(blank)[0].tolist(), [288])
        self.assertEqual(pm.count_many(blank, variant="diagonal")[0].tolist(), [48])
        self.assertEqual(pm.count(blank[0], variant=["diagonal"]).count, 48)
        self.assertEqual(pm.solve_many(cells(SOLUTION), variant="diagonal")[1].tolist(), ["invalid"])

    def test_overlapping_grids_keep_their_gaps(self):
        rows = np.zeros((1, 15, 15), int)
        rows[0, :9, :9] = cells(SOLUTION).reshape(9, 9)
        [solved], _ = pm.solve_many(rows, layout="twodoku")
        self.assertEqual(solved[:9, :9].tolist(), rows[0, :9, :9].tolist())
        self.assertTrue((np.sort(solved[6:, 6:]) == np.arange(1, 10)).all())
        self.assertFalse(solved[:6, 9:].any() or solved[9:, :6].any())

    def test_an_array_never_drops_rules(self):
        for variant in "killer", "jigsaw":
            [made] = pm.generate(seed=1, size=6, variant=variant)
            for given in made.puzzle, made.definition:
                self.assertEqual(pm.solve(given).solution, made.solution)
                self.assertEqual(pm.solve_many([given])[0].tolist(), cells(made.solution).tolist())
                self.assertEqual(pm.count_many([given, PUZZLE])[0].tolist(), [1, 1])
                with self.assertRaises(pm.PuzzleError) as raised:
                    pm.to_array([given])
                self.assertEqual(raised.exception.code, "unsupported")
            self.assertEqual(pm.convert(made.puzzle).definition, made.definition)
            self.assertEqual(pm.read(f"{made.puzzle}\n".encode("utf-16")), [made.puzzle])

    def test_a_new_puzzle_has_its_rating_and_seed(self):
        for options in {}, {"level": "hard"}:
            [made] = pm.generate(**options)
            self.assertEqual(pickle.loads(pickle.dumps(made)), pm.generate(seed=made.seed, **options)[0])
            rating = dataclasses.asdict(pm.rate(made.puzzle))
            for name in "er", "ep", "ed", "level", "effort", "technique":
                self.assertEqual(dataclasses.asdict(made)[name], rating[name])


class Failures(unittest.TestCase):
    def test_a_result_keeps_its_error(self):
        self.assertEqual((pm.solve(PUZZLE).error, pm.solve(PUZZLE).code), (None, None))
        for result, code in (
            (pm.solve(CLASHING), "broken-rule"),
            (pm.rate("." * 81), "ambiguous"),
            (pm.count("." * 81, 0, time_limit=0.01), "limit"),
            (pm.many("solve", [PUZZLE, PUZZLE[1:]])[1], "malformed"),
        ):
            self.assertEqual(result.code, code)
            self.assertTrue(result.error)

    def test_every_exception_has_a_code(self):
        fortress = {"size": 4, "givens": [0] * 16, "rules": [{"kind": "fortress"}]}
        for call, kind, code in (
            (lambda: pm.solve(PUZZLE[1:]), pm.PuzzleError, "malformed"),
            (lambda: pm.solve(fortress), pm.PuzzleError, "unsupported-rule"),
            (lambda: pm.minimize("123456789" * 81), pm.PuzzleError, "unsupported"),
            (lambda: pm.hint(PUZZLE, CLASHING), pm.PuzzleError, "broken-rule"),
            (lambda: pm.solve(PUZZLE, puzzles=1), pm.Error, "usage"),
            (lambda: pm.solve(PUZZLE, size=object()), pm.Error, "usage"),
            (lambda: pm.generate(symmetry="round"), pm.Error, "usage"),
            (lambda: pm.generate(-1), pm.Error, "usage"),
            (lambda: pm.read("no-such-file.txt"), FileNotFoundError, "io"),
        ):
            with self.assertRaises(kind) as raised:
                call()
            self.assertIs(type(raised.exception), kind)
            self.assertEqual(pickle.loads(pickle.dumps(raised.exception)).code, code)

    def test_generating_that_stops_keeps_what_it_made(self):
        for request, words, is_any_made in (
            ({"clues": 17, "time_limit": 0.01}, "time limit", False),
            ({"n": 300, "size": 4, "distinct": True}, "no other distinct", True),
        ):
            with self.assertRaises(TimeoutError) as raised:
                pm.generate(seed=1, **request)
            error = pickle.loads(pickle.dumps(raised.exception))
            self.assertEqual(
                (error.code, str(error), bool(error.args[1])), ("limit", error.args[0], is_any_made)
            )
            self.assertIn(words, str(error))

    def test_advice_names_arguments(self):
        link = {"size": 9, "ruleset": "Lines are palindromes.", "grid": [[{}] * 9] * 9}
        with self.assertRaises(pm.PuzzleError) as raised:
            pm.solve(link)
        self.assertRegex(str(raised.exception), "^[^-]*; ignore_rules ")
        self.assertNotIn("ignore_rules", raised.exception.cause)
        self.assertEqual(pm.solve(link, ignore_rules=True).status, "multiple")
