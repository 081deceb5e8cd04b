"""The Python package against the program's own output."""

import dataclasses
import json
import multiprocessing
import pickle
import re
import signal
import subprocess
import sys
import threading
from xml.etree import ElementTree

import numpy as np
from program import (
    BLANK,
    CLASHING,
    DATA,
    ROOT,
    SEVERAL,
    SOLUTION,
    UNIQUE,
    UNSOLVABLE,
    ProgramTest,
    lines,
    run,
)

import pencilmark as pm
from pencilmark._library import call as json_call
from pencilmark._results import from_record

MIXED = [UNIQUE, SEVERAL, UNSOLVABLE, CLASHING, SOLUTION]


def records(*args, puzzles=MIXED):
    return [json.loads(line) for line in run(*args, "-f", "json", stdin=lines(*puzzles)).stdout.splitlines()]


def array_of(puzzles):
    return np.array([[int(cell) for cell in puzzle.replace(".", "0")] for puzzle in puzzles], np.uint8)


def work_in_a_child(puzzles):
    return pm.solve_many(puzzles)[0].sum(), pm.count(BLANK, 50_000), pm.generate(3, seed=1)


class Single(ProgramTest):
    def assert_holds(self, result, record):
        for name, expected in record.items():
            value = getattr(result, name)
            if name == "steps":
                self.assertEqual(len(value), len(expected))
                for step, each in zip(value, expected):
                    self.assert_holds(step, each)
            elif name == "step" and expected:
                self.assert_holds(value, expected)
            else:
                self.assertEqual(value, expected.replace("--", "") if name == "error" else expected, name)
        for name in dataclasses.asdict(result).keys() - record.keys() - {"complete"}:
            self.assertFalse(getattr(result, name), name)

    def test_a_member_that_no_class_lists_is_kept(self):
        result = from_record(pm.Solution, {"status": "unique", "puzzle": UNIQUE, "novel": [1]})
        self.assertEqual(pickle.loads(pickle.dumps(result)).novel, [1])

    def test_each_call_gives_the_programs_record(self):
        for name in ("solve", "count", "rate", "check", "marks", "minimize", "convert", "hint", "explain"):
            self.assertEqual(pm.many(name, MIXED), [getattr(pm, name)(puzzle) for puzzle in MIXED])
            for puzzle, record in zip(MIXED, records(name)):
                with self.subTest(name=name, puzzle=puzzle):
                    result = getattr(pm, name)(puzzle)
                    self.assert_holds(result, record)
                    self.assertEqual(pickle.loads(pickle.dumps(result)), result)
        self.assertEqual(pm.canon(UNIQUE), records("canon")[0]["canonical"])
        self.assertEqual(
            pm.hint("1" + UNIQUE[1:], SOLUTION, detail=1).mistakes, ["r1c1"] * (SOLUTION[0] != "1")
        )

    def test_variants_and_ladders_are_the_programs(self):
        for options in {"size": 6}, {"variant": "killer"}, {"ladder": "player", "technique": "x-wing"}:
            words = [f"--{name}={value}" for name, value in options.items()]
            made = pm.generate(2, seed=1, **options)
            expected = records("generate", "-n", 2, "--seed", 1, *words)
            for each, record in zip(made, expected):
                self.assert_holds(each, record)
            size = {"size": 6} if "size" in options else {}
            self.assertEqual(pm.solve(made[0].puzzle, **size).solution, made[0].solution)
            puzzles = [each.puzzle for each in made]
            self.assertEqual(pm.read(lines(*puzzles), classic=False, **size), puzzles)
        self.assertEqual(pm.check(SOLUTION, variant="diagonal").breaches[0]["rule"], "falling diagonal")
        (finned,) = pm.generate(seed=1, technique="finned-x-wing")
        explained = pm.explain(finned.puzzle, ladder="player")
        self.assert_holds(explained, records("explain", "--ladder", "player", puzzles=[finned.puzzle])[0])
        self.assertTrue(any(step.fins for step in explained.steps))

    def test_every_form_of_a_puzzle_is_taken(self):
        cells = array_of([UNIQUE])[0]
        grid = run("convert", "-f", "pretty", "-p", UNIQUE).stdout
        for puzzle in (
            grid,
            UNIQUE.replace(".", "0"),
            UNIQUE.replace(".", "x"),
            cells,
            cells.reshape(9, 9).tolist(),
        ):
            self.assertEqual(pm.solve(puzzle), pm.Solution("unique", UNIQUE, SOLUTION))

    def test_what_is_no_puzzle_is_named(self):
        rows = array_of([UNIQUE]).reshape(9, 9).tolist()
        rows[2][3] = 10
        for puzzle, cause in (
            (UNIQUE[:80], "found 80"),
            ("", "no puzzle"),
            (lines(UNIQUE, UNIQUE), "second puzzle"),
            (rows, r"puzzle\[2\]\[3\]"),
            ([0.5] * 81, r"puzzle\[0\]"),
            (None, "NoneType"),
        ):
            with self.assertRaisesRegex(pm.PuzzleError, cause):
                pm.solve(puzzle)
        with self.assertRaisesRegex(ValueError, "limit takes"):
            pm.count(UNIQUE, -1)

    def test_a_puzzle_draws_itself(self):
        drawing = ElementTree.fromstring(pm.solve(UNIQUE).puzzle._repr_svg_())
        self.assertEqual("".join(drawing.itertext()), UNIQUE.replace(".", ""))
        [small] = pm.generate(seed=1, size=4)
        self.assertTrue(ElementTree.fromstring(small.puzzle._repr_svg_()).tag.endswith("svg"))

    def test_generate_and_read(self):
        made = pm.generate(5, seed=3, level="hard", clues=(24, None), symmetry="none")
        expected = records(*"generate -n 5 --seed 3 --level hard --clues 24- --symmetry none".split())
        self.assertEqual(
            [(each.puzzle, each.solution) for each in made], [(r["puzzle"], r["solution"]) for r in expected]
        )
        with self.assertRaisesRegex(ValueError, "level takes one of"):
            pm.generate(level="impossible")
        self.assertEqual(pm.read(DATA / "test1.txt"), [SEVERAL])
        self.assertEqual(
            pm.read(lines("id,puzzle", f"1,{UNIQUE}", f"2,{SEVERAL}").encode("utf-16")), [UNIQUE, SEVERAL]
        )
        with self.assertRaisesRegex(pm.PuzzleError, "line 2"):
            pm.read(lines(UNIQUE, UNIQUE[:80]))
        with self.assertRaises(FileNotFoundError):
            pm.read("no-such-file.txt")


class Arrays(ProgramTest):
    def test_arrays_give_the_programs_records(self):
        puzzles = MIXED * 4000
        array = array_of(MIXED)[np.arange(len(puzzles)) % len(MIXED)]
        solved = records("solve")
        solutions, statuses = pm.solve_many(array, threads=2)
        self.assertEqual(statuses.tolist(), [record["status"] for record in solved] * 4000)
        self.assertTrue(
            (solutions.reshape(-1, 5, 81) == array_of([r.get("solution", BLANK) for r in solved])).all()
        )
        self.assertEqual(
            pm.count_many(MIXED, 3)[0].tolist(), [r.get("count", 0) for r in records("count", "--limit", 3)]
        )
        ratings, _ = pm.rate_many(MIXED)
        expected = records("rate")[0]
        self.assertEqual(
            [ratings[name][0] for name in ratings.dtype.names],
            [expected[name] for name in ratings.dtype.names],
        )
        self.assertTrue(np.isnan(ratings.er[1]))

    def test_shapes_and_types(self):
        array = array_of([UNIQUE, UNIQUE])
        self.assertIs(pm.to_array(array), array)
        rows = array.reshape(2, 9, 9)
        for given in (rows, rows.astype(np.int64), rows.tolist(), np.asfortranarray(rows)):
            self.assertEqual(
                pm.solve_many(given)[0].tolist(), array_of([SOLUTION] * 2).reshape(2, 9, 9).tolist()
            )
        self.assertEqual(pm.solve_many([])[0].shape, (0, 81))

    def test_a_wrong_value_is_named(self):
        wide = array_of([UNIQUE, UNIQUE]).astype(np.int32)
        wide[1, 7] = 256
        for given, cause in (
            (wide, r"\[1, 7\].*256"),
            (-wide[:1], "found -"),
            (wide[0], r"found \(81,\)"),
            (wide / 2, r"found \d\.5"),
            ([UNIQUE, UNIQUE[:80]], r"puzzles\[1\]"),
        ):
            with self.assertRaisesRegex(pm.PuzzleError, cause):
                pm.solve_many(given)


class DataSets(ProgramTest):
    def test_they_give_the_programs_records(self):
        puzzles = [UNIQUE, SEVERAL, UNSOLVABLE]
        expected = [
            record["shuffled"] for record in records("shuffle", "-n", 2, "--seed", 9, puzzles=puzzles)
        ]
        for given in (puzzles, array_of(puzzles)):
            self.assertEqual([each.shuffled for each in pm.shuffle(given, 2, seed=9)], expected)
            self.assertEqual(
                [(each.source, each.puzzle) for each in pm.shuffle(given, seed=9)],
                list(zip(puzzles, expected[::2])),
            )
            self.assertEqual(
                pm.canon_many(given), [record["canonical"] for record in records("canon", puzzles=puzzles)]
            )
        near = [record["puzzle"] for record in records("neighbours", puzzles=[UNIQUE])]
        self.assertTrue(near)
        self.assertEqual([each.puzzle for each in pm.neighbours(UNIQUE)], near)
        with self.assertRaisesRegex(pm.PuzzleError, r"puzzles\[1\].*twice"):
            pm.shuffle([UNIQUE, CLASHING])

    def test_a_garbled_answer_keeps_its_place(self):
        grid = run("-f", "pretty", "-p", UNIQUE).stdout
        answers = ["I cannot solve this.", SOLUTION, "", None, [11] * 81, grid, UNIQUE, SOLUTION[:9]]
        scores = pm.score([UNIQUE] * len(answers), answers)
        self.assertEqual(
            [each.correct for each in scores], [False, True, False, False, False, True, False, False]
        )
        self.assertEqual(
            [each.malformed for each in scores], [True, False, True, True, True, False, False, True]
        )


class Frame:
    """What matters of a DataFrame: it has a row for each item, but iterates over its columns' names."""

    def __init__(self, rows):
        self.rows = np.array(rows)

    def __len__(self):
        return len(self.rows)

    def __iter__(self):
        return iter(range(self.rows.shape[1]))

    def __array__(self):
        return self.rows


class Scoring(ProgramTest):
    def test_right_answers_are_right_in_any_container(self):
        puzzles, grids = array_of([UNIQUE] * 2), array_of([SOLUTION, UNIQUE])
        floats = grids.astype(np.float32)
        forms = [floats, floats.reshape(2, 9, 9), floats.tolist(), list(floats), grids.astype(str)]
        forms += [np.where(grids, grids, np.nan), Frame(grids), Frame(floats), Frame([[SOLUTION], [UNIQUE]])]
        forms += [[Frame(each.reshape(9, 9)) for each in floats], np.array([SOLUTION, UNIQUE], "S81")]
        forms += [[int(SOLUTION), UNIQUE], [re.findall(".{9}", each) for each in (SOLUTION, UNIQUE)]]
        for given in puzzles, puzzles.astype(float), Frame(puzzles), Frame([[UNIQUE]] * 2):
            for answers in forms:
                found = [
                    (each.correct, each.cells_blank, each.malformed) for each in pm.score(given, answers)
                ]
                self.assertEqual(found, [(True, 0, False), (False, UNIQUE.count("."), False)], answers)

    def test_what_cannot_be_marked_raises(self):
        grid = array_of([SOLUTION])
        unfit = [grid + 0.5, np.eye(9)[grid - 1], [np.eye(9)[grid[0] - 1]], Frame([[UNIQUE, SOLUTION]])]
        unfit += [
            grid[:, 1:],
            grid > 0,
            [{"answer": SOLUTION}],
            {"a": SOLUTION},
            [float(SOLUTION)],
            [object()],
        ]
        for answers in unfit:
            with self.assertRaisesRegex(pm.PuzzleError, "answers"):
                pm.score([UNIQUE], answers)
        for puzzle, answer in (UNSOLVABLE, SOLUTION), (CLASHING, SOLUTION):
            with self.assertRaisesRegex(pm.PuzzleError, r"puzzles\[1\]"):
                pm.score([UNIQUE, puzzle], [SOLUTION, answer])

    def test_a_right_answer_to_a_variant_is_never_called_wrong(self):
        [killer] = pm.generate(seed=1, variant="killer")
        self.assertTrue(pm.score(killer.puzzle, killer.solution)[0].correct)

    def test_data_sets_of_any_puzzles(self):
        made = [
            *pm.generate(2, seed=1, size=6, variant="killer"),
            *pm.generate(2, seed=1, size=6),
            *pm.generate(2, seed=1),
        ]
        puzzles = [each.puzzle for each in made]
        copies = [each.puzzle for each in pm.shuffle(puzzles, seed=1)]
        replies = [f"It is <b>{pm.solve(each).solution}</b>." for each in copies]
        self.assertEqual([each.correct for each in pm.score(copies, replies)], [True] * 6)
        self.assertEqual([each.correct for each in pm.score(puzzles, replies)], [False] * 6)
        shares = {"a": 0.25, "b": 0.25, "c": 0.5}
        parts = pm.split(puzzles, shares, seed=1)
        self.assertGreater(len(set(parts)), 1)
        self.assertEqual(pm.split(copies, shares, seed=1), parts)
        self.assertEqual(pm.canon_many(copies[2:]), pm.canon_many(puzzles[2:]))
        self.assertEqual([each.puzzle for each in pm.many("filter", puzzles, clues=(17, None))], puzzles[4:])

    def test_the_json_call_marks_nothing_in_doubt(self):
        request = {"puzzle": UNIQUE, "answers": json.dumps({"solution": SOLUTION, "reply": "I give up"})}
        refused = json_call("score", request)
        self.assertEqual((refused["status"], "correct" in refused), ("invalid", False))
        self.assertTrue(json_call("score", {**request, "answer_column": "reply"})["malformed"])
        floats = json.dumps(array_of([SOLUTION]).reshape(9, 9).astype(float).tolist())
        self.assertTrue(json_call("score", {"puzzle": UNIQUE, "answers": floats})["correct"])
        with self.assertRaisesRegex(ValueError, "answers, line 2: more answers than puzzles"):
            json_call("score", {"puzzles": [UNIQUE], "answers": lines(UNIQUE, SOLUTION)}, many=True)


class Processes(ProgramTest):
    def test_workers_may_be_forked_after_use(self):
        puzzles = array_of([UNIQUE] * 3000)
        expected = work_in_a_child(puzzles)
        for method in ("fork", "spawn"):
            with multiprocessing.get_context(method).Pool(2) as pool:
                self.assertEqual(pool.map_async(work_in_a_child, [puzzles] * 3).get(120), [expected] * 3)

    def test_other_threads_run_during_a_call(self):
        counting = threading.Thread(target=pm.count, args=(BLANK, 0), kwargs={"time_limit": 0.5})
        counting.start()
        solved = 0
        while counting.is_alive():
            solved += pm.solve(UNIQUE).status == "unique"
        self.assertGreater(solved, 10)

    def test_ctrl_c_stops_an_endless_call(self):
        for call in (
            "pm.count('.' * 81, 0)",
            "pm.count_many(['.' * 81] * 5000, 0)",
            "pm.generate(rating=11.5)",
        ):
            script = f"import pencilmark as pm, numpy\nprint(flush=True)\n{call}"
            child = subprocess.Popen(
                [sys.executable, "-c", script],
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
            )
            self.addCleanup(child.kill)
            child.stdout.readline()
            with self.assertRaises(subprocess.TimeoutExpired):
                child.wait(0.4)
            child.send_signal(signal.SIGINT)
            self.assertIn(b"KeyboardInterrupt", child.communicate(timeout=30)[1])

    def test_the_data_set_page(self):
        source = "".join(re.findall(r"```python\n(.*?)```", (ROOT / "docs/datasets.md").read_text(), re.S))
        smaller = source.replace("SIZE = 1_000_000", "SIZE = 2000")
        self.assertNotEqual(smaller, source)
        result = subprocess.run(
            [sys.executable, "-c", smaller], cwd=self.folder, capture_output=True, text=True
        )
        self.expect(result, 0, lines("1800 to train on, 200 to test", "3600 after augmenting", "50% solved"))

    def test_the_manuals_examples(self):
        examples = re.findall(
            r"```python\n(.*?)```\s*```text\n(.*?)```", (ROOT / "docs/bindings.md").read_text(), re.S
        )
        self.assertTrue(examples)
        for source, output in examples:
            self.expect(
                subprocess.run([sys.executable, "-c", source], capture_output=True, text=True), 0, output
            )
