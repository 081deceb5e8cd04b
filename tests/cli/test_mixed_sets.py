"""split, and the other tools for data sets on every size and variant."""

import csv
import io
import json
import os
import re
import subprocess
from functools import cache
from pathlib import Path

from program import CLASHING, PROGRAM, ROOT, SEVERAL, SOLUTION, UNIQUE, ProgramTest, lines, run

KINDS = [
    ("--size", 4),
    ("--size", 6),
    ("--size", 12),
    ("--size", 6, "--variant", "killer"),
    ("--size", 6, "--variant", "jigsaw"),
    ("--variant", "diagonal"),
    (),
]


def records(*args, **options):
    return [json.loads(line) for line in run(*args, "-f", "json", **options).stdout.splitlines()]


def rows_in(path):
    return list(csv.DictReader(io.StringIO(path.read_text())))


@cache
def mixed():
    """JSON Lines with two puzzles of each kind, and then two twodokus."""
    made = [each for kind in KINDS for each in records("generate", "-n", 2, "--seed", 1, *kind)]
    for start in UNIQUE[:9], SEVERAL[:9]:
        [full] = records("--layout", "twodoku", "-p", start.ljust(153, "."))
        cells = "".join(digit if i % 5 else "." for i, digit in enumerate(full["solution"]))
        made += records("--layout", "twodoku", "-p", cells)
    return lines(*(json.dumps({name: each[name] for name in ("puzzle", "solution")}) for each in made))


def field(name, text):
    return [json.loads(line)[name] for line in text.splitlines()]


class Recipe(ProgramTest):
    def test_the_manuals_mixed_set(self):
        script = "".join(re.findall(r"```sh\n(.*?)```", (ROOT / "docs/datasets.md").read_text(), re.S))
        path = f"{Path(PROGRAM).parent}{os.pathsep}{os.environ['PATH']}"
        command = ["bash", "-eo", "pipefail", "-c", script]
        result = subprocess.run(
            command, cwd=self.folder, env={**os.environ, "PATH": path}, capture_output=True, text=True
        )
        self.expect(result, 0)
        train, test, scores = (rows_in(self.folder / f"{n}.csv") for n in ("set-train", "set-test", "scores"))
        self.assertEqual(len(train) + len(test), 220)
        classes = []
        for part in train, test:
            self.assertEqual({len(row["solution"]) for row in part}, {36, 81})
            self.assertTrue(any("<" in row["puzzle"] for row in part), "it has killers")
            classes.append(set(run("canon", stdin=lines(*(row["solution"] for row in part))).stdout.split()))
        self.assertFalse(classes[0] & classes[1])
        self.assertEqual([row["correct"] == "true" for row in scores], [i % 2 == 0 for i in range(len(test))])
        augmented = (self.folder / "augmented.jsonl").read_text()
        self.assertEqual(len(field("puzzle", augmented)), 4 * len(train))
        self.assertEqual(run("-f", "line", stdin=augmented).stdout.split(), field("solution", augmented))


class EveryPuzzle(ProgramTest):
    def test_rules_solutions_and_kept_columns_are_shuffled_alike(self):
        def forms(grid):
            return {
                "solution": grid,
                "numbers": [int(c, 36) for c in grid],
                "reply": f"It is {grid}.",
                "id": 7,
            }

        given = [{**each, **forms(each["solution"])} for each in map(json.loads, mixed().splitlines())]
        text = run(
            "shuffle", "--seed", 1, "-n", 2, "--keep", "-f", "json", stdin=lines(*map(json.dumps, given))
        ).stdout
        found = records("solve", "--unique", stdin=lines(*field("puzzle", text)))
        self.assertEqual(len(found), 2 * len(given))
        for i, (line, solved) in enumerate(zip(text.splitlines(), found)):
            record, expected = json.loads(line), forms(solved["solution"])
            self.assertEqual({name: record[name] for name in expected}, expected)
            self.assertEqual(record["source"], given[i // 2]["puzzle"])
            self.assertNotEqual(record["puzzle"], record["source"])
            self.assertEqual(record["puzzle"], record["shuffled"])
        self.assertEqual([each["solution"] for each in records(stdin=text)], field("solution", text))
        self.assertEqual(
            run("shuffle", "--seed", 1, "-n", 2, stdin=mixed()).stdout.splitlines(), field("puzzle", text)
        )

    def test_a_link_that_hides_rules_is_not_shuffled(self):
        def link(puzzle):
            cells = [{"value": int(c), "given": True} if c != "." else {} for c in puzzle]
            return json.dumps(
                {"size": 9, "ruleset": "r1c1 is odd.", "grid": [cells[i : i + 9] for i in range(0, 81, 9)]}
            )

        [refused] = records("shuffle", "-n", 2, stdin=link(SEVERAL))
        self.assertEqual(refused["code"], "unsupported-rule")
        self.expect(run("shuffle", stdin=link(SEVERAL)), 2)
        [record] = records("shuffle", "--seed", 1, stdin=link(UNIQUE))
        self.assertEqual(record["puzzle"], run("shuffle", "--seed", 1, "-p", UNIQUE).stdout.strip())

    def test_score(self):
        solutions = field("solution", mixed())
        swapped = [grid.translate(str.maketrans("12", "21")) for grid in solutions]
        for answers, correct in (solutions, True), (swapped, False):
            for text in lines(*answers), lines(
                *(json.dumps({"response": f"<a>{each}</a>"}) for each in answers)
            ):
                found = records("score", "--answers", self.file("answers", text), stdin=mixed())
                self.assertEqual(
                    [(each["correct"], each["malformed"]) for each in found],
                    [(correct, False)] * len(answers),
                )
        killer = records(
            "score", "--answers", self.file("answers", swapped[6]), stdin=mixed().splitlines()[6]
        )
        self.assertGreater(killer[0]["conflicts"], 0, "its houses are right, but not its cages")

    def test_each_filter_agrees_with_the_command_that_measures_it(self):
        full = run("-f", "json", stdin=mixed()).stdout
        text = lines(*field("puzzle", mixed()), *field("solution", full)[:4], "12" + "." * 14)
        puzzles = text.splitlines()
        levels = [each.get("level") for each in records("rate", stdin=text)]
        used = [
            {step["technique"] for step in each.get("steps", [])} for each in records("explain", stdin=text)
        ]
        minimal = [each.get("minimal") for each in records("minimize", stdin=text)]
        clues = [sum(map(bool, each["definition"]["givens"])) for each in records("convert", stdin=text)]
        for args, passes in (
            (["--level", "easy"], lambda i: levels[i] == "easy"),
            (["--technique", "cage-combinations"], lambda i: "cage-combinations" in used[i]),
            (["--minimal"], lambda i: minimal[i] == puzzles[i]),
            (["--clues", "5-20"], lambda i: 5 <= clues[i] <= 20),
            (["--status", "multiple"], lambda i: i == len(puzzles) - 1),
            (["--rating", "-12"], lambda i: len(puzzles[i]) == 81),
        ):
            expected = [puzzle for i, puzzle in enumerate(puzzles) if passes(i)]
            self.assertTrue(0 < len(expected) < len(puzzles), args)
            self.expect(run("filter", *args, stdin=text), 0, lines(*expected), "")

    def test_canon_takes_small_sizes(self):
        small = field("puzzle", mixed())[:4]
        copies = run("shuffle", "--seed", 1, "-n", 3, stdin=lines(*small, UNIQUE)).stdout
        forms = run("canon", stdin=lines(*small, UNIQUE)).stdout.split()
        self.assertEqual(
            run("canon", stdin=copies).stdout.split(), [form for form in forms for _ in range(3)]
        )
        self.assertEqual(len(run("canon", "--dedupe", stdin=copies).stdout.split()), len(set(forms)))
        fours = run("generate", "--size", 4, "-n", 50, "--seed", 1).stdout
        self.assertEqual(len(run("canon", "--dedupe", "--by", "solution", stdin=fours).stdout.split()), 2)
        self.expect(run("canon", stdin=mixed().splitlines()[4]), 2, None, "only plain 4x4, 6x6 and 9x9")


class Split(ProgramTest):
    def split(self, *args, parts="a=0.5,b=0.5", ending="txt", **options):
        result = run(
            "split", "--parts", parts, "--seed", 1, "-o", self.folder / f"part-%s.{ending}", *args, **options
        )
        return result, [path.read_text() for path in sorted(self.folder.glob(f"part-*.{ending}"))]

    def test_disguises_and_bare_solutions_go_with_their_puzzles(self):
        copies = run("shuffle", "--seed", 1, "-n", 3, "-f", "json", stdin=mixed()).stdout
        grids = enumerate(field("solution", copies))
        # Without its regions, a jigsaw's solution is no puzzle.
        bare = [(i, grid) for i, grid in grids if "jigsaw" not in (KINDS + [()])[i // 6]]
        items = [*enumerate(field("puzzle", copies)), *bare]
        text = lines(*(json.dumps({"family": i // 3, "puzzle": puzzle}) for i, puzzle in items))
        result, parts = self.split(stdin=text, parts="a=25,b=25,c=25,d=25", ending="jsonl")
        self.expect(result, 0, "")
        self.assertEqual(sum(len(set(field("family", part))) for part in parts), 2 * len(KINDS) + 2)
        self.assertEqual(sum(len(part.splitlines()) for part in parts), len(items))
        self.assertGreater(sum(map(bool, parts)), 2)

    def test_shares_order_and_threads(self):
        table = run("generate", "-n", 1000, "--seed", 1, "--level", "easy", "-f", "csv").stdout
        header, *rows = table.splitlines()
        result, parts = self.split("-j", 1, stdin=table, parts="a=0.9,b=0.1", ending="csv")
        self.expect(result, 0, "", " in a, ")
        small = set(parts[1].splitlines())
        self.assertTrue(70 < len(small) < 130)
        self.assertEqual(
            parts, [lines(header, *(row for row in rows if (row in small) == b)) for b in (False, True)]
        )
        _, backwards = self.split(
            "-j", 4, stdin=lines(header, *rows[::-1]), parts="a=90%, b=10%", ending="csv"
        )
        self.assertEqual(set(backwards[1].splitlines()), small)

    def test_records_of_several_lines_read_back(self):
        for form in "grid", "pretty", "typed":
            text = run("convert", "-f", form, stdin=mixed()).stdout
            _, parts = self.split(stdin=text)
            found = [each["definition"] for part in parts for each in records("convert", stdin=part)]
            self.assertCountEqual(
                found, [each["definition"] for each in records("convert", stdin=text)], form
            )

    def test_few_classes_are_told_of(self):
        table = run("generate", "--size", 4, "-n", 100, "--seed", 1, "-f", "csv").stdout
        result, parts = self.split(stdin=table, parts="a=0.4,b=0.3,c=0.3", ending="csv")
        self.expect(result, 0, "", "few classes")
        self.assertIn(table.partition("\n")[0] + "\n", parts)

    def test_nothing_is_lost(self):
        result, parts = self.split(stdin=lines(UNIQUE[:80], CLASHING, SEVERAL, UNIQUE, SOLUTION))
        self.expect(result, 2, "", "it goes to a")
        self.assertTrue(parts[0].startswith(lines(UNIQUE[:80], CLASHING)))
        self.assertCountEqual("".join(parts).split(), [UNIQUE[:80], CLASHING, SEVERAL, UNIQUE, SOLUTION])
        (self.folder / "alias").symlink_to("part-b.txt")
        slow = ["--time-limit", "0.000000001", "-p", "." * 256]
        for args, code, cause in (
            ([self.folder / "part-a.txt"], 2, "also the input"),
            ([self.folder / "alias"], 2, "also the input"),
            ([self.file("good.txt", UNIQUE), self.folder / "missing"], 2, "no part was written"),
            (slow, 3, "no part was written"),
        ):
            result, after = self.split(*args)
            self.expect(result, code, "", cause)
            self.assertEqual(after, parts)
        self.assertEqual(list(self.folder.glob(".pencilmark*")), [])

    def test_requests_that_cannot_be_met(self):
        for parts in "a", "a=0.5", "a=0.5,a=0.5", "../a=1", "a=1,b=0", "a=nan", "a=inf", "":
            self.expect(self.split("-p", UNIQUE, parts=parts)[0], 2, "", "--parts")
        for output in [], ["-o", self.folder / "set.txt"]:
            self.expect(run("split", "-p", UNIQUE, *output), 2, "", "%s")
        self.expect(self.split("-p", UNIQUE, ending="gz")[0], 2, "", "compressor")
        self.expect(self.split("-p", UNIQUE, ending="csv")[0], 2, "", "as they came")
        self.assertEqual(list(self.folder.iterdir()), [])
