"""generate, minimize and canon."""

import csv
import json
import os
import re
import subprocess
from itertools import permutations, product
from pathlib import Path

from program import BLANK, CLASHING, PROGRAM, ROOT, SEVERAL, SOLUTION, UNIQUE, UNSOLVABLE
from program import ProgramTest, lines, run

HOPELESS = ["--symmetry", "rotate90", "--clues", "17", "--time-limit", "0.05"]


def records(*args, stdin=""):
    return [json.loads(line) for line in run(*args, "-f", "json", stdin=stdin).stdout.splitlines()]


def disguised(puzzle):
    return puzzle[::-1].translate(str.maketrans("123456789", "234567891"))


class GenerateTest(ProgramTest):
    def test_one_puzzle_is_a_grid_and_more_are_lines(self):
        one = run("generate", "--seed", 1)
        self.expect(one, 0, stderr="")
        self.assertRegex(one.stdout, r"\A([1-9_]( [1-9_]){8}\n){9}\Z")
        many = run("generate", "--seed", 1, "--count", 3).stdout
        self.assertRegex(many, r"\A([1-9.]{81}\n){3}\Z")
        self.assertEqual("".join(one.stdout.split()).replace("_", "."), many[:81])
        self.expect(run("generate", "-n", 0), 0, "", "")

    def test_a_record_agrees_with_solve_and_rate(self):
        for request in [], ["--level", "hard"], ["--technique", "pointing"]:
            made = records("generate", "-n", 5, "--seed", 2**64 - 1, *request)
            puzzles = run("generate", "-n", 5, "--seed", 2**64 - 1, *request).stdout
            answers = zip(records("solve", stdin=puzzles), records("rate", stdin=puzzles))
            self.assertEqual(made, [{**solved, **rated, "seed": 2**64 - 1} for solved, rated in answers])

    def test_csv_and_echo_give_the_solution(self):
        rows = csv.DictReader(run("generate", "-n", 2, "--seed", 3, "-f", "csv").stdout.splitlines())
        expected = lines(*(f"{row['puzzle']} {row['solution']}" for row in rows))
        self.expect(run("generate", "-n", 2, "--seed", 3, "--echo"), 0, expected)

    def test_an_unseeded_run_is_new_and_reports_its_seed(self):
        first = run("generate", "-f", "json", "--stats")
        seed = json.loads(first.stdout)["seed"]
        self.assertLess(seed, 2**53)
        self.assertIn(f"seed: {seed}\n", first.stderr)
        self.expect(run("generate", "-f", "json", "--seed", seed), 0, first.stdout)
        self.assertNotEqual(run("generate", "-f", "json").stdout, first.stdout)

    def test_threads_change_nothing(self):
        request = ["generate", "-n", 700, "--seed", 4, "--symmetry", "none"]
        self.expect(run(*request, "-j", 7), 0, run(*request, "-j", 1).stdout)

    def test_a_range_may_be_one_value_or_open(self):
        for clues, fewest, most in ("31", 31, 31), ("-23", 17, 23), ("70-", 70, 80), ("40-41", 40, 41):
            [record] = records("generate", "--seed", 5, "--symmetry", "none", "--clues", clues)
            self.assertIn(81 - record["puzzle"].count("."), range(fewest, most + 1))
        for rating, lowest, highest in (
            ("2.6", 2.6, 2.6),
            ("-1.2", 1, 1.2),
            ("7-", 7, 20),
            ("4.1-4.3", 4.2, 4.2),
        ):
            [record] = records("generate", "--seed", 5, "--rating", rating)
            self.assertTrue(lowest <= record["er"] <= highest, record)

    def test_bad_requests_are_refused(self):
        for option in "--clues", "--rating":
            for value in "", "-", "x", "20-x", "20--30", "20-30-40", "nan", "9" * 400:
                self.expect(run("generate", option, value), 2, "", "or a range, such as")
        self.expect(run("generate", "--technique", "guess"), 2, "", "one of last-cell|hidden-single")
        self.expect(run("generate", "--clues", "16"), 2, "", "at least 17 clues")
        self.expect(run("generate", "--clues", "-16"), 2, "", "at least 17 clues")
        self.expect(
            run("generate", "--level", "easy", "--technique", "x-wing"), 2, "", "x-wing rates at least 3.2"
        )
        self.expect(run("generate", "--shard", "1/2"), 2, "", "--shard needs --seed")

    def test_a_timeout_says_what_was_not_found(self):
        cause = "found no puzzle with 17 clues and rotate90 symmetry within the time limit"
        self.expect(run("generate", "-n", 10**9, *HOPELESS), 3, "", cause)
        expected = [{"status": "timeout", "seed": 6, "error": cause, "code": "limit"}]
        self.assertEqual(records("generate", "--seed", 6, *HOPELESS), expected)

    def test_a_timeout_keeps_the_puzzles_before_it(self):
        # Any limit lets the first draft through, and six in ten drafts have this many clues.
        request = ["generate", "-n", 200, "--seed", 1, "--symmetry", "none", "--clues", "-25"]
        cut = run(*request, "--time-limit", "1e-9", "-j", 3)
        made = cut.stdout.count("\n")
        self.expect(cut, 3, run(*request).stdout[: 82 * made], f"after making {made} of 200")


def class_of_four(puzzle: str) -> str:
    """The smallest disguise of a 4x4, by trying every one."""
    orders = [order for order in permutations(range(4)) if order[0] // 2 == order[1] // 2]
    forms = []
    for rows, columns, (down, across) in product(orders, orders, ((4, 1), (1, 4))):
        labels = {".": "."}
        cells = (puzzle[down * row + across * column] for row in rows for column in columns)
        forms.append("".join(labels.setdefault(cell, str(len(labels))) for cell in cells))
    return min(forms)


class OtherKindsTest(ProgramTest):
    def test_a_record_agrees_with_rate_however_it_is_written(self) -> None:
        for request in (
            "--size 6",
            "--variant killer,diagonal --level hard",
            "--variant jigsaw --technique pointing",
            "--layout samurai --level medium",
            "--layout twodoku --variant jigsaw,killer --level easy",
            "--variant thermometer,arrow,kropki --level hard",
            "--variant renban,whispers,xv,odd-even --level medium",
            "--size 6 --variant sandwich,little-killer,greater",
        ):
            asked = ("generate", "-n", 2, "--seed", 1, *request.split())
            made = run(*asked, "-f", "json").stdout
            rows = csv.DictReader(run(*asked, "-f", "csv").stdout.splitlines())
            expected = [(row["level"], int(row["effort"]), row["technique"]) for row in rows]
            self.assertEqual(len(expected), 2, request)
            for each in (
                map(json.loads, made.splitlines()),
                records("rate", stdin=made),
                records("rate", stdin=run(*asked, "-f", "grid").stdout),
            ):
                grades = [(one["level"], one["effort"], one["technique"]) for one in each]
                self.assertEqual(grades, expected, request)

    def test_overlapping_grids_read_back_though_a_narrow_row_is_blank(self) -> None:
        for layout in "samurai", "twodoku", "flower", "sohei", "windmill":
            asked = ("generate", "--layout", layout, "--level", "hard", "--seed", 1, "-n", 12, "-f")
            grids = run(*asked, "grid").stdout
            self.expect(run("convert", "-f", "line", stdin=grids), 0, run(*asked, "line").stdout, "")
            if layout == "samurai":
                self.assertRegex(grids, r"\n +_( _){8}\n")

    def test_the_order_of_variants_changes_nothing(self) -> None:
        asked = ("generate", "--size", 6, "--seed", 1, "--variant")
        self.expect(run(*asked, "xv,diagonal,arrow"), 0, run(*asked, "arrow,xv,diagonal,xv").stdout)

    def test_only_a_symmetry_that_was_not_named_gives_way(self) -> None:
        [made] = records("generate", "--size", 6, "--clues", 15)
        self.assertEqual(made["puzzle"].count("."), 21)
        for request in "--size 6 --clues 15", "--layout r1c1,r1c7,r7c1":
            self.expect(run("generate", *request.split()), 0)
            self.expect(run("generate", *request.split(), "--symmetry", "rotate180"), 2, "", "that symmetry")

    def test_what_was_not_found_is_named(self) -> None:
        self.expect(run("generate", "--size", 4, "--level", "extreme"), 2, "", "singles solve every 4x4")
        self.expect(
            run("generate", "--size", 4, "--level", "hard"), 3, "", "found no 4x4 puzzle with level hard"
        )

    def test_distinct_is_the_same_run_without_its_repeats(self) -> None:
        asked = ("generate", "--size", 4, "--seed", 1, "--clues", 6, "--symmetry", "none")
        firsts: dict[str, str] = {}
        for puzzle in run(*asked, "-n", 100).stdout.split():
            firsts.setdefault(class_of_four(puzzle), puzzle)
        self.assertLess(len(firsts), 100)
        distinct = (*asked, "--distinct", "-n", len(firsts))
        self.expect(run(*distinct, "-j", 3), 0, lines(*firsts.values()), "")
        shards = [run(*distinct, "--shard", f"{part}/3").stdout for part in (1, 2, 3)]
        self.assertEqual("".join(shards), lines(*firsts.values()))
        classic = ("generate", "--seed", 1, "-n", 50)
        self.expect(run(*classic, "--distinct"), 0, run(*classic).stdout)

    def test_distinct_says_when_there_are_no_more(self) -> None:
        # The minimal 4x4 puzzles fall into 36 classes.
        result = run("generate", "--size", 4, "--seed", 1, "--symmetry", "none", "--distinct", "-n", 1000)
        self.expect(result, 3, None, "few or no more, after making 36 of 1000")
        self.assertEqual(len(set(map(class_of_four, result.stdout.split()))), 36)


class RecipesTest(ProgramTest):
    def follow(self, heading: str) -> None:
        section = (ROOT / "docs/generating.md").read_text().split(f"### {heading}\n")[1]
        script = re.findall(r"```sh\n(.*?)```", section, re.S)[0]
        path = f"{Path(PROGRAM).parent}:{os.environ['PATH']}"
        result = subprocess.run(
            ["sh", "-ec", script],
            cwd=self.folder,
            env={**os.environ, "PATH": path},
            capture_output=True,
            text=True,
        )
        self.expect(result, 0, "", "")

    def words_of(self, name: str) -> str:
        command = ["pdftotext", "-raw", str(self.folder / name), "-"]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def test_a_newspapers_week(self) -> None:
        self.follow("A newspaper's week")
        kinds = ["Classic", "Killer", "Jigsaw", "Diagonal", "6x6"]
        levels = ["Easy", "Medium", "Hard", "Expert", "Extreme", "Medium", "Expert"]
        files = sorted(self.folder.iterdir())
        self.assertEqual(len(files), 7)
        for file, level in zip(files, levels):
            day = file.stem[2:]
            captions = [(kind, level) for kind in (["Samurai"] if day.startswith("S") else kinds)]
            self.assertEqual(re.findall(rf"{day}: (\w+), (\w+)", self.words_of(file.name)), 2 * captions)

    def test_a_mixed_book(self) -> None:
        self.follow("A mixed book")
        words = self.words_of("book.pdf")
        self.assertRegex(words, r"(?s)How to play.*Contents.*Classics.*Killers.*Lines and dots.*Samurai")
        self.assertEqual(set(map(int, re.findall(r"Puzzle (\d+)", words))), set(range(1, 201)))
        for label in "6x6 · Easy", "Killer · Hard", "Jigsaw · Medium", "Kropki · Easy", "Samurai · Hard":
            self.assertIn(label, words)
        self.assertNotIn("Unrated", words)


class MinimizeTest(ProgramTest):
    def test_a_minimal_puzzle_has_the_same_solution(self):
        [record] = records("minimize", "-p", SOLUTION)
        self.assertGreater(record["minimal"].count("."), 50)
        self.expect(run("solve", "--unique", "-p", record["minimal"]), 0, lines(SOLUTION))
        self.expect(run("minimize", "-p", SOLUTION), 0, lines(record["minimal"]), "")

    def test_failures_hold_their_places(self):
        result = run("minimize", stdin=lines(SEVERAL, UNSOLVABLE, CLASHING, UNIQUE))
        self.expect(
            result, 2, lines("multiple", "no solution", "invalid") + run("minimize", "-p", UNIQUE).stdout
        )

    def test_pencil_marks_are_refused(self):
        marks = run("marks", "-p", UNIQUE).stdout
        for command in "minimize", "canon":
            self.expect(run(command, stdin=marks), 2, "invalid\n", "this needs a puzzle's givens")


class CanonTest(ProgramTest):
    def test_equivalent_puzzles_share_a_form_whatever_their_solutions(self):
        puzzles = [UNIQUE, SEVERAL, UNSOLVABLE, BLANK]
        forms = run("canon", stdin=lines(*puzzles))
        self.expect(forms, 0, run("canon", stdin=lines(*map(disguised, puzzles))).stdout, "")
        self.assertEqual(len(set(forms.stdout.split())), 4)
        self.assertEqual(
            [each["canonical"] for each in records("canon", stdin=lines(*puzzles))], forms.stdout.split()
        )

    def test_dedupe_keeps_the_first_of_each_class_across_files(self):
        puzzles = run("generate", "-n", 300, "--seed", 7).stdout.split()
        first = self.file("first.txt", lines(*puzzles[:200]))
        second = self.file("second.txt", lines(*map(disguised, puzzles), CLASHING))
        result = run("canon", "--dedupe", "--stats", "-j", 3, first, second)
        self.expect(
            result, 2, lines(*puzzles[:200], *map(disguised, puzzles[200:]), "invalid"), "duplicates: 200\n"
        )
