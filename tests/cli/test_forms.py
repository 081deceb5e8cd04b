"""Every form of input through the program, convert, and check."""

import json

from program import CASES, CLASHING, SEVERAL, SOLUTION, UNIQUE, UNSOLVABLE
from program import ProgramTest, lines, run

FORMATS = ("grid", "line", "pretty", "csv", "json")


def name(cell):
    return f"r{cell // 9 + 1}c{cell % 9 + 1}"


def check(puzzle):
    return json.loads(run("check", "-f", "json", "-p", puzzle).stdout)


class Forms(ProgramTest):
    def test_every_expected_case(self):
        rows = [line.split("\t") for line in (CASES / "expected.tsv").read_text().splitlines()[2:]]
        self.assertGreaterEqual(len(rows), 39)
        for file, code, stdout, stderr in rows:
            with self.subTest(file=file):
                expected = lines(*stdout.split(" | ")) if stdout else ""
                self.expect(
                    run("solve", "--format", "line", CASES / file), int(code), expected, stderr or None
                )

    def test_convert_round_trips(self):
        candidates = (CASES / "candidates-729.txt").read_text()
        original = run(
            "convert", stdin=lines(UNIQUE, SEVERAL, UNSOLVABLE, SOLUTION, "." * 81) + candidates
        ).stdout
        self.assertEqual([len(line) for line in original.split()], [81] * 5 + [729])
        for form in FORMATS:
            with self.subTest(form=form):
                converted = run("convert", "-f", form, stdin=original)
                self.expect(converted, 0, stderr="")
                self.expect(run("convert", "-f", "line", stdin=converted.stdout), 0, original, "")

    def test_our_own_output_serves_as_expected_solutions(self):
        puzzles = self.file("puzzles.txt", lines(UNIQUE, SEVERAL))
        for options in [["-f", form] for form in FORMATS] + [["--echo"]]:
            with self.subTest(options=options):
                saved = self.file("saved", run(puzzles, *options).stdout)
                self.expect(run("-q", puzzles, "--expect", saved), 0, stderr="")


class Check(ProgramTest):
    def test_one_line_for_each_record(self):
        result = run("check", "-f", "grid", stdin=lines(UNIQUE, SEVERAL, UNSOLVABLE, CLASHING, UNIQUE[1:]))
        starts = [line.split(":")[0] for line in result.stdout.splitlines()]
        self.assertEqual(starts, ["unique", "multiple", "no solution", "invalid", "invalid"])
        codes = [run("check", "-p", each).returncode for each in (UNIQUE, SEVERAL, UNSOLVABLE, CLASHING)]
        self.assertEqual(codes, [0, 1, 1, 2])

    def test_conflicts(self):
        self.assertEqual(check("5.......5" + "." * 71 + "5")["conflicts"], ["r1c1", "r1c9", "r9c9"])
        self.assertEqual(check("5.......5" + "." * 71 + "5")["suspects"], ["r1c9"])

    def test_the_mistyped_given_is_a_suspect(self):
        (cell,) = [i for i in range(81) if UNSOLVABLE[i] not in (".", SOLUTION[i])]
        self.assertIn(name(cell), check(UNSOLVABLE)["suspects"])

    def test_ambiguous_cells_are_those_that_differ(self):
        columns = list(zip(*run("--all", "-p", SEVERAL).stdout.split()))
        self.assertEqual(
            check(SEVERAL)["ambiguous"], [name(i) for i in range(81) if len(set(columns[i])) > 1]
        )
