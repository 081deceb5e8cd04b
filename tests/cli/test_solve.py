"""solve, count and marks, and the output rules that every command shares."""

import csv
import json

from program import BLANK, CLASHING, DATA, SEVERAL, SMALLEST, SOLUTION, UNIQUE, UNSOLVABLE
from program import ProgramTest, lines, run

TEST1 = DATA / "test1.txt"
EXPECTED = DATA / "test1_expected.txt"
MIXED = lines(UNIQUE, UNIQUE[:80], UNSOLVABLE, CLASHING, SEVERAL)


class Solve(ProgramTest):
    def test_a_grid_is_answered_with_a_grid(self):
        self.expect(run(stdin=TEST1.read_text()), 0, EXPECTED.read_text(), "stdin:1: more than one solution")
        self.expect(run("-q", TEST1, TEST1), 0, EXPECTED.read_text() + "\n" + EXPECTED.read_text(), "")

    def test_expect(self):
        self.expect(run(TEST1, "--expect", EXPECTED), 0, EXPECTED.read_text())
        wrong = self.file("wrong.txt", lines(SMALLEST[:10] + "9" + SMALLEST[11:]))
        self.expect(run(TEST1, "--expect", wrong), 1, EXPECTED.read_text(), "r2c2 is 5")
        self.expect(run(TEST1, TEST1, "--expect", EXPECTED), 1, stderr="no solution left")
        self.expect(
            run(TEST1, "--expect", self.file("two.txt", lines(SMALLEST, SMALLEST))), 1, stderr="two.txt:2"
        )
        self.expect(run(TEST1, "--expect", self.folder / "absent"), 2, "", "absent")

    def test_unique(self):
        self.expect(run("--unique", stdin=lines(UNIQUE, SEVERAL)), 1, lines(SOLUTION, "multiple"), "stdin:2:")

    def test_all(self):
        found = run("--all", "-p", SEVERAL).stdout.split()
        self.assertEqual((len(set(found)), found[0], found), (4, SMALLEST, sorted(found)))
        self.expect(run("--all", "--limit", 3, "-p", SEVERAL), 0, lines(*found[:3]))
        grids = run("--all", "--limit", 1000, "-f", "grid", "-p", BLANK).stdout.split("\n\n")
        self.assertEqual([len(grid.split()) for grid in grids], [81] * 1000)

    def test_a_failure_holds_its_place(self):
        result = run(stdin=MIXED)
        self.expect(result, 2, lines(SOLUTION, "invalid", "no solution", "invalid", SMALLEST), "r1c8")
        places = [line.split(": ")[1] for line in result.stderr.splitlines()]
        self.assertEqual(places, ["stdin:2", "stdin:3", "stdin:4", "stdin:5"])
        self.expect(run("-f", "grid", "-p", UNSOLVABLE), 1, "", "no solution")
        self.expect(
            run("--echo", stdin=lines(UNIQUE, UNSOLVABLE)),
            1,
            f"{UNIQUE} {SOLUTION}\n{UNSOLVABLE} no solution\n",
        )

    def test_json_and_csv(self):
        records = [json.loads(line) for line in run("-f", "json", stdin=MIXED).stdout.splitlines()]
        self.assertEqual(
            [r["status"] for r in records], ["unique", "invalid", "unsolvable", "invalid", "multiple"]
        )
        self.assertEqual(records[0], {"status": "unique", "puzzle": UNIQUE, "solution": SOLUTION})
        self.assertEqual(
            [sorted(r) for r in records[1:3]],
            [["code", "error", "status"], ["code", "error", "puzzle", "status"]],
        )
        self.assertEqual(
            [record.pop("code", None) for record in records[:3]], [None, "malformed", "broken-rule"]
        )
        records = [{key: value for key, value in record.items() if key != "code"} for record in records]
        rows = csv.DictReader(run("-f", "csv", stdin=MIXED).stdout.splitlines())
        self.assertEqual([{key: value for key, value in row.items() if value} for row in rows], records)

    def test_notices_stop_at_twenty(self):
        notices = run(stdin=lines(*[SEVERAL, UNSOLVABLE] * 500)).stderr.splitlines()
        self.assertEqual(len(notices), 42)
        self.assertIn("500 puzzles have no solution", notices[-1])


class CountAndMarks(ProgramTest):
    def test_count(self):
        self.expect(run("count", stdin=lines(UNIQUE, UNSOLVABLE, SEVERAL)), 0, lines(1, 0, 4), "")
        self.expect(run("count", "--limit", 4, TEST1), 0, "4+\n")
        self.expect(run("-j", 2, "count", "-p", BLANK), 0, "1000000+\n")
        record = json.loads(run("count", "--limit=0", "-fjson", TEST1).stdout)
        self.assertEqual(record, {"status": "multiple", "puzzle": SEVERAL, "count": 4, "complete": True})

    def test_time_limit(self):
        result = run("count", "--limit", 0, "--time-limit", 0.05, stdin=lines(BLANK, SEVERAL, CLASHING))
        self.expect(result, 3, lines("timeout", 4, "invalid"), "stdin:1: the time limit")

    def test_marks(self):
        marks = json.loads(run("marks", "-f", "json", TEST1).stdout)["marks"]
        self.assertEqual([marks[cell] for cell in (0, 1, 9, 11, 19)], ["", "2", "4", "46", "28"])
        line = run("marks", "-p", SEVERAL).stdout
        self.assertEqual((len(line), line[99:108]), (730, "...4.6..."))
        self.expect(run("marks", "-p", CLASHING), 2, "invalid\n", "r1c8")


class Usage(ProgramTest):
    def test_help_and_version(self):
        self.assertIn("Examples:", run("--help").stdout)
        self.assertIn("pencilmark count [OPTIONS]", run("count", "-h").stdout)
        self.assertRegex(run("--version").stdout, r"\nkernels: (\w+ )*portable\n")

    def test_bad_usage_names_its_cause(self):
        for args, cause in [
            (["--threads", 0], "1 to 1024"),
            (["-j", 1025], "1 to 1024"),
            (["count", "--limit", -1], "--limit"),
            (["--time-limit", "nan"], "seconds"),
            (["-f", "xml"], "grid|line"),
            (["--isa", "mmx"], "portable"),
            (["--uniq"], "--uniq"),
            (["count", "--unique"], "count has no option --unique"),
            (["--format"], "needs a value"),
            (["--limit", 2], "--all"),
            (["-p", UNIQUE, TEST1], "not both"),
            (["absent\x1b"], "No such file"),
            ([self.folder], "directory"),
            ([], "no puzzle"),
        ]:
            with self.subTest(args=args):
                result = run(*args)
                self.expect(result, 2, "", cause)
                self.assertNotIn("\x1b", result.stderr)

    def test_the_run_goes_on_past_a_missing_file(self):
        self.expect(run("absent", "-", stdin=UNIQUE), 2, lines(SOLUTION), "absent: No such file")
