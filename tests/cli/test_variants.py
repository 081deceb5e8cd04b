"""Other sizes and variants through the program."""

import csv
import io
import json
import random
from typing import Any

import variant_oracle as oracle
from program import BLANK, CLASHING, SEVERAL, SOLUTION, UNIQUE, UNSOLVABLE, ProgramTest, lines, run
from variant_oracle import fpuzzles

LINKS = ("--input-format", "fpuzzles")
FOUR, FOUR_SOLVED = "1.....2..3.....4", "1243342143122134"
FOUR_OPEN = "1....2.......3.."
THERMOMETER = [{"lines": [["R1C1", "R1C2", "R1C3"]]}]
BROKEN = fpuzzles("3.2.............", thermometer=THERMOMETER)
# No givens break a rule, but the cage leaves r1c1 and r2c1 too little.
HOPELESS = fpuzzles(
    "." * 16, killercage=[{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "value": "10"}], antiking=True
)
PROSE = "Marked cells\nare odd."
NOTE = 'rules that stand only in its prose were not applied: "Marked cells are odd."'


def records(*args: object, stdin: str = "") -> list[Any]:
    return [json.loads(line) for line in run(*args, "-f", "json", stdin=stdin).stdout.splitlines()]


def drafts() -> list[tuple[str, oracle.Puzzle]]:
    """4x4 puzzles with random givens and rules: most have several solutions or none."""
    chance = random.Random(1)
    made = []
    for _ in range(150):
        givens = [chance.randint(1, 4) if chance.random() < 0.17 else 0 for _ in range(16)]
        flags = {flag for flag in ("diagonal-", "diagonal+", "antiknight") if chance.random() < 0.3}
        total = chance.randint(3, 7)
        keys: dict[str, Any] = {flag: True for flag in flags}
        text = fpuzzles(
            "".join(oracle.SYMBOLS[digit] for digit in givens),
            killercage=[{"cells": ["R2C2", "R2C3"], "value": str(total)}],
            **keys,
        )
        made.append((text, oracle.Puzzle(givens, oracle.boxes(4), flags, [([5, 6], total)])))
    return made


class AgainstTheOracle(ProgramTest):
    puzzles = [puzzle for _, puzzle in drafts()]
    text = lines(*(text for text, _ in drafts()))
    solutions = [list(puzzle.solutions()) for puzzle in puzzles]

    def answers(self, *args: object) -> list[Any]:
        found = records(*args, *LINKS, stdin=self.text)
        self.assertEqual(len(found), len(self.puzzles))
        return found

    def test_solve_and_count(self) -> None:
        solved = self.answers("solve")
        self.assertEqual({each["status"] for each in solved}, {"unique", "multiple", "unsolvable", "invalid"})
        self.assertEqual(
            [each.get("solution") for each in solved], [min(each, default=None) for each in self.solutions]
        )
        self.assertEqual(
            [each.get("count", 0) for each in self.answers("count")], list(map(len, self.solutions))
        )
        self.assertEqual([oracle.read(each["puzzle"]) for each in solved], self.puzzles)
        self.assertEqual(
            ["solution" in each for each in self.answers("solve", "--unique")],
            [len(each) == 1 for each in self.solutions],
        )

    def test_all(self) -> None:
        for limit in 0, 1, 2, 33:
            found = records("--all", "--limit", limit, *LINKS, stdin=self.text)
            self.assertEqual(
                [(each["solution"], each["status"]) for each in found if "solution" in each],
                [
                    (grid, "multiple" if each[1:] else "unique")
                    for each in self.solutions
                    for grid in each[: limit or None]
                ],
            )
            self.assertEqual(sum("error" in each for each in found), self.solutions.count([]))

    def test_marks(self) -> None:
        for puzzle, grids, true, plain in zip(
            self.puzzles, self.solutions, self.answers("marks", "--true"), self.answers("marks")
        ):
            self.assertEqual("marks" in true, bool(grids))
            for cell in range(16 if grids else 0):
                digits = set() if puzzle.givens[cell] else {grid[cell] for grid in grids}
                self.assertEqual(true["marks"][cell], "".join(sorted(digits)))
                self.assertLessEqual(digits, set(plain["marks"][cell]))

    def test_check(self) -> None:
        def count_with(puzzle: oracle.Puzzle, cell: int, digit: int) -> int:
            givens = [digit if at == cell else given for at, given in enumerate(puzzle.givens)]
            return len(list(oracle.Puzzle(givens, puzzle.regions, puzzle.flags, puzzle.cages).solutions()))

        names = [f"r{row}c{column}" for row in range(1, 5) for column in range(1, 5)]
        for puzzle, grids, found in zip(self.puzzles, self.solutions, self.answers("check")):
            given = [cell for cell in range(16) if puzzle.givens[cell] and len(grids) != 1]
            self.assertEqual(
                found["ambiguous"], [names[at] for at in range(16) if len({grid[at] for grid in grids}) > 1]
            )
            self.assertEqual(
                found["suspects"], [names[at] for at in given if not grids and count_with(puzzle, at, 0)]
            )
            self.assertEqual(
                sorted(found["repairs"], key=lambda repair: (repair["cell"], repair["digit"])),
                [
                    {"cell": names[at], "digit": digit}
                    for at in given
                    for digit in range(1, 5)
                    if count_with(puzzle, at, digit) == 1
                ],
            )
            self.assertEqual(bool(found["breaches"]), found["status"] == "invalid")

    def test_minimize(self) -> None:
        for puzzle, grids, found in zip(self.puzzles, self.solutions, self.answers("minimize")):
            self.assertEqual("minimal" in found, len(grids) == 1)
            if len(grids) != 1:
                continue
            minimal = oracle.read(found["minimal"])
            self.assertEqual((minimal.flags, minimal.cages), (puzzle.flags, puzzle.cages))
            self.assertEqual(list(minimal.solutions()), grids)
            for cell, digit in enumerate(minimal.givens):
                minimal.givens[cell] = 0
                self.assertEqual(len(list(minimal.solutions())) > 1, digit != 0)
                minimal.givens[cell] = digit

    def test_threads_and_shards_change_nothing(self) -> None:
        path = self.file("drafts.txt", self.text)
        for command in ("solve", "-f", "pretty"), ("check", "-f", "csv"), ("marks", "--true", "-f", "grid"):
            whole = run(*command, *LINKS, path, "-j", 1).stdout
            self.assertEqual(run(*command, *LINKS, path, "-j", 4).stdout, whole)
            self.assertEqual(
                "".join(run(*command, *LINKS, path, "--shard", f"{i}/3").stdout for i in (1, 2, 3)), whole
            )

    def test_true_marks_of_classic_puzzles(self) -> None:
        chance = random.Random(2)
        puzzles = ["".join(digit if chance.random() < 0.55 else "." for digit in SOLUTION) for _ in range(12)]
        found = records("marks", "--true", stdin=lines(*puzzles, UNSOLVABLE, CLASHING))
        self.assertEqual([each["status"] for each in found[-2:]], ["unsolvable", "invalid"])
        self.assertIn("multiple", [each["status"] for each in found])
        for puzzle, record in zip(puzzles, found):
            columns = zip(*oracle.read(puzzle).solutions())
            expected = [
                "".join(sorted(set(each))) if given == "." else "" for given, each in zip(puzzle, columns)
            ]
            self.assertEqual(record["marks"], expected)
        self.expect(run("marks", "--true", "-p", UNSOLVABLE), 1, "no solution\n")


class Statuses(ProgramTest):
    def test_exit_codes_are_those_of_classic_puzzles(self) -> None:
        cases = [
            (fpuzzles(FOUR), UNIQUE),
            (fpuzzles(FOUR_OPEN), SEVERAL),
            (HOPELESS, UNSOLVABLE),
            (BROKEN, CLASHING),
        ]
        for command in (
            "solve",
            "solve --unique",
            "solve --all",
            "count",
            "check",
            "convert",
            "marks",
            "marks --true",
            "minimize",
        ):
            for variant, classic in cases:
                with self.subTest(command=command, classic=classic):
                    self.expect(
                        run(*command.split(), *LINKS, "-p", variant),
                        run(*command.split(), "-p", classic).returncode,
                    )

    def test_classic_and_variant_records_mix(self) -> None:
        text = lines(fpuzzles(FOUR), fpuzzles(UNIQUE), "N4Igz", HOPELESS, fpuzzles(UNIQUE), BROKEN)
        self.expect(
            run(*LINKS, stdin=text),
            2,
            lines(FOUR_SOLVED, SOLUTION, "invalid", "no solution", SOLUTION, "invalid"),
        )
        for command in "solve", "count", "check", "convert", "marks", "minimize":
            header, *rows = csv.reader(io.StringIO(run(command, *LINKS, "-f", "csv", stdin=text).stdout))
            self.assertEqual(",".join(header), run(command, "-p", UNIQUE, "-f", "csv").stdout.split()[0])
            self.assertEqual([len(row) for row in rows], [len(header)] * 6)
            self.assertEqual(
                [row[-2] for row in rows], "unique unique invalid unsolvable unique invalid".split()
            )

    def test_check_names_the_rule(self) -> None:
        self.expect(run("solve", *LINKS, "-p", BROKEN), 2, "invalid\n", "thermometer is broken at r1c1")
        [found] = records("check", *LINKS, "-p", BROKEN)
        self.assertEqual([each["rule"] for each in found["breaches"]], ["thermometer"])
        self.assertLessEqual({"r1c1", "r1c3"}, set(found["conflicts"]))
        self.expect(
            run("check", *LINKS, "-p", HOPELESS),
            1,
            "no solution: removing the anti-king rule restores a solution\n",
        )
        [found] = records("check", "--size", 16, "-p", "." * 254 + "AA")
        self.assertEqual(found["conflicts"], ["r16c15", "r16c16"])
        self.assertEqual(
            [each["rule"] for each in records("check", "-p", "1.......1" + BLANK[9:])[0]["breaches"]], ["row"]
        )

    def test_prose_is_quoted_once_unless_the_puzzle_is_unique(self) -> None:
        answering = "solve", "solve --unique", "solve --all", "solve --all --limit 2", "minimize"
        for command in *answering, "count", "check":
            for line, notes in (FOUR, 0), (FOUR_OPEN, 1), (UNIQUE, 0), (SEVERAL, 1), (UNSOLVABLE, 1):
                with self.subTest(command=command, line=line):
                    result = run(*command.split(), *LINKS, "-f", "json", "-p", fpuzzles(line, ruleset=PROSE))
                    self.assertEqual(result.stderr.count(NOTE), notes)
                    (record,) = map(json.loads, result.stdout.splitlines())
                    refused = bool(notes) and command in answering
                    self.assertEqual(record.get("code") == "unsupported-rule", refused)
                    self.assertEqual(record.get("error" if refused else "note", "").count(NOTE), notes)
        self.expect(run("convert", *LINKS, "-p", fpuzzles(SEVERAL, ruleset=PROSE)), 0, lines(SEVERAL), NOTE)

    def test_a_time_limit(self) -> None:
        for command in "count --limit 0", "check", "marks --true":
            self.expect(run(*command.split(), "--size", 25, "--time-limit", 0.001, "-p", "." * 625), 3)
        self.expect(run("generate", "--size", 25, "--time-limit", 0.001), 3, "", "within the time limit")

    def test_expect(self) -> None:
        def compare(*expected: str) -> Any:
            return run(
                "--size", 4, "--expect", self.file("expected.txt", lines(*expected)), stdin=lines(FOUR, FOUR)
            )

        self.expect(compare(FOUR_SOLVED, FOUR_SOLVED), 0, lines(FOUR_SOLVED, FOUR_SOLVED), "")
        self.expect(compare(FOUR_SOLVED, FOUR_SOLVED[:-1] + "3"), 1, None, "stdin:2: r4c4 is 4, but")
        self.expect(compare(FOUR_SOLVED), 1, None, "has no solution left")
        self.expect(compare(*[FOUR_SOLVED] * 3), 1, None, "more expected solutions")
        classic = self.file("classic.txt", SOLUTION)
        self.expect(run(*LINKS, "-p", fpuzzles(FOUR), "--expect", classic), 1, None, "the size is 4, but")
        self.expect(
            run(
                *LINKS,
                "-p",
                fpuzzles(UNIQUE, odd=[{"cell": f"R1C{SOLUTION.index('1') + 1}"}]),
                "--expect",
                classic,
            ),
            0,
        )

    def test_canon_says_what_it_does_not_take(self) -> None:
        text = lines(fpuzzles(SEVERAL, antiknight=True), fpuzzles(UNIQUE))
        refusal = (
            "stdin:1: only plain 4x4, 6x6 and 9x9 have a canonical form, and this puzzle is 9x9 with anti-"
        )
        for options in [], ["--dedupe"], ["--dedupe", "--by", "solution"]:
            for form in "line", "pretty", "csv", "json", "fpuzzles":
                with self.subTest(options=options, form=form):
                    self.expect(run("canon", *options, *LINKS, "-f", form, stdin=text), 2, None, refusal)


class Writing(ProgramTest):
    def test_grids(self) -> None:
        self.expect(run("--size", 4, "-p", FOUR, "-f", "grid"), 0, "1 2 4 3\n3 4 2 1\n4 3 1 2\n2 1 3 4\n")
        rule = "+-----+-----+"
        framed = lines(rule, "| 1 . | . . |", "| . . | 2 . |", rule, "| . 3 | . . |", "| . . | . 4 |", rule)
        self.expect(run("convert", "--size", 4, "-p", FOUR, "-f", "pretty"), 0, framed)

    def test_a_grid_never_drops_the_rules(self) -> None:
        jigsaw = "1..............2 1112122233343444"
        walls = ["+---------+---+", "| 1   . . | . |", "|   +-----+   |"]
        for form in "grid", "pretty":
            line, *picture = run(
                "convert", "--input-format", "jigsaw", "-p", jigsaw, "-f", form
            ).stdout.splitlines()
            self.assertEqual(line, jigsaw)
            self.assertEqual({row[:2] for row in picture}, {"# "})
        self.assertEqual([row[2:] for row in picture[:3]], walls)

    def test_a_written_puzzle_reads_back_with_no_option(self) -> None:
        for options in (
            "--size 3x2",
            "--size 5 --variant jigsaw",
            "--variant killer",
            "--variant windoku",
            "--size 10",
        ):
            asked = ("generate", "-n", 2, "--seed", 1, "--level", "easy", *options.split())
            solutions = lines(*(each["solution"] for each in records(*asked)))
            for form in "line", "grid", "pretty", "csv", "json", "fpuzzles":
                with self.subTest(options=options, form=form):
                    self.expect(run("-f", "line", stdin=run(*asked, "-f", form).stdout), 0, solutions, "")
        boxes_as_regions = FOUR + " 1122112233443344"
        self.expect(run("convert", "-f", "line", "-p", boxes_as_regions), 0, lines(boxes_as_regions))

    def test_keep(self) -> None:
        table = lines("id,puzzle", f"7,{FOUR}")
        self.expect(
            run("--keep", "-f", "csv", stdin=table),
            0,
            lines("id,puzzle,solution,status,error", f"7,{FOUR},{FOUR_SOLVED},unique,"),
        )
        text = json.dumps({"puzzle": SEVERAL, "note": "mine", "shapes": [1]})
        [kept] = records("--keep", stdin=text)
        self.assertEqual(kept["input_note"], "mine")
        self.assertIn("'shapes'", kept["note"])
        self.expect(run("convert", "-f", "line", stdin=text), 0, lines(SEVERAL), "'shapes'")

    def test_a_solution_keeps_the_alphabet(self) -> None:
        [made] = records("generate", "--size", 16, "--level", "easy", "--seed", 1)
        for alphabet in "123456789ABCDEFG", "ABCDEFGHIJKLMNOP", "0123456789ABCDEF":
            respell = str.maketrans("123456789ABCDEFG", alphabet)
            puzzle, solution = made["puzzle"].translate(respell), made["solution"].translate(respell)
            expected = self.file("expected.txt", solution)
            self.expect(
                run("--size", 16, "--echo", "-p", puzzle, "--expect", expected), 0, f"{puzzle} {solution}\n"
            )

    def test_links(self) -> None:
        link = run("convert", "--variant", "diagonal", "-f", "fpuzzles", "-p", UNIQUE).stdout.strip()
        self.assertEqual(
            oracle.read(link),
            oracle.Puzzle(oracle.read(UNIQUE).givens, oracle.boxes(9), {"diagonal-", "diagonal+"}),
        )
        for line, solution in (FOUR, FOUR_SOLVED), (UNIQUE, SOLUTION):
            link = run(
                *LINKS, "-f", "fpuzzles", "-p", fpuzzles(line, title="Żuk", ruleset=PROSE)
            ).stdout.strip()
            self.assertEqual(
                oracle.link_json(link), json.loads(fpuzzles(solution, title="Żuk", ruleset=PROSE))
            )
            marked = run("marks", "--true", *LINKS, "-f", "fpuzzles", "-p", fpuzzles(line)).stdout
            self.expect(run(*LINKS, stdin=marked), 0, lines(solution))

    def test_what_a_link_cannot_hold_is_a_failure(self) -> None:
        for stuck in "123....4........", "12345678........9" + BLANK[17:]:
            self.expect(
                run("marks", *LINKS, "-f", "fpuzzles", "-p", fpuzzles(stuck)),
                2,
                "invalid\n",
                "a link cannot hold",
            )

    def test_in_place_only_when_nothing_is_lost(self) -> None:
        link = run("convert", *LINKS, "-f", "fpuzzles", "-p", fpuzzles(FOUR)).stdout.strip()
        titled = run("convert", *LINKS, "-f", "fpuzzles", "-p", fpuzzles(FOUR, title="Mine")).stdout.strip()
        big = run("generate", "--size", 12, "--level", "easy", "--seed", 1, "-f", "line").stdout.strip()
        solo = ("--input-format", "solo")
        for options, text, replaced in (
            (("--size", "4"), lines(FOUR, FOUR), True),
            (("--size", "4"), lines("# Monday", FOUR), False),
            (("--size", "4"), lines(FOUR, "11" + "." * 14), False),
            (("--size", "12"), lines(big), True),
            (("--size", "12"), lines("# A", big), False),
            (solo, lines("2x2:a2c1d1c3a", "2x2:a1a2h4a2a"), True),
            (solo, lines("2x2:a2c1d1c3a", "# a"), False),
            (LINKS, lines(link), True),
            (LINKS, lines(link + ",hard"), False),
            (LINKS, lines(link, titled), False),
        ):
            with self.subTest(text=text):
                path = self.file("both.txt", text)
                self.expect(run("convert", *options, path, "-f", "json", "-o", path), 0 if replaced else 2)
                self.assertEqual(path.read_text() != text, replaced)


class Generating(ProgramTest):
    def test_each_puzzle_has_its_rules_and_one_solution(self) -> None:
        for size, variant in (
            (4, ""),
            (6, ""),
            (4, "killer"),
            (5, "jigsaw"),
            (6, "diagonal"),
            (6, "anti-knight"),
            (4, "killer,jigsaw"),
        ):
            asked = (
                "generate",
                "-n",
                3,
                "--seed",
                5,
                "--size",
                size,
                *(("--variant", variant) if variant else ()),
            )
            made = records(*asked)
            self.assertEqual(len({each["puzzle"] for each in made}), 3)
            self.assertEqual(run(*asked).stdout, lines(*(each["puzzle"] for each in made)))
            for each in made:
                puzzle = oracle.read(each["puzzle"])
                self.assertEqual(list(puzzle.solutions()), [each["solution"]])
                self.assertEqual((puzzle.size, bool(puzzle.cages)), (size, "killer" in variant))
                self.assertEqual(bool(puzzle.flags), variant in ("diagonal", "anti-knight"))

    def test_a_seed_fixes_the_run(self) -> None:
        asked = ("generate", "-n", 20, "--seed", 3, "--size", 6, "--level", "easy")
        for form in "line", "grid", "csv":
            whole = run(*asked, "-f", form, "-j", 1).stdout
            self.assertEqual(run(*asked, "-f", form, "-j", 4).stdout, whole)
            self.assertEqual(
                "".join(run(*asked, "-f", form, "--shard", f"{i}/3").stdout for i in (1, 2, 3)), whole
            )
        header, *rows = csv.reader(io.StringIO(whole))
        self.assertEqual(",".join(header), run("generate", "-f", "csv").stdout.split()[0])
        self.assertEqual({(len(row), row[header.index("level")]) for row in rows}, {(len(header), "easy")})
        self.assertEqual(
            run("generate", "--size", "3x3", "--seed", 1).stdout, run("generate", "--seed", 1).stdout
        )

    def test_refusals(self) -> None:
        for options, cause in (
            ("--size 3", "a side from 4 to 25"),
            ("--size 6x6", "a side from 4 to 25"),
            ("--size 2x", "a side from 4 to 25"),
            ("--variant diagonal,", "killer|jigsaw"),
            ("--size 6 --rating 2", "is for classic 9x9 alone"),
            ("--size 6 --variant windoku", "windoku needs a size"),
            ("--size 4 --variant anti-king", "no grid"),
        ):
            self.expect(run("generate", *options.split()), 2, "", cause)
