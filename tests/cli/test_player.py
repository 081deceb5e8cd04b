"""The player's ladder: --ladder, hint --all, --detail, generate --technique, and the manual's examples."""

import csv
import json
import re
import unittest
from typing import Any

from program import DATA, ROOT, SANITIZED, SOLUTION, ProgramTest, lines, run

HARD = "..34..7...5...912.7...2.....1.5.7.686...9..17.......34..29....1.......929..261.75"
W_WING = "..37546927..896513956123748.71935.863..647.5156.218.37697481325.3.569174..5372869"
PLAYER = ("--ladder", "player")
NEW_NAMES = """skyscraper two-string-kite turbot-fish empty-rectangle simple-coloring multi-coloring
finned-x-wing finned-swordfish finned-jellyfish sashimi-x-wing sashimi-swordfish sashimi-jellyfish
w-wing wxyz-wing remote-pair xy-chain hidden-rectangle avoidable-rectangle
sue-de-coq als-xz als-xy-wing als-chain death-blossom aic grouped-aic""".split()
ROWS = [row.split() for row in (DATA / "player-techniques.txt").read_text().splitlines() if row[0] != "#"]
FIXTURES = {name: grid for grid, name in ROWS}

Step = dict[str, Any]


def record(*args: object) -> Any:
    return json.loads(run(*args, "-f", "json").stdout)


def names(steps: list[Step]) -> list[str]:
    return [step["technique"] for step in steps]


def index(cell: str) -> int:
    return (int(cell[1]) - 1) * 9 + int(cell[3]) - 1


def sees(a: int, b: int) -> bool:
    return a != b and (a // 9 == b // 9 or a % 9 == b % 9 or (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3))


def before(technique: str) -> tuple[str, Step]:
    """The pencil marks, as 729 characters, at a fixture's first step of the technique, and that step."""
    grid = FIXTURES[technique]
    marks = [set(range(1, 10)) for _ in grid]

    def place(cell: int, digit: int) -> None:
        marks[cell] = {digit}
        for other in range(81):
            if sees(cell, other):
                marks[other].discard(digit)

    for cell, given in enumerate(grid):
        if given != ".":
            place(cell, int(given))
    for step in record("explain", *PLAYER, "-p", grid)["steps"]:
        if step["technique"] == technique:
            return "".join(str(d) if d in cell else "." for cell in marks for d in range(1, 10)), step
        for gone in step["eliminate"]:
            marks[index(gone["cell"])].remove(gone["digit"])
        for placed in step["place"]:
            place(index(placed["cell"]), placed["digit"])
    raise AssertionError(f"no {technique} in {grid}")


class Ladders(ProgramTest):
    def test_the_default_is_the_players(self) -> None:
        for command in ("hint", "explain"):
            default = record(command, "-p", HARD)
            self.assertEqual(record(command, *PLAYER, "-p", HARD), default)
            self.assertIn("als-xz", names(default["steps"]))
            explainers = record(command, "--ladder", "se", "-p", HARD)
            self.assertFalse(set(names(explainers["steps"])) & set(NEW_NAMES))

    def test_a_technique_is_the_players_unless_only_se_has_it(self) -> None:
        puzzles = lines(*(FIXTURES[name] for name in NEW_NAMES))
        for name, ladder in ("xyz-wing", "player"), ("x-chain", "player"), ("mixed-chain", "se"):
            for args in (["filter"], ["hint", "--all"], ["generate", "--seed", 1]):
                with self.subTest(name=name, command=args[0]):
                    asked = run(*args, "--technique", name, "--ladder", ladder, stdin=puzzles).stdout
                    self.expect(run(*args, "--technique", name, stdin=puzzles), 0, asked)

    def test_refusals(self) -> None:
        for args, cause in [
            ("rate --ladder player", "--ladder"),
            ("explain --ladder expert", "player"),
            ("hint --technique w-wing", "needs --all"),
            ("hint --all --technique v-wing", "v-wing"),
            ("hint --all --ladder se --technique w-wing", "w-wing is not on the se ladder"),
            ("hint --all --ladder player --technique mixed-chain", "mixed-chain is not on the player ladder"),
        ]:
            self.expect(run(*args.split(), "-p", HARD), 2, "", cause)
        self.expect(run("generate", "--ladder", "se", "--technique", "w-wing"), 2, "", "not on the se ladder")

    def test_every_thread_count_agrees(self) -> None:
        puzzles = lines(*(FIXTURES[name] for name in NEW_NAMES))
        for command in ("explain", "hint"):
            alone = run(command, *PLAYER, "-j1", "-f", "json", stdin=puzzles).stdout
            self.expect(run(command, *PLAYER, "-j3", "-f", "json", stdin=puzzles), 0, alone)

    def test_canon_gives_equivalents_one_rating(self) -> None:
        twins = lines(
            "2.79.5..1......7....1...6....8.7..9..2....8.7...2.841.8...92...7.98.6..5...3....8",
            ".3......14....192.9....56.4.9.7.31....4...........43.98.963....71.........3..759.",
        )
        self.expect(run("rate", stdin=twins), 0, "7.8/1.2/1.2 extreme\n7.9/1.2/1.2 extreme\n")
        first, second = run("rate", "-f", "json", stdin=run("canon", stdin=twins).stdout).stdout.splitlines()
        self.assertEqual(first, second)


class Hints(ProgramTest):
    def test_reveals_by_degrees(self) -> None:
        where = "Look at the candidates, starting in box 6."
        self.expect(run("hint", *PLAYER, "--detail", 1, "-p", HARD), 0, where + "\n", "")
        named = f"ALS-XZ (6.8): {where} Then: Hidden single (1.2): Look at box 1.\n"
        self.expect(run("hint", *PLAYER, "--detail", 2, "-p", HARD), 0, named, "")
        whole = record("hint", *PLAYER, "-p", HARD)
        self.assertEqual(names(whole["steps"]), ["als-xz", "hidden-single"])
        self.assertEqual(whole["step"]["place"], [{"cell": "r2c3", "digit": 6}])
        for detail in (1, 2):
            for more in (["-f", "json"], ["-f", "csv"], ["-f", "pretty"], ["--all"], ["--all", "-f", "json"]):
                output = run("hint", *PLAYER, "--detail", detail, *more, "-p", HARD).stdout
                self.assertNotRegex(output, r"r\dc\d")
                self.assertEqual("ALS-XZ" in output, detail == 2)

    def test_each_name_is_hinted_and_listed_from_pencil_marks(self) -> None:
        for name in NEW_NAMES:
            with self.subTest(name):
                marks, step = before(name)
                position = ("--givens", FIXTURES[name], "-p", marks)
                self.assertEqual(record("hint", *PLAYER, *position)["steps"], [step])
                listed = record("hint", "--all", "--technique", name, *position)["steps"]
                self.assertEqual(set(names(listed)), {name})
                self.assertIn(step["eliminate"], [other["eliminate"] for other in listed])

    def test_a_chain_has_notation_and_names_its_groups_and_sets(self) -> None:
        wing = record("hint", *PLAYER, "-p", W_WING)["steps"][0]
        self.assertEqual(wing["notation"], "(2=4)r2c2-(4)r9c2=r9c1-(4=2)r4c1 => r5c2<>2")
        for name, key, role in [("empty-rectangle", "from_group", "group"), ("als-xz", "als", "als")]:
            step = before(name)[1]
            link = next(link for link in step["links"] if key in link)
            self.assertEqual(step["sets"][link[key]]["role"], role)
            self.assertIn(link["from"]["cell"], step["sets"][link[key]]["cells"])
        fish = before("finned-x-wing")[1]
        self.assertEqual(len(fish["cover"]), 2)
        self.assertLess({fin["cell"] for fin in fish["fins"]}, set(fish["cells"]))

    def test_a_forcing_chain_is_a_tree_or_one_tidy_line(self) -> None:
        marks, step = before("cell-forcing-chains")
        conclusion, *tree = step["text"].splitlines()
        self.assertRegex(conclusion, r"^r\dc\d (cannot be|is) \d, whichever digit r\dc\d takes\.$")
        self.assertEqual({len(line) - len(line.lstrip()) for line in tree}, {2, 4})
        told = run("hint", *PLAYER, "-f", "line", "-p", marks).stdout
        self.assertEqual(told.split("): ", 1)[1], " ".join(step["text"].split()) + "\n")

    def test_an_avoidable_rectangle_needs_the_givens(self) -> None:
        marks = before("avoidable-rectangle")[0]
        self.assertEqual(
            record("hint", "--all", "--technique", "avoidable-rectangle", "-p", marks)["steps"], []
        )


class All(ProgramTest):
    def test_easiest_first_in_every_format(self) -> None:
        for ladder in ("se", "player"):
            ask = ("hint", "--all", "--ladder", ladder, "-p", HARD)
            found = record(*ask)
            steps = found["steps"]
            ratings = [step["rating"] for step in steps]
            self.assertEqual(ratings, sorted(ratings))
            self.assertEqual(found["step"], steps[0])
            self.assertEqual(names(steps).count("pointing"), 5)
            self.assertEqual("als-xz" in names(steps), ladder == "player")
            self.assertEqual(run(*ask).stdout, found["text"] + "\n")
            self.assertEqual(len(run(*ask, "-f", "line").stdout.splitlines()), 1)
            self.assertEqual(len(run(*ask, "-f", "pretty").stdout.split("\n\n")), len(steps))
            [row] = csv.DictReader(run(*ask, "-f", "csv").stdout.splitlines())
            self.assertEqual([part.split()[0] for part in row["step"].split("; ")], names(steps))

    def test_nothing_on_offer(self) -> None:
        for grid in (HARD, SOLUTION, "." * 81):
            self.expect(
                run("hint", "--all", "--technique", "w-wing", "-p", grid), 0, "No such step applies.\n"
            )

    def test_a_wrong_entry_comes_first(self) -> None:
        givens = self.file("givens.txt", HARD)
        result = run("hint", "--all", *PLAYER, "--givens", givens, "-p", "4" + HARD[1:])
        self.expect(result, 0, "The 4 in r1c1 is wrong.\n")


class Practice(ProgramTest):
    @unittest.skipIf(SANITIZED, "the rare patterns take too long to find")
    def test_every_new_name_is_generated(self) -> None:
        for name in NEW_NAMES:
            with self.subTest(name):
                made = record("generate", "--technique", name, "--seed", 3)
                steps = record("explain", *PLAYER, "-p", made["puzzle"])["steps"]
                hardest = max(step["rating"] for step in steps)
                self.assertIn(name, names(steps))
                self.assertLessEqual(hardest, 7.5 if name == "grouped-aic" else before(name)[1]["rating"])
                self.assertEqual(made["er"], record("rate", "-p", made["puzzle"])["er"])

    def test_a_shared_name_follows_the_ladder_asked_for(self) -> None:
        for ladder in ("se", "player"):
            made = record("generate", "--technique", "unique-rectangle", "--ladder", ladder, "--seed", 1)
            steps = record("explain", "--ladder", ladder, "-p", made["puzzle"])["steps"]
            self.assertIn("unique-rectangle", names(steps))


class Manual(ProgramTest):
    def test_the_examples_are_the_programs_own(self) -> None:
        page = (ROOT / "docs/techniques.md").read_text()
        examples = re.findall(r"^    \$ pencilmark (.*) \\\n(.*)\n((?:    .*\n)+)", page, re.MULTILINE)
        self.assertEqual(len(examples), 9)
        for command, puzzle, shown in examples:
            first = run(*command.split(), *puzzle.split()).stdout.split("\n\n")[0]
            self.assertEqual(shown.split(), first.split())
        for name in NEW_NAMES:
            self.assertIn(f"`{name}`", page)
