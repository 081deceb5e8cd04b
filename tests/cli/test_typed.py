"""The typed form, definitions, links and overlapping grids: what is read, and that it is written back."""

import json
from typing import Any

import variant_oracle as oracle
from program import CASES, SOLUTION, UNIQUE, ProgramTest, lines, run
from variant_oracle import fpuzzles

GRID = lines(*(" ".join(UNIQUE[at : at + 9]) for at in range(0, 81, 9)))
SMALL = "size 4\n1 . . .\n. . 2 .\n. 3 . .\n. . . 4\n"
FORMATS = "line", "grid", "pretty", "csv", "json", "typed"
SAMURAI = (0, 0), (0, 12), (6, 6), (12, 0), (12, 12)


def records(text: str, *options: str) -> list[Any]:
    found = run("convert", "-f", "json", *options, stdin=text).stdout
    return [json.loads(line) for line in found.splitlines()]


def definitions(text: str) -> list[Any]:
    return [record.get("definition", record) for record in records(text)]


def kinds(text: str) -> list[Any]:
    return [each.get("code") or [rule["kind"] for rule in each["rules"]] for each in definitions(text)]


def cases(folder: str) -> list[list[str]]:
    rows = (CASES / folder / "expected.tsv").read_text().splitlines()
    return [row.split("\t") for row in rows if not row.startswith(("#", "file\t"))]


class Typed(ProgramTest):
    def test_every_expected_case(self) -> None:
        for file, code, stdout, stderr in cases("typed"):
            with self.subTest(file=file):
                result = run("-f", "line", CASES / "typed" / file)
                self.expect(result, int(code), lines(*stdout.split(" | ")), stderr or None)

    def test_what_each_line_means(self) -> None:
        for line, rule in (
            ("X: R1C1, R1C2", {"kind": "xv", "cells": ["r1c1", "r1c2"], "value": 10}),
            ("White dot r1c1 r2c1", {"kind": "difference", "cells": ["r1c1", "r2c1"], "value": 1}),
            ("7: r1c1 r1c2", {"kind": "cage", "cells": ["r1c1", "r1c2"], "value": 7}),
            ("arrow r1c1 r1c2=r2c2", {"kind": "arrow", "cells": ["r1c1", "r1c2", "r2c2"], "value": 2}),
            (
                "x-sum 6 column 2 bottom",
                {"kind": "x-sum", "cells": ["r4c2", "r3c2", "r2c2", "r1c2"], "value": 6},
            ),
            ("candidates 13 r1c2", {"kind": "candidates", "cells": ["r1c2"], "digits": [1, 3]}),
            ("thermo r2c1-r3c1->r4c2", {"kind": "thermometer", "cells": ["r2c1", "r3c1", "r4c2"]}),
            ("thermo r2c1 < r3c1", {"kind": "thermometer", "cells": ["r2c1", "r3c1"]}),
            ("cage r2c1+r2c2=7", {"kind": "cage", "cells": ["r2c1", "r2c2"], "value": 7}),
            ("Anti King", {"kind": "anti-king"}),
        ):
            self.assertEqual(definitions(SMALL + line)[0].get("rules"), [rule], line)

    def test_an_error_names_its_line(self) -> None:
        for line, cause in (
            ("cage 7 r1c1 r1c1", "killer cage at r1c1 lists a cell twice"),
            ("cage 13 A1 A2", "killer cage has 'A1'"),
            ("cage 7 r1c1-r1c3", "killer cage at r1c1 has a dash that is not between two neighbours"),
            ("cage r1c1-2", "killer cage at r1c1 has a dash"),
            ("thermo r2c1 > r3c1", "thermometer at r2c1 has '>'"),
            ("sandwich row 2", "sandwich at r2c1 needs a number"),
            ("anti-knigth", "'anti-knigth' is not a rule with its cells; did you mean anti-knight?"),
            ("grey cells are odd\nodd r1c1", "'grey cells are odd' is not a rule"),
            ("regions\naabb\naabb\nccdd\nccdc", "the region at r3c1 has 5"),
        ):
            self.expect(run("-f", "line", stdin=SMALL + line), 2, "invalid\n", "stdin:6: " + cause)

    def test_a_rule_in_another_notation_is_never_passed_over(self) -> None:
        for line in (
            "cage 3 r1c1-2",
            "cage 10 (1,1) (1,2)",
            "cage 10: 1,1 1,2",
            "r1c1+r1c2=10",
            "r1c1 > r1c2",
            "Anti-knight rules apply",
            "Normal sudoku rules apply. Anti-king.",
        ):
            for text in GRID + line, lines(line) + GRID:
                self.expect(run(stdin=text), 2, "")
        for line in "r1c1=5", "r1c1<>3 r2c2<>4", "(5)r1c1-r1c2=r2c2", "Normal rules apply":
            self.expect(run("count", stdin=GRID + line), 0, "1\n")

    def test_rules_go_to_their_own_grid(self) -> None:
        odd, king = "odd r1c1\n", "anti-king\n"
        self.assertEqual(kinds(GRID + odd + "\n" + GRID), [["odd"], []])
        self.assertEqual(kinds(GRID + "\n" + king + GRID), [[], ["anti-king"]])
        self.assertEqual(kinds(lines(UNIQUE) * 3 + odd), [[], [], ["odd"]])
        self.assertEqual(kinds("puzzle\n" + king + GRID + "\n" + GRID), [["anti-king"], []])
        self.assertEqual(kinds(king + GRID + "\n" + GRID), [["anti-king"], "unsupported-rule"])
        self.assertEqual(kinds(GRID + "\n" + king + "\n" + GRID), ["ambiguous"] * 2)
        self.assertEqual(kinds(GRID + odd + "\nSolution\n" + SOLUTION), [["odd"]])
        self.assertEqual(kinds(json.dumps({"id": 1, "puzzle": GRID + odd})), [["odd"]])

    def test_every_size_reads_back_from_every_format(self) -> None:
        for size in "4", "5", "6", "3x2", "7", "8", "10", "12", "16":
            made = run("generate", "-n", 2, "--seed", 1, "--level", "easy", "--size", size).stdout
            expected = definitions(made)
            solutions = run("-f", "line", stdin=made).stdout
            for form in FORMATS:
                with self.subTest(size=size, form=form):
                    self.assertEqual(definitions(run("convert", "-f", form, stdin=made).stdout), expected)
                    for command in ("solve", "marks") if size != "3x2" and form in FORMATS[:3] else ():
                        written = run(command, "-f", form, stdin=made).stdout
                        self.expect(run("-f", "line", stdin=written), 0, solutions)


class Definitions(ProgramTest):
    TEXT = "title Żuk\nprose Have fun.\n" + SMALL + "greater r1c2 r1c1\n"

    def test_a_record_reads_back_with_its_words(self) -> None:
        [record] = records(self.TEXT)
        self.assertEqual((record["definition"]["title"], record["definition"]["prose"]), ("Żuk", "Have fun."))
        for text in record, record["definition"], {**record, "solution": "1243342143122134"}:
            for options in (), ("--keep",):
                [back] = records(json.dumps(text), *options)
                self.assertEqual(back["definition"], record["definition"])
                self.assertFalse({"note", "input_puzzle", "input_definition"} & back.keys())

    def test_numbers_may_have_a_point_and_kinds_any_case(self) -> None:
        for text in self.TEXT, "layout twodoku\ncage 3 r1c1 r1c2", "regions\naabb\naabb\ncc..\ncc..":
            [plain] = definitions(text)
            resent = json.dumps(json.loads(json.dumps(plain), parse_int=float)).replace('"cage"', '" Cage "')
            self.assertEqual(definitions(resent), [plain])

    def test_errors(self) -> None:
        [record] = records(self.TEXT)
        for change, code, cause in (
            ({"givens": [1, 2]}, "malformed", "16 entries"),
            ({"rows": 5}, "malformed", "must be 4"),
            ({"rules": [{"kind": "fog"}]}, "unsupported-rule", "fog"),
            ({"rules": [{"kind": "odd", "cells": ["r5c1"]}]}, "malformed", "r5c1"),
            ({"rules": [{"kind": "xv", "cells": ["r1c1", "r1c2"]}]}, "malformed", "value"),
            ({"rules": [{"cells": ["r1c1"]}]}, "malformed", 'rules[0] has no "kind"'),
            ({"size": 4.5}, "malformed", "whole number"),
            ({"cages": [1]}, "unsupported-rule", "cages"),
            ({"givens": [0] * 16}, "ambiguous", "different givens"),
        ):
            [failed] = records(json.dumps({**record, "definition": {**record["definition"], **change}}))
            self.assertEqual(failed.get("code"), code, change)
            self.assertIn(cause, failed["error"])


class Links(ProgramTest):
    def written(self, text: str, form: str = "fpuzzles") -> Any:
        link = run("convert", "-f", form, stdin=text).stdout.strip()
        return oracle.link_json("https://www.f-puzzles.com/?load=" + link[link.index("N4") :])

    def test_every_expected_case(self) -> None:
        for file, command, code, stdout, stderr in cases("links"):
            with self.subTest(file=file):
                result = run(command, "-f", "line", CASES / "links" / file)
                self.expect(result, int(code), None if stdout == "*" else lines(stdout), stderr or None)

    def test_what_came_with_a_link_stays(self) -> None:
        for file, key in ("rewrite-pill", "arrow"), ("rewrite-renban", "line"), ("shaded", "grid"):
            link = (CASES / "links" / f"{file}.txt").read_text().strip()
            source = oracle.link_json("https://www.f-puzzles.com/?load=" + link[link.index("N4") :])
            self.assertEqual(self.written(link)[key], source[key])

    def test_a_player_sees_every_rule(self) -> None:
        text = SMALL + "renban r1c1 r1c2\ngreater r2c1 r1c1\nwhite r1c1 r3c3\n"
        link = self.written(text)
        self.assertEqual(link["line"][0]["lines"], [["R1C1", "R1C2"]])
        self.assertEqual((link["text"][0]["cells"], link["text"][0]["value"]), (["R2C1", "R1C1"], "∧"))
        for words in "Renban", "smaller digit", "difference r1c1 r3c3":
            self.assertIn(words, link["ruleset"])
        [back] = definitions(json.dumps(link))
        self.assertEqual(
            ({rule["kind"] for rule in back["rules"]}, back.get("prose")),
            ({"renban", "greater", "difference"}, None),
        )

    def test_sudokupad_stores_only_a_sole_solution(self) -> None:
        self.assertEqual(self.written(UNIQUE, "sudokupad")["solution"], list(map(int, SOLUTION)))
        self.assertNotIn("solution", self.written(fpuzzles("1" + "." * 15), "sudokupad"))


class Overlapping(ProgramTest):
    def puzzle(self, layout: str) -> str:
        """Half the cells of a full grid, which an empty one's smallest solution is."""
        [empty] = run("convert", "-f", "line", stdin=f"puzzle\nlayout {layout}\nodd r7c7").stdout.splitlines()
        count = sum(cell is not None for cell in json.loads(empty)["givens"])
        full = run("-q", "-f", "line", "--layout", layout, "-p", "." * count).stdout.split()[0]
        return "".join(digit if at % 7 % 3 else "." for at, digit in enumerate(full))

    def test_every_format_reads_back(self) -> None:
        for layout in "twodoku", "butterfly", "flower", "samurai", "shogun", "r1c7,r7c1":
            line = f"{self.puzzle(layout)} layout={layout}\n"
            expected = definitions(line * 2)
            for form in FORMATS:
                with self.subTest(layout=layout, form=form):
                    self.assertEqual(definitions(run("convert", "-f", form, stdin=line * 2).stdout), expected)
                    for command in ("solve", "marks") if form in FORMATS[:3] else ():
                        [back] = definitions(run(command, "-q", "-f", form, stdin=line).stdout)
                        self.assertEqual(back.get("grids"), expected[0]["grids"], back.get("error"))

    def test_a_samurai_as_rows_and_as_five_grids(self) -> None:
        line = self.puzzle("samurai")
        cells = definitions(line)[0]["givens"]
        rows = [cells[at : at + 21] for at in range(0, 441, 21)]

        def drawn(some: list[list[Any]], gap: str, between: str) -> str:
            return lines(*(between.join(gap if cell is None else str(cell) for cell in row) for row in some))

        texts = [drawn(rows, *style) for style in ((" ", " "), (" ", ""), ("0", ""), ("", ","), (".", " "))]
        grids = [
            drawn([row[left : left + 9] for row in rows[top : top + 9]], "", " ") for top, left in SAMURAI
        ]
        for order in (0, 1, 2, 3, 4), (0, 1, 3, 4, 2):
            texts.append("Samurai Sudoku 7\n" + "\n".join(f"Grid {i}\n{grids[i]}" for i in order))
        for text in *texts, json.dumps({"type": "samurai", "puzzle": rows}):
            self.expect(run("convert", "-f", "line", stdin=text), 0, lines(line), "")
        self.assertEqual(kinds("Samurai Sudoku\n" + "\n".join(grids[:4] + [GRID])), ["malformed"])
