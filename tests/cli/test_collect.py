"""neighbours, and generate's --from, --against and --pattern."""

import csv
import json

from program import CLASHING, SEVERAL, UNIQUE, ProgramTest, lines, run

SIX = run("generate", "--size", 6, "--seed", 1, "-f", "line").stdout.strip()


def made(*args: object) -> list[str]:
    result = run("generate", "--seed", 1, "-f", "line", *args)
    assert result.returncode == 0, result.stderr
    return result.stdout.split()


def records(*args: object, stdin: str = "") -> list[dict]:
    return [json.loads(line) for line in run(*args, "-f", "json", stdin=stdin).stdout.splitlines()]


def classes(puzzles: list[str]) -> set[str]:
    return set(run("canon", stdin=lines(*puzzles)).stdout.split())


def disguised(puzzle: str) -> str:
    return puzzle[::-1].translate(str.maketrans("123456789", "234567891"))


def mask_of(puzzle: str, mark: str = "x", blank: str = ".") -> str:
    return "".join(blank if cell == "." else mark for cell in puzzle)


class NeighboursTest(ProgramTest):
    puzzles = made("-n", 4, "--symmetry", "none")

    def test_each_is_a_line_one_move_away(self) -> None:
        puzzle = self.puzzles[0]
        result = run("neighbours", stdin=run("convert", "-f", "grid", "-p", puzzle).stdout)
        self.expect(result, 0, run("minimize", stdin=result.stdout).stdout, "")
        found = result.stdout.split()
        self.assertEqual(max(len(set(enumerate(each)) - set(enumerate(puzzle))) for each in found), 2)
        self.assertEqual(len(classes([puzzle, *found])), len(found) + 1)
        for moves in "-1+1", "{-1+1}":
            self.expect(run("neighbours", "--moves", moves, "-p", puzzle), 0, result.stdout)

    def test_a_record_has_the_solution_and_the_source(self) -> None:
        table = lines("id,puzzle", f"7,{self.puzzles[0]}")
        solved = records("solve", stdin=run("neighbours", stdin=table).stdout)
        expected = [{**each, "source": self.puzzles[0]} for each in solved]
        self.assertEqual(records("neighbours", stdin=table), expected)
        rows = csv.DictReader(run("neighbours", "--keep", "-f", "csv", stdin=table).stdout.splitlines())
        self.assertEqual(list(rows), [{**each, "id": "7", "error": ""} for each in expected])

    def test_threads_and_shards_change_nothing(self) -> None:
        path = self.file("in.txt", lines(*self.puzzles))
        for request in ["--moves=-2+1"], ["--moves=-3+1", "-f", "csv"], ["-f", "grid"]:
            whole = run("neighbours", *request, "-j", 1, path).stdout
            self.expect(run("neighbours", *request, "-j", 3, path), 0, whole)
            parts = [run("neighbours", *request, "--shard", f"{part}/3", path).stdout for part in (1, 2, 3)]
            self.assertEqual("".join(parts), whole)

    def test_the_input_is_never_replaced(self) -> None:
        path = self.file("in.txt", lines(*self.puzzles))
        for words in [], ["-f", "csv"], ["--echo"]:
            self.expect(run("neighbours", *words, path, "-o", path), 2, "", "left as it was")
            self.assertEqual(path.read_text(), lines(*self.puzzles))

    def test_failures_stay_out_of_the_list(self) -> None:
        alone = run("neighbours", "-p", self.puzzles[0]).stdout
        self.expect(run("neighbours", stdin=lines(CLASHING, self.puzzles[0])), 2, alone, "stdin:1: ")
        for words, code in (["-p", CLASHING], "broken-rule"), (["--size", 6, "-p", SIX], "unsupported"):
            self.assertEqual([each["code"] for each in records("neighbours", *words)], [code])
        late = ["neighbours", "--moves=-4+4", "--time-limit", 0.01, "-p", self.puzzles[0]]
        self.assertEqual(records(*late)[-1]["status"], "timeout")
        self.expect(run(*late), 3, stderr="before every neighbour was found")
        for moves in "", "1+1", "-1-1", "+1-1", "-1+", "-x", "-1+1+1", "-999+1":
            self.expect(run("neighbours", f"--moves={moves}", "-p", UNIQUE), 2, "", "such as -2+1")


class StartsTest(ProgramTest):
    def test_new_classes_come_from_the_starts(self) -> None:
        starts = made("-n", 2, "--clues", "-22", "--symmetry", "none")
        request = ["-n", 300, "--clues", "-22", "--from", self.file("starts.txt", lines(*starts))]
        found = made(*request, "-j", 1)
        self.assertEqual(len(classes(starts + found)), 302)
        self.assertLessEqual(min(len(set(enumerate(found[0])) - set(enumerate(each))) for each in starts), 6)
        self.assertEqual(made(*request, "-j", 3), found)
        request[1] = 30
        self.assertEqual(sum((made(*request, "--shard", f"{part}/3") for part in (1, 2, 3)), []), found[:30])
        known = self.file("known.txt", lines(*map(disguised, found)))
        self.assertEqual(len(classes(found + made(*request, "--against", known))), 330)

    def test_known_classes_are_left_out_of_any_run(self) -> None:
        usual = made("-n", 6)
        others = made("-n", 6, "--against", self.file("known.txt", lines(*map(disguised, usual[:3]))))
        self.assertEqual([each in usual for each in others], [False] * 3 + [True] * 3)
        self.assertEqual(made("-n", 6, "--against", self.file("empty.txt", "")), usual)

    def test_unfit_files_are_refused_with_the_place(self) -> None:
        for option, text, cause in (
            ("--from", lines(UNIQUE, SEVERAL), "in.txt:2: more than one solution"),
            ("--from", "", "no puzzle to start from"),
            ("--against", lines(UNIQUE, UNIQUE[1:]), "in.txt:2: "),
        ):
            self.expect(run("generate", option, self.file("in.txt", text)), 2, "", cause)
        for option in "--from", "--against", "--pattern":
            self.expect(run("generate", "--size", 6, option, UNIQUE), 2, "", "only classic 9x9")
            path = self.file("in.txt", lines(UNIQUE))
            self.expect(run("generate", option, path, "-o", path), 2, "", "left as it was")
            self.expect(run("generate", option, self.folder / "absent.txt"), 2, "", "No such file")


class PatternTest(ProgramTest):
    [puzzle] = made("--clues", 26, "--symmetry", "none")

    def test_every_spelling_of_a_mask_gives_the_same_puzzle(self) -> None:
        [expected] = made("--pattern", mask_of(self.puzzle))
        self.assertEqual(mask_of(expected), mask_of(self.puzzle))
        framed = run("convert", "-f", "pretty", "-p", self.puzzle).stdout
        rows = [mask_of(self.puzzle, "X")[at : at + 9] for at in range(0, 81, 9)]
        ruled = "".join(
            f"{row[:3]}|{row[3:6]}|{row[6:]}\r\n" + "---+---+---\r\n" * (i in (2, 5))
            for i, row in enumerate(rows)
        )
        texts = framed, ruled, lines("# Next game", *map(" ".join, rows)), "\ufeff" + lines(*rows)
        words = self.puzzle, mask_of(self.puzzle, "1", "0"), mask_of(self.puzzle, "#", "-")
        for mask in *words, *(self.file(f"{i}.txt", text) for i, text in enumerate(texts)):
            self.assertEqual(made("--pattern", mask), [expected])

    def test_unfit_patterns_are_refused(self) -> None:
        mask = mask_of(self.puzzle)
        for words, cause in (
            ([mask[1:]], "--pattern: "),
            ([self.file("two.txt", lines(mask, mask))], "there is more"),
            (["x" * 16 + "." * 65], "at least 17 clues"),
            (["." * 18 + "x" * 63], "two blank rows"),
            ([mask, "--clues", 30], "another number of clues"),
            ([mask, "--symmetry", "mirror"], "lacks that symmetry"),
            ([mask, "--from", UNIQUE], "starting puzzle 1 does not have the pattern"),
        ):
            self.expect(run("generate", "--pattern", *words), 2, "", cause)
