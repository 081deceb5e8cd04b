"""Answers that must be right with no option: links that hide rules, seeds, and a missing given."""

import json

from program import SEVERAL, SOLUTION, UNIQUE, UNSOLVABLE, ProgramTest, lines, run
from variant_oracle import fpuzzles

FOUR, FOUR_SOLVED, FOUR_OPEN = "1.....2..3.....4", "1243342143122134", "1....2.......3.."
ANSWERING = ("solve", "hint", "explain", "rate", "minimize")
CIRCLE = [{"cells": ["R1C1"], "width": 0.5, "height": 0.5}]


def coloured(line):
    link = json.loads(fpuzzles(line))
    link["grid"][0][0]["c"] = "#A8A8A8"
    return json.dumps(link)


def hiding(line, **keys):
    return [fpuzzles(line, ruleset="Grey cells are odd.", **keys), fpuzzles(line, circle=CIRCLE, **keys)]


class LinksThatHideRules(ProgramTest):
    def test_without_one_solution_they_are_refused(self):
        for line in SEVERAL, UNSOLVABLE:
            for link in hiding(line) + [coloured(line)]:
                for command in ANSWERING:
                    with self.subTest(command=command, link=link[-40:]):
                        self.expect(run(command, "-f", "line", "-p", link), 2, "invalid\n", "--ignore-rules")

    def test_a_stored_solution_must_be_that_of_the_entered_rules(self):
        for line, solution in (UNIQUE, SOLUTION), (FOUR, FOUR_SOLVED):
            for link in hiding(line, solution=list(solution[::-1])):
                self.expect(run("-f", "line", "-p", link), 2, "invalid\n", "the solution that it stores")
                self.expect(run("-f", "line", "--ignore-rules", "-p", link), 0, lines(solution), "")
            for stored in solution, "." + solution[:0:-1]:
                for link in hiding(line, solution=list(stored)):
                    self.expect(run("-f", "line", "-p", link), 0, lines(solution), "")

    def test_a_wrong_stored_solution_alone_hides_nothing(self):
        link = fpuzzles(FOUR, solution=list(FOUR_SOLVED[::-1]))
        self.expect(run("-f", "line", "-p", link), 0, lines(FOUR_SOLVED), "")

    def test_the_setters_tools_answer_for_the_entered_rules(self):
        for link in hiding(FOUR_OPEN):
            self.expect(
                run("count", "-p", link), 0, run("count", "--size", 4, "-p", FOUR_OPEN).stdout, "its "
            )


class Seeds(ProgramTest):
    def test_one_seed_gives_different_requests_unrelated_grids(self):
        requests = [], ["--level", "easy"], ["--symmetry", "none"], ["--variant", "killer"]
        grids = []
        for request in requests:
            made = run("generate", "--size", 6, "--seed", 1, "-n", 5, "-f", "json", *request).stdout
            grids += [json.loads(line)["solution"] for line in made.splitlines()]
        self.assertEqual(len(set(grids)), 5 * len(requests))


class MissingGiven(ProgramTest):
    def test_check_says_so_first(self):
        for arguments in ["-p", SEVERAL], ["--size", 4, "-p", FOUR_OPEN]:
            self.assertTrue(run("check", *arguments).stdout.startswith("multiple: a given may be missing;"))
