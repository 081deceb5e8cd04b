"""The setter's options, as the program writes them. tests/variants holds the answers against a referee."""

import csv
import json
import os
import pty
import select
import signal
import subprocess
from typing import Any

from program import CLASHING, PROGRAM, SEVERAL, SOLUTION, UNIQUE, UNSOLVABLE, ProgramTest, lines, run

DRAFT = "1....2.......3.."
CAGE = {"kind": "cage", "cells": ["r1c1", "r1c2"], "value": 3}
DOT = {"kind": "difference", "cells": ["r1c1", "r1c2"], "value": 1}
THERMOMETER = {"kind": "thermometer", "cells": ["r3c2", "r3c1", "r4c1"]}


def defined(givens: str, *rules: dict[str, Any]) -> str:
    size = round(len(givens) ** 0.5)
    side = round(size**0.5)
    regions = [cell // size // side * side + cell % size // side for cell in range(len(givens))]
    cells = [int(digit) for digit in givens.replace(".", "0")]
    shape = {"size": size, "rows": size, "columns": size, "grids": ["r1c1"]}
    return json.dumps({**shape, "givens": cells, "regions": regions, "rules": rules})


def record(*args: str, puzzle: str) -> Any:
    return json.loads(run(*args, "-f", "json", stdin=lines(puzzle)).stdout)


class Checking(ProgramTest):
    def test_redundant_clues_are_named(self) -> None:
        draft = defined("." * 16, CAGE, DOT, THERMOMETER)
        self.assertEqual(
            record("check", "--redundant", puzzle=draft)["redundant"], {"givens": [], "rules": [1]}
        )
        self.assertNotIn("redundant", record("check", puzzle=draft))
        text = run("check", "--redundant", stdin=lines(draft)).stdout
        self.assertTrue(text.endswith("; the difference dot at r1c1 r1c2 could go\n"), text)

    def test_a_batch_keeps_each_record_in_its_place(self) -> None:
        minimal = run("minimize", "-p", UNIQUE).stdout.strip()
        marks = run("marks", "-p", minimal).stdout.strip()
        result = run(
            "check", "--redundant", "-f", "json", stdin=lines(minimal, SOLUTION, UNSOLVABLE, "1" * 80)
        )
        found = [json.loads(line) for line in result.stdout.splitlines()]
        self.assertEqual([len(each["redundant"]["givens"]) for each in found], [0, 81, 0, 0])
        self.assertEqual([each["status"] for each in found], ["unique", "unique", "unsolvable", "invalid"])
        self.assertEqual(found[0]["text"], "unique: it has exactly one solution; every clue is needed")
        self.assertTrue(record("check", "--redundant", puzzle=marks)["redundant"]["rules"])

    def test_the_rule_to_blame_has_its_index_even_beside_a_given(self) -> None:
        found = record("check", puzzle=defined("4" + "." * 15, THERMOMETER, CAGE))
        self.assertEqual((found["suspects"], found["suspect_rules"]), (["r1c1"], [1]))
        self.assertEqual([(each["rule"], each["index"]) for each in found["breaches"]], [("killer cage", 1)])

    def test_breaches_need_no_search(self) -> None:
        broken = record("check", "--breaches", puzzle=defined("4" + "." * 15, THERMOMETER, CAGE))
        self.assertEqual((broken["status"], broken["conflicts"]), ("invalid", ["r1c1", "r1c2"]))
        self.assertEqual([each["index"] for each in broken["breaches"]], [1])
        self.assertNotIn("index", record("check", "--breaches", puzzle=CLASHING)["breaches"][0])
        self.assertEqual(record("check", "--breaches", puzzle=SOLUTION)["status"], "unique")
        self.assertEqual(record("check", "--breaches", puzzle=UNSOLVABLE)["status"], "unchecked")
        self.expect(run("check", "--breaches", "-p", UNSOLVABLE), 0, "unchecked: no rule is broken\n", "")
        self.expect(run("check", "--breaches", "--redundant", "-p", UNIQUE), 2, "", "makes no search")


class Counting(ProgramTest):
    def test_each_candidate_has_its_number_of_solutions(self) -> None:
        solutions = run("--all", "-p", SEVERAL).stdout.split()
        columns = [[grid[cell] for grid in solutions] for cell in range(81)]
        found = record("marks", "--counts", puzzle=SEVERAL)
        self.assertEqual(
            found["counts"], [{digit: column.count(digit) for digit in column} for column in columns]
        )
        self.assertEqual((found["count"], found["complete"]), (len(solutions), True))
        self.assertEqual(found["marks"], record("marks", "--true", puzzle=SEVERAL)["marks"])

    def test_the_limit_is_for_each_candidate(self) -> None:
        result = run("marks", "--counts", "--limit", "3", "--size", "4", "-f", "grid", "-p", DRAFT)
        self.assertEqual(result.stdout.splitlines()[:2], ["3+ solutions", "r1c2 4:3+"])
        self.assertIn("r3c3 2:2 3:3+ 4:1\n", result.stdout)
        self.expect(run("marks", "--limit", "3", "-p", SEVERAL), 2, "", "--limit goes with --counts")
        self.expect(run("marks", "--counts", "-p", UNSOLVABLE), 1, "no solution\n")

    def test_a_table_has_the_columns_that_were_asked_for(self) -> None:
        def row(*args: str) -> dict[str, str]:
            return next(
                csv.DictReader(run(*args, "--size", "4", "-f", "csv", "-p", DRAFT).stdout.splitlines())
            )

        self.assertEqual(list(row("marks")), ["puzzle", "marks", "status", "error"])
        self.assertEqual(row("marks", "--counts")["counts"].split()[:3], ["1:6", "4:6", "2:3,3:3"])
        self.assertEqual(row("marks", "--counts")["status"], "multiple")
        self.assertEqual(list(row("check", "--breaches")), ["puzzle", "conflicts", "text", "status", "error"])


class Minimizing(ProgramTest):
    def test_what_is_left_reads_back_with_nothing_to_spare(self) -> None:
        full = defined("1234341221434321", CAGE, DOT, THERMOMETER)
        found = record("minimize", "--rules", puzzle=full)
        self.assertTrue(found["removed"]["rules"])
        written = [
            run("minimize", "--rules", "-f", form, stdin=lines(full)).stdout for form in ("line", "grid")
        ]
        for text in found["minimal"], *written:
            self.expect(run("--unique", "-f", "line", stdin=text), 0, "1234341221434321\n", "")
            self.assertEqual(
                record("check", "--redundant", puzzle=text)["redundant"], {"givens": [], "rules": []}
            )
        self.assertEqual(
            len(record("convert", puzzle=run("minimize", stdin=full).stdout)["definition"]["rules"]), 3
        )

    def test_a_classic_puzzle_has_only_givens_to_lose(self) -> None:
        plain = run("minimize", "--echo", "-p", SOLUTION).stdout
        self.expect(run("minimize", "--rules", "--echo", "-p", SOLUTION), 0, plain, "")


class Waiting(ProgramTest):
    def test_a_long_search_shows_its_guesses_until_it_is_interrupted(self) -> None:
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        command = [PROGRAM, "count", "--limit", "0", "--threads", "1", "--size", "8", "-p", "." * 64]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=theirs) as child:
            os.close(theirs)
            shown = b""
            while b"guesses" not in shown and len(shown) < 1000 and select.select([ours], [], [], 60)[0]:
                shown += os.read(ours, 1000)
            child.terminate()
        self.assertRegex(shown.decode(), r"0 done in \d+ s, \d+ guesses")
        self.assertEqual(child.returncode, -signal.SIGTERM)
