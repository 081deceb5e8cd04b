"""shuffle, score, filter, and canon against another file."""

import csv
import io
import itertools
import json
from collections import Counter

from program import BLANK, CLASHING, SEVERAL, SMALLEST, SOLUTION, UNIQUE, UNSOLVABLE, ProgramTest, lines, run

BLANKS = UNIQUE.count(".")


def records(*args, **options):
    return [json.loads(line) for line in run(*args, "-f", "json", **options).stdout.splitlines()]


def changed(grid, cell, digit):
    return grid[:cell] + digit + grid[cell + 1 :]


def rows_of(grid):
    return [[int(cell) for cell in grid[start : start + 9]] for start in range(0, 81, 9)]


def tables(names, rows):
    """The text of the rows in each form, with what --answer-column calls each column."""
    for delimiter, header in itertools.product(",\t;", (True, False)):
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter).writerows([names] * header + rows)
        yield text.getvalue(), names if header else [f"field_{i + 1}" for i in range(len(names))]
    objects = [dict(zip(names, row)) for row in rows]
    yield lines(*map(json.dumps, objects)), names
    yield json.dumps(objects, indent=1), names
    yield json.dumps({"run": "first try", "results": objects}), names
    yield json.dumps(dict(zip(names, zip(*rows)))), names
    yield json.dumps({name: dict(enumerate(column)) for name, column in zip(names, zip(*rows))}), names


class Shuffle(ProgramTest):
    def test_copies_are_equivalent_and_differ(self):
        copies = run("shuffle", "--seed", 1, "-n", 200, "-p", UNIQUE).stdout
        self.assertEqual(len(set(copies.split())), 200)
        self.assertEqual(
            set(run("canon", stdin=copies).stdout.split()), {run("canon", "-p", UNIQUE).stdout.strip()}
        )
        self.assertNotEqual(run("shuffle", "--seed", 2, "-p", UNIQUE).stdout, copies[:82])

    def test_one_given_goes_everywhere_evenly(self):
        copies = run("shuffle", "--seed", 3, "-n", 16200, "-p", changed(BLANK, 0, "1")).stdout.split()
        cells = Counter(len(copy) - len(copy.lstrip(".")) for copy in copies)
        digits = Counter(copy.strip(".") for copy in copies)
        self.assertEqual((len(cells), len(digits)), (81, 9))
        self.assertTrue(140 < min(cells.values()) and max(cells.values()) < 260, cells)
        self.assertTrue(1600 < min(digits.values()) and max(digits.values()) < 2000, digits)
        pairs = run("shuffle", "--seed", 3, "-n", 400, "-p", "12" + BLANK[2:]).stdout.split()
        self.assertTrue(150 < sum(len(pair.strip(".")) <= 3 for pair in pairs) < 250, "half are transposed")

    def test_the_same_on_any_threads_and_shards(self):
        path = self.file("many.txt", run("generate", "-n", 3000, "--seed", 1).stdout)
        whole = run("shuffle", "--seed", 5, "-n", 2, "-j", 1, path).stdout
        self.assertEqual(run("shuffle", "--seed", 5, "-n", 2, "-j", 8, path).stdout, whole)
        self.assertEqual(
            "".join(run("shuffle", "--seed", 5, "-n", 2, "--shard", f"{i}/2", path).stdout for i in (1, 2)),
            whole,
        )

    def test_every_kernel_agrees_and_finds_each_repeat(self):
        pairs = [(a, b) for a in range(81) for b in range(a)]
        grids = [changed(changed(BLANK, a, str(b % 9 + 1)), b, str(b % 9 + 1)) for a, b in pairs]
        units = [{("row", i // 9), ("column", i % 9), (i // 27, i % 9 // 3)} for i in range(81)]
        kernels = run("--version").stdout.rpartition(":")[2].replace(",", " ").split()
        (output,) = {run("shuffle", "--seed", 1, "--isa", isa, stdin=lines(*grids)).stdout for isa in kernels}
        self.assertEqual(
            [line == "invalid" for line in output.split()], [bool(units[a] & units[b]) for a, b in pairs]
        )

    def test_a_solution_and_other_columns_follow(self):
        table = lines("id,puzzle,solution", f"a,{UNIQUE},{SOLUTION}")
        [record] = records("shuffle", "--keep", stdin=table)
        self.assertEqual(
            (record["id"], record["solution"]), ("a", run("-p", record["shuffled"]).stdout.strip())
        )
        self.assertNotIn("solution", records("shuffle", "-p", UNIQUE)[0])
        self.expect(run("shuffle", "-n", 3, "-p", CLASHING), 2, "invalid\n", "given twice")

    def test_the_puzzle_is_the_shuffled_one(self):
        table = lines("source,puzzle,solution", f"book,{UNIQUE},{SOLUTION}")
        for form in "csv", "json":
            text = run("shuffle", "--seed", 1, "-n", 3, "--keep", "-f", form, stdin=table).stdout
            rows = text.splitlines()
            found = list(csv.DictReader(rows) if form == "csv" else map(json.loads, rows))
            disguises = run("shuffle", "--seed", 1, "-n", 3, "-p", UNIQUE).stdout.split()
            self.assertEqual([each["puzzle"] for each in found], disguises)
            self.assertEqual([each["shuffled"] for each in found], disguises)
            self.assertEqual([each["solution"] for each in found], run(stdin=text).stdout.split())
            self.assertEqual({(each["source"], each["input_source"]) for each in found}, {(UNIQUE, "book")})
            self.assertNotIn(SOLUTION, text)

    def test_kept_solutions_follow_in_their_own_form(self):
        def forms(grid):
            text = {"answer": grid, "spaced": " ".join(grid), "reply": f"Try 2 gives {grid}", "id": 17}
            return {**text, "rows": rows_of(grid), "floats": [float(c) for c in grid], "more": {"key": grid}}

        def columns(grid):
            return {f"s{cell + 1}": digit for cell, digit in enumerate(grid)}

        for beside in forms, columns:
            given = json.dumps({"puzzle": UNIQUE, **beside(SOLUTION)})
            [record] = records("shuffle", "--seed", 1, "--keep", stdin=given)
            expected = beside(run("-p", record["puzzle"]).stdout.strip())
            self.assertEqual({name: record[name] for name in expected}, expected)
        [record] = records("shuffle", "--seed", 1, "--keep", stdin=f"{UNIQUE},{SOLUTION}")
        self.assertEqual(record["field_2"], run("-p", record["puzzle"]).stdout.strip())

    def test_a_second_solution_follows_and_numbered_rows_are_emptied(self):
        other = run("--all", "-p", SEVERAL).stdout.split()[-1]
        numbered = "\n".join(f"Row {i + 1}: {' '.join(other[9 * i : 9 * i + 9])}" for i in range(9))
        given = json.dumps({"puzzle": SEVERAL, "solution": SMALLEST, "other": other, "numbered": numbered})
        [record] = records("shuffle", "--seed", 1, "--keep", stdin=given)
        solutions = set(run("--all", "-p", record["puzzle"]).stdout.split())
        self.assertEqual(len({record["solution"], record["other"]} & solutions), 2)
        self.assertIsNone(record["numbered"])


class Score(ProgramTest):
    def test_each_kind_of_attempt(self):
        blank, given = UNIQUE.index("."), len(UNIQUE) - len(UNIQUE.lstrip("."))
        other = run("--all", "-p", SEVERAL).stdout.split()[-1]
        wrong = changed(SOLUTION, blank, str(int(SOLUTION[blank]) % 9 + 1))
        cases = [
            (UNIQUE, SOLUTION, [True, BLANKS, 0, 0, 0, False]),
            (UNIQUE, "I give up", [False, 0, BLANKS, 0, 0, True]),
            (UNIQUE, changed(SOLUTION, blank, "."), [False, BLANKS - 1, 1, 0, 0, False]),
            (UNIQUE, SOLUTION[:70], [False, 0, BLANKS, 0, 0, True]),
            (UNIQUE, changed(SOLUTION, given, "."), [False, BLANKS, 0, 1, 0, False]),
            (SEVERAL, other, [True, SEVERAL.count("."), 0, 0, 0, False]),
        ]
        self.assertNotEqual(other, SMALLEST)
        answers = self.file("answers.txt", lines(*(answer for _, answer, _ in cases)))
        puzzles = lines(*(puzzle for puzzle, _, _ in cases))
        names = "correct cells_right cells_blank givens_changed conflicts malformed".split()
        found = records("score", "--answers", answers, stdin=puzzles)
        self.assertEqual([[record[name] for name in names] for record in found], [case[2] for case in cases])
        self.expect(run("score", "--answers", answers, stdin=puzzles), 0, stderr="2 of 6 correct")
        [record] = records("score", "--answers", self.file("one.txt", wrong), "-p", UNIQUE)
        self.assertEqual(record["cells_right"], BLANKS - 1)
        self.assertIn(record["conflicts"], (3, 4))

    def test_too_few_or_too_many_answers_fail(self):
        answers = self.file("answers.txt", lines(SOLUTION, SOLUTION))
        right = f"correct {BLANKS}/{BLANKS}"
        self.expect(run("score", "--answers", answers, "-p", UNIQUE), 1, lines(right), "more answers")
        result = run("score", "--answers", answers, stdin=lines(UNIQUE) * 3)
        self.expect(result, 1, lines(right, right, f"malformed 0/{BLANKS}"), "the last puzzle has no answer")


class AnswerColumn(ProgramTest):
    ATTEMPTS = ["I give up", SOLUTION, "", UNIQUE, "no solution", SOLUTION[:70], "Sorry, no.\nIt is hard."]
    VERDICTS = ["malformed", "correct", "malformed", "wrong", "malformed", "malformed", "malformed"]

    def score(self, text, count, *options):
        return run("score", "--answers", self.file("answers", text), *options, stdin=lines(UNIQUE) * count)

    def expect_verdicts(self, text, verdicts, *options):
        result = self.score(text, len(verdicts), *options)
        found = [line.split()[0] for line in result.stdout.splitlines()]
        self.assertEqual((found, result.returncode), (verdicts, 0), text + result.stderr)

    def expect_refusal(self, text, count, *names):
        result = self.score(text, count)
        self.assertEqual((result.stdout, result.returncode), ("invalid\n" * count, 2), text)
        for name in (*names, "ambiguous", "--answer-column"):
            self.assertIn(name, result.stderr, text)

    def test_the_key_is_never_marked(self):
        pairs = [("solution", "response"), ("answer", "model"), ("gold", "gpt"), ("output", "base")]
        pairs += [("solution", "answer"), ("答案", "回答")]
        for (key, attempt), attempts in itertools.product(pairs, (self.ATTEMPTS, ["I give up"] * 2)):
            verdicts = self.VERDICTS if attempts is self.ATTEMPTS else ["malformed"] * 2
            with_puzzle = ["puzzle", key, attempt], [[UNIQUE, SOLUTION, each] for each in attempts]
            without = [attempt, key], [[each, SOLUTION] for each in attempts[:-1] + ["unsure"]]
            for names, rows in with_puzzle, without:
                for text, called in tables(names, rows):
                    own, other = called[names.index(attempt)], called[names.index(key)]
                    self.expect_refusal(text, len(rows), f"'{own}'", f"'{other}'")
                    self.expect_verdicts(text, verdicts, "--answer-column", own)

    def test_one_candidate_needs_no_option(self):
        for name in "answer", "response", "gpt":
            for names in ["id", name], ["id", "puzzle", name, "tokens"]:
                values = {"id": "p1", "puzzle": UNIQUE, "tokens": 512}
                rows = [[values.get(each, attempt) for each in names] for attempt in self.ATTEMPTS[:4]]
                for text, called in tables(names, rows):
                    if called[-1] == "field_4":
                        # With no name, the number may be an attempt and the grid before it the key.
                        self.expect(self.score(text, len(rows)), 2, stderr="'field_3', 'field_4'")
                    else:
                        self.expect_verdicts(text, self.VERDICTS[:4])
        self.expect_verdicts(json.dumps({"model": "claude", "response": rows_of(SOLUTION)}), ["correct"])
        self.expect_verdicts(lines(f"{UNIQUE} {SOLUTION}", f"Sure, it is {SOLUTION}"), ["correct"] * 2)
        for form in "csv", "json":
            solved = run("-f", form, stdin=lines(UNIQUE, UNSOLVABLE)).stdout
            self.expect_verdicts(solved, ["correct", "malformed"])

    def test_numbers_paths_and_spaces(self):
        partial = changed(SOLUTION, UNIQUE.index("."), ".")
        for text in f"{partial},{SOLUTION}", f"{partial} {SOLUTION}", json.dumps([partial, SOLUTION]):
            self.expect_refusal(text, 1)
            self.expect_verdicts(text, ["wrong"], "--answer-column", 1)
            self.expect_verdicts(text, ["correct"], "--answer-column", 2)
        nested = json.dumps({"doc": {"question": UNIQUE, "answer": SOLUTION}, "reply": {"text": "I give up"}})
        self.expect_refusal(nested, 1, "'doc.answer'", "'reply.text'")
        for name in "reply", "reply.text", "Text":
            self.expect_verdicts(nested, ["malformed"], "--answer-column", name)
        self.expect(self.score(nested, 1, "--answer-column", "replay"), 2, "invalid\n", "'replay'")

    def test_a_record_that_leaves_its_attempt_out_is_refused_too(self):
        objects = {"solution": SOLUTION, "gpt": SOLUTION}, {"solution": SOLUTION}
        self.expect_refusal(lines(*map(json.dumps, objects)), 2, "'gpt'")


class Filter(ProgramTest):
    def test_records_come_out_as_they_went_in(self):
        rows = [f'{i};"a; b";{puzzle}' for i, puzzle in enumerate((UNIQUE, SEVERAL, UNSOLVABLE, CLASHING))]
        path = self.file("t.csv", lines("id;note;puzzle", *rows))
        self.expect(run("filter", "--status", "multiple", path), 0, lines("id;note;puzzle", rows[1]), "")
        others = run("filter", "--status", "multiple", "--status", "invalid", "--invert", "--keep", path)
        self.expect(others, 0, lines("id;note;puzzle", rows[0], rows[2]), "")
        self.expect(
            run("filter", "--clues", "17-", stdin=lines(UNIQUE[:80], UNIQUE)), 2, lines(UNIQUE), "stdin:1"
        )

    def test_each_test_agrees_with_the_command_that_measures_it(self):
        puzzles = run("generate", "-n", 150, "--seed", 2, "--clues", "24-30").stdout
        rated = records("rate", stdin=puzzles)
        steps = {each["puzzle"]: each["steps"] for each in records("explain", stdin=puzzles)}
        taught = {
            each["puzzle"]: each["steps"] for each in records("explain", "--ladder", "player", stdin=puzzles)
        }
        minimal = run("minimize", stdin=puzzles).stdout.split()
        for args, passes in (
            (["--level", "hard"], lambda r: r["level"] == "hard"),
            (
                ["--rating", "1.5-2.3", "--clues", "-27"],
                lambda r: 1.5 <= r["er"] <= 2.3 and r["puzzle"].count(".") >= 54,
            ),
            (
                ["--technique", "pointing"],
                lambda r: any(s["technique"] == "pointing" for s in steps[r["puzzle"]]),
            ),
            (
                ["--technique", "skyscraper"],
                lambda r: any(s["technique"] == "skyscraper" for s in taught[r["puzzle"]]),
            ),
            (["--minimal"], lambda r: r["puzzle"] in minimal),
        ):
            expected = [record["puzzle"] for record in rated if passes(record)]
            self.assertTrue(0 < len(expected) < len(rated), args)
            self.expect(run("filter", *args, stdin=puzzles), 0, lines(*expected), "")


class Leaks(ProgramTest):
    def test_equivalents_of_another_file_are_dropped(self):
        disguised = run("shuffle", "-p", UNIQUE).stdout.strip()
        sibling = run("shuffle", "-p", changed(SOLUTION, 0, ".")).stdout.strip()
        train = lines(disguised, sibling, SEVERAL)
        against = ("canon", "--dedupe", "--against", self.file("test.txt", lines(UNIQUE)))
        self.expect(run(*against, stdin=train), 0, lines(sibling, SEVERAL), "")
        self.expect(run(*against, "--by", "solution", stdin=train), 0, lines(SEVERAL), "")
        self.expect(
            run("canon", "--dedupe", "--by", "solution", stdin=train), 0, lines(disguised, SEVERAL), ""
        )

    def test_a_file_that_cannot_be_compared_is_an_error(self):
        for text, cause in (lines(UNIQUE[:80]), "test.txt:1"), ("", "no puzzle"):
            self.expect(
                run("canon", "--dedupe", "--against", self.file("test.txt", text), "-p", UNIQUE),
                2,
                stderr=cause,
            )
        self.expect(run("canon", "--by", "solution", "-p", UNIQUE), 2, "", "go with --dedupe")
