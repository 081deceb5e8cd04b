"""rate, explain and hint."""

import csv
import json

from program import CLASHING, DATA, SEVERAL, SOLUTION, UNIQUE, UNSOLVABLE
from program import ProgramTest, lines, run

FIXTURES = {}
for row in (DATA / "techniques.txt").read_text().splitlines():
    if not row.startswith("#"):
        grid, number, technique = row.split()[:3]
        FIXTURES[technique] = (grid, int(number))
X_WING = FIXTURES["x-wing"][0]


def record(*args):
    return json.loads(run(*args, "-f", "json").stdout)


def index(cell):
    return (int(cell[1]) - 1) * 9 + int(cell[3]) - 1


def entered(grid, steps):
    cells = list(grid)
    for step in steps:
        for placement in step["place"]:
            cells[index(placement["cell"])] = str(placement["digit"])
    return "".join(cells)


def position_before(technique):
    grid, number = FIXTURES[technique]
    return entered(grid, record("explain", "--ladder", "se", "-p", grid)["steps"][: number - 1])


class Rate(ProgramTest):
    def test_formats(self):
        self.expect(run("rate", "-p", X_WING), 0, "3.2/1.2/1.2 expert\n", "")
        self.expect(run("rate", "--echo", "-p", X_WING), 0, f"{X_WING} 3.2/1.2/1.2 expert\n")
        fields = {"er": 3.2, "ep": 1.2, "ed": 1.2, "level": "expert", "effort": 809, "technique": "x-wing"}
        fields.update(status="unique", puzzle=X_WING)
        self.assertEqual(record("rate", "-p", X_WING), fields)
        [table] = csv.DictReader(run("rate", "-f", "csv", "-p", X_WING).stdout.splitlines())
        self.assertEqual(table, {name: str(value) for name, value in fields.items()} | {"error": ""})

    def test_failures_hold_their_place(self):
        for command in ("rate", "explain"):
            result = run(
                command, "-f", "line", stdin=lines(SEVERAL, UNIQUE[:80], UNSOLVABLE, CLASHING, X_WING)
            )
            self.expect(result, 2, stderr="stdin:1: more than one solution")
            self.assertEqual(
                result.stdout.splitlines()[:-1], ["multiple", "invalid", "no solution", "invalid"]
            )
            self.expect(run(command, "-p", SEVERAL), 1)

    def test_a_candidate_grid_rates_as_its_puzzle(self):
        self.expect(run("rate", stdin=run("marks", "-p", X_WING).stdout), 0, "3.2/1.2/1.2 expert\n")

    def test_time_limit(self):
        result = run("rate", "--time-limit", "0.002", "-p", FIXTURES["nested-chains"][0])
        self.expect(result, 3, "timeout\n", "time limit")

    def test_every_thread_count_agrees(self):
        puzzles = lines(*(grid for name, (grid, _) in FIXTURES.items() if "chains" not in name)) * 3
        for command in ("rate", "explain", "hint"):
            alone = run(command, "-j1", "-f", "json", stdin=puzzles).stdout
            self.expect(run(command, "-j3", "-f", "json", stdin=puzzles), 0, alone)


class Explain(ProgramTest):
    def test_steps_reach_the_solution(self):
        steps = record("explain", "-p", X_WING)["steps"]
        self.assertEqual(entered(X_WING, steps) + "\n", run("-p", X_WING).stdout)
        self.assertEqual(
            steps[22],
            {
                "technique": "x-wing",
                "name": "X-wing",
                "rating": 3.2,
                "place": [],
                "eliminate": [{"cell": cell, "digit": 4} for cell in ("r5c2", "r5c5", "r5c7")],
                "cells": ["r3c6", "r3c8", "r5c6", "r5c8"],
                "digits": [4],
                "links": [],
                "cover": ["row 3", "row 5"],
                "notation": "r5c2<>4, r5c5<>4, r5c7<>4",
                "units": ["column 6", "column 8"],
                "where": "Look at the 4s in columns 6 and 8.",
                "text": "The 4s of columns 6 and 8 can only be in rows 3 and 5, so there are no others in "
                "those rows. Therefore r5c2, r5c5 and r5c7 cannot be 4.",
            },
        )
        told = run("explain", "-p", X_WING).stdout.splitlines()
        self.assertEqual(told[22], "23. X-wing (3.2): " + steps[22]["text"])
        self.assertIn("; x-wing r5c2<>4 r5c5<>4 r5c7<>4; ", run("explain", "-f", "line", "-p", X_WING).stdout)

    def test_a_chain_has_links(self):
        grid, number = FIXTURES["x-chain"]
        links = record("explain", "--ladder", "se", "-p", grid)["steps"][number - 1]["links"]
        path = ["r5c3", "r5c4", "r8c4", "r7c6", "r7c3", "r5c3"]
        nodes = [{"cell": cell, "digit": 6} for cell in path]
        self.assertEqual(
            links, [{"from": nodes[i], "to": nodes[i + 1], "strong": i % 2 == 1} for i in range(5)]
        )

    def test_pretty_draws_each_step(self):
        drawn = run("explain", "-f", "pretty", "-p", X_WING).stdout.split("\n\n")[22]
        cells = [word for word in " ".join(drawn.splitlines()[:13]).split() if word[0] not in "+|"]
        self.assertEqual([i for i in range(81) if cells[i][0] == "*"], [23, 25, 41, 43])
        self.assertEqual([i for i in range(81) if cells[i].endswith("-4")], [37, 40, 42])


class Hint(ProgramTest):
    def test_reveals_by_degrees(self):
        told = ["Look at box 1.", "Hidden single (1.2): Look at box 1."]
        told.append("Hidden single (1.2): The only place for 1 in box 1 is r1c2.")
        for detail, text in enumerate(told, 1):
            self.expect(run("hint", "--detail", detail, "-p", X_WING), 0, text + "\n", "")
            for form in ("json", "csv", "pretty"):
                output = run("hint", "--detail", detail, "-f", form, "-p", X_WING).stdout
                self.assertEqual("r1c2" in output, detail == 3)
                self.assertEqual("single" in output, detail >= 2)
        self.expect(run("hint", "--detail", 4, "-p", X_WING), 2, "")

    def test_leads_on_to_a_placement(self):
        position = position_before("x-wing")
        found = record("hint", "-p", position)
        self.assertIn("x-wing", [step["technique"] for step in found["steps"]])
        self.assertEqual(found["step"], found["steps"][-1])
        self.assertEqual(len(found["step"]["place"]), 1)
        self.assertEqual(len(run("hint", "-p", position).stdout.splitlines()), 1)

    def test_a_wrong_entry_comes_first(self):
        givens = self.file("givens.txt", lines(X_WING))
        # The first clashes with a given; the second only leads nowhere.
        for cell, digit in [("r1c1", 4), ("r1c2", 7)]:
            position = entered(X_WING, [{"place": [{"cell": cell, "digit": digit}]}])
            self.expect(
                run("hint", "--givens", givens, "-p", position), 0, f"The {digit} in {cell} is wrong.\n"
            )
            found = record("hint", "--givens", givens, "-p", position)
            self.assertEqual((found["mistakes"], found["step"]), ([cell], None))
            self.assertIn(f"!{digit}", run("hint", "--givens", givens, "-f", "pretty", "-p", position).stdout)
        self.expect(run("hint", "-p", X_WING[0] + "7" + X_WING[2:]), 1, "no solution\n", "--givens")

    def test_bad_givens(self):
        for text, code, cause in [
            ("", 2, "givens.txt"),
            (lines(CLASHING), 2, "givens.txt:1: "),
            (lines(X_WING, X_WING), 2, "one puzzle"),
            (lines(UNSOLVABLE), 1, "the givens have no solution"),
        ]:
            self.expect(
                run("hint", "--givens", self.file("givens.txt", text), "-p", X_WING), code, stderr=cause
            )

    def test_nothing_to_say(self):
        self.expect(run("hint", "-p", SOLUTION), 0, "The grid is already full.\n")
        self.assertEqual(record("hint", "-p", "." * 81)["step"], None)
        self.expect(run("hint", "-p", SEVERAL), 0, stderr="more than one solution")
