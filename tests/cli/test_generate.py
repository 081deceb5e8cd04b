"""generate, minimize and canon."""

import csv
import json

from program import BLANK, CLASHING, SEVERAL, SOLUTION, UNIQUE, UNSOLVABLE, ProgramTest, lines, run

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
