"""hint, explain and rate on puzzles that are not classic."""

import json
import re
from pathlib import Path
from typing import Any

from program import ProgramTest, run

ROOT = Path(__file__).resolve().parents[2]
KILLER = str(ROOT / "testdata/worked-killer.json")
CLASSIC = "..37546927..896513956123748.71935.863..647.5156.218.37697481325.3.569174..5372869"


def answer(*args: str, stdin: str = "") -> Any:
    return json.loads(run(*args, "-f", "json", stdin=stdin).stdout)


class VariantLogic(ProgramTest):
    def test_an_explanation_reaches_the_solution_through_its_states(self) -> None:
        solution = answer("solve", KILLER)["solution"]
        rules = answer("convert", KILLER)["definition"]["rules"]
        steps = answer("explain", "--states", KILLER)["steps"]
        placed = {}
        for step in steps:
            self.assertTrue(all(digit in marks for digit, marks in zip(solution, step["marks"])))
            self.assertLessEqual(set(step["units"]), {house["name"] for house in step["houses"]})
            placed |= {item["cell"]: str(item["digit"]) for item in step["place"]}
            if step["technique"] == "cage-combinations":
                self.assertIn(set(step["cells"]), [set(rules[index]["cells"]) for index in step["rules"]])
        self.assertEqual("".join(digit for _, digit in sorted(placed.items())), solution)
        self.assertNotIn("marks", answer("explain", KILLER)["steps"][0])

    def test_classic_states_start_as_its_marks(self) -> None:
        steps = answer("explain", "--states", "-p", CLASSIC)["steps"]
        self.assertEqual(steps[0]["marks"], answer("marks", "-p", CLASSIC)["marks"])
        self.expect(run("explain", "--states", "-p", CLASSIC), 2, "", "--states needs --format json")

    def test_a_position_takes_its_rules_from_the_givens(self) -> None:
        solution = answer("solve", KILLER)["solution"]
        found = answer("hint", "--givens", KILLER, "-p", solution[:12] + "." * 24)
        self.assertEqual((found["status"], found["mistakes"]), ("unique", []))
        self.assertGreater(found["step"]["place"][0]["cell"], "r3")
        wrong = str(int(solution[0]) % 6 + 1)
        self.expect(
            run("hint", "--givens", KILLER, "-p", wrong + "." * 35), 0, f"The {wrong} in r1c1 is wrong.\n"
        )
        self.assertEqual(answer("hint", "--givens", KILLER, "-p", CLASSIC)["status"], "invalid")

    def test_a_rating_has_no_explainer_numbers(self) -> None:
        rating = answer("rate", KILLER)
        self.assertEqual([rating[key] for key in ("er", "ep", "ed")], [None] * 3)
        hardest = max(answer("explain", KILLER)["steps"], key=lambda step: float(step["rating"]))
        self.assertEqual(rating["technique"], hardest["technique"])
        for command in "hint", "explain":
            self.assertEqual(answer(command, "--ladder", "se", KILLER)["code"], "unsupported")

    def test_steps_use_the_symbols_of_the_grid(self) -> None:
        solution = answer("solve", "-p", "." * 256)["solution"]
        puzzle = solution.replace("C", ".", 1)
        self.assertRegex(run("hint", "-p", puzzle).stdout, r"so it is C\.")
        self.assertRegex(answer("hint", "-p", puzzle)["step"]["notation"], r"=C$")
        self.assertIn("=C", run("explain", "-f", "csv", "-p", puzzle).stdout)
        self.assertRegex(
            run("hint", "--givens", puzzle, "-p", solution.replace("C", "D", 1)).stdout, "^The D in"
        )

    def test_combinations_add_up(self) -> None:
        rules = answer("convert", KILLER)["definition"]["rules"]
        items = answer("hint", "--combinations", KILLER)["combinations"]
        self.assertEqual([item["rule"] for item in items], list(range(len(rules))))
        for item in items:
            self.assertEqual({sum(digits) for digits in item["sets"]}, {rules[item["rule"]]["value"]})

    def test_a_step_that_needs_only_its_rule_points_at_no_house(self) -> None:
        rows = "size 4\nthermo r1c1 r1c2 r1c3 r1c4\n. . . .\n. . . .\n. 1 . .\n4 . 2 .\n"
        steps = answer("explain", stdin=rows)["steps"]
        first = next(each for each in steps if each["technique"] == "thermometer")
        self.assertEqual((first["rules"], first["units"]), ([0], []))

    def test_leftovers_are_told_by_the_fewer_lines(self) -> None:
        givens = "6.....7.8...7...4....2.4...5..........1...8..........3...6.9....6...5...8.4.....9"
        regions = "111222333111222333144225663114525633444555666774585699744588669777888999777888999"
        text = run("explain", stdin=f"{givens} {regions}").stdout
        self.assertIn("Rows 1 and 2 have the same cells as regions 2 and 3, but for r1c1,", text)

    def test_a_step_is_drawn_on_its_own_grid(self) -> None:
        rows = run("hint", "-f", "pretty", KILLER).stdout.splitlines()
        self.assertEqual(sum(row.startswith("|") for row in rows[:10]), 6)
        self.assertRegex("".join(rows), r"\[\d\]")

    def test_the_worked_killer_is_the_programs_own(self) -> None:
        page = (ROOT / "docs/playing.md").read_text()
        examples = re.findall(r"^    \$ pencilmark (.*) testdata/\S+\n((?:    .*\n)+)", page, re.MULTILINE)
        self.assertEqual(len(examples), 3)
        for command, shown in examples:
            self.assertEqual(
                run(*command.split(), KILLER).stdout.split()[: len(shown.split())], shown.split()
            )
