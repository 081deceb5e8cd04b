"""draw, read as an app that knows no rule would read it."""

import json
import random
import re
from xml.etree import ElementTree

from program import CLASHING, ROOT, UNIQUE, ProgramTest, run
from shapes import LAYOUTS, cells_of, definition, name_of, square


def record_of(text, *options):
    result = run("draw", *options, stdin=text)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def drawn(*rules, size=9, corners="r1c1"):
    return record_of(definition(size, rules, corners))["drawing"]


def rule(kind, cells="", **more):
    return {"kind": kind, **({"cells": cells.split()} if cells else {}), **more}


def unit_edges(lines):
    """Each by its middle, in half cells."""
    return {
        (2 * x + (x1 != x2), 2 * y + (y1 != y2))
        for x1, y1, x2, y2 in lines
        for x in range(x1, max(x2, x1 + 1))
        for y in range(y1, max(y2, y1 + 1))
    }


def points_of(item):
    if "path" not in item:
        return [(item["x"], item["y"])]
    return [(float(x), float(y)) for x, y in re.findall(r"(-?[\d.]+) (-?[\d.]+)(?=[MLAZ]|$)", item["path"])]


def words_of(drawing):
    return " ".join(statement["text"] for statement in drawing["statements"])


def random_rule(chance, kind, corners):
    """From the kind's row alone, somewhere in one of the grids."""
    top, left = square(chance.choice(corners.split()))
    row, column, line = chance.randrange(1, 7), chance.randrange(1, 7), chance.randrange(9)
    bent = [(row, column), (row, column + 1), (row + 1, column + chance.randrange(3))]
    cells = {
        "grid": [],
        "cell": bent[:1],
        "pair": bent[:2],
        "corner": [(row + down, column + across) for down in (0, 1) for across in (0, 1)],
        "clone": [(row, column), (row + 2, column + 1)],
        "diagonal": [(i, line + i) for i in range(9 - line)],
        "outside": chance.choice([[(line, i) for i in range(9)], [(8 - i, line) for i in range(9)]]),
    }.get(kind["shape"], bent)
    made = rule(kind["keyword"], " ".join(name_of((top + down, left + across)) for down, across in cells))
    if value := kind["value"]:
        made["value"] = value["usual"] or chance.choice(value.get("choices", [7, 12]))
    return {**made, "digits": [2, 5]} if kind["digits"] else made


class DrawTest(ProgramTest):
    def test_every_layout_has_its_cells_lines_walls_and_groups(self):
        for name, corners in LAYOUTS.items():
            drawing, cells = drawn(corners=corners), cells_of(9, corners)
            self.assertEqual(drawing["kind"].lower(), name)
            self.assertEqual(
                [((cell["y"], cell["x"]), cell["name"]) for cell in drawing["cells"]],
                [(cell, name_of(cell)) for cell in cells],
            )
            sides = {
                (2 * x + 1 + a, 2 * y + 1 + b)
                for y, x in cells
                for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))
            }
            walls = unit_edges(drawing["walls"])
            self.assertEqual(walls, {(x, y) for x, y in sides if x % 6 == 0 or y % 6 == 0})
            self.assertEqual(walls | unit_edges(drawing["lines"]), sides)
            houses = {
                frozenset((top + down, left + across) for down, across in house)
                for top, left in map(square, corners.split())
                for i in range(9)
                for house in zip(
                    *(((i, j), (j, i), (i // 3 * 3 + j // 3, i % 3 * 3 + j % 3)) for j in range(9))
                )
            }
            self.assertEqual(
                {frozenset(cells[i] for i in group["cells"]) for group in drawing["groups"]}, houses
            )
            hidden = name in ("butterfly", "flower", "windmill")
            self.assertEqual(f"{corners.split()[0]}–r9c" in words_of(drawing), hidden, name)

    def test_every_rule_is_drawn_at_its_cells_or_listed(self):
        chance = random.Random(1)
        for corners in ["r1c1", *LAYOUTS.values()]:
            kinds = [
                kind
                for kind in record_of(definition(9, corners=corners), "--kinds")["kinds"]
                if kind["allowed"]
            ]
            local = [kind for kind in kinds if kind["shape"] != "grid"]
            chosen = chance.sample(local, 20) + chance.sample(
                [kind for kind in kinds if kind not in local], 2
            )
            record = record_of(
                definition(9, [random_rule(chance, kind, corners) for kind in chosen], corners)
            )
            drawing, looks = record["drawing"], {kind["keyword"]: kind["look"] for kind in kinds}
            items = drawing["under"] + drawing["over"] + drawing["labels"]
            self.assertLessEqual({item["rule"] for item in items}, set(range(len(chosen))))
            for index, entered in enumerate(record["definition"]["rules"]):
                own, look = [item for item in items if item["rule"] == index], looks[entered["kind"]]
                (statement,) = [each["text"] for each in drawing["statements"] if index in each["rules"]]
                listing = drawing["rules"][index]["text"].partition(": ")[2]
                self.assertTrue(own or look == "none" or (listing and listing in statement), entered)
                self.assertLessEqual({item["role"] for item in own}, {look})
                touched = [
                    cell for cell in drawing["cells"] if index in [each["rule"] for each in cell["rules"]]
                ]
                if "cells" in entered:
                    self.assertEqual({cell["name"] for cell in touched}, set(entered["cells"]))
                reach = 1.4 if look.endswith("clue") else 0.75
                for x, y in (point for item in own for point in points_of(item)):
                    self.assertLess(
                        min(max(abs(c["x"] + 0.5 - x), abs(c["y"] + 0.5 - y)) for c in touched), reach
                    )
                    self.assertGreaterEqual(
                        min(x, y, drawing["columns"] - x, drawing["rows"] - y), -drawing["margin"]
                    )

    def test_every_kind_that_marks_cells_has_a_shape_beside_all_the_others(self):
        kinds = [kind for kind in record_of(definition(25), "--kinds")["kinds"] if kind["look"] != "none"]
        rules = []
        for index, kind in enumerate(kinds):
            row, column = index // 8 * 5, index % 8 * 3
            bent = [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)]
            cells = {
                "grid": [],
                "cell": bent[:1],
                "pair": bent[:2],
                "clone": bent[::2],
                "diagonal": [(i, 22 + i) for i in range(3)],
                "outside": [(index % 25, i) for i in range(25)],
            }.get(kind["shape"], bent)
            if kind["keyword"] == "extra-region":
                cells = [(12, 0), (12, 1)]
            rules.append(rule(kind["keyword"], " ".join(map(name_of, cells))))
            if value := kind["value"]:
                rules[-1]["value"] = value["usual"] or value.get("choices", [7])[0]
            if kind["digits"]:
                rules[-1]["digits"] = [2, 5]
        record = record_of(definition(25, rules))
        drawing, entered = record["drawing"], record["definition"]["rules"]
        shown = {
            entered[item["rule"]]["kind"] for item in drawing["under"] + drawing["over"] + drawing["labels"]
        }
        self.assertEqual(shown, {kind["keyword"] for kind in kinds})
        lines = {kind["keyword"] for kind in kinds if kind["shape"] == "line"}
        patterns = {
            json.dumps([shape["stroke"] for shape in each["sample"]["under"] if "A" not in shape["path"]])
            for each in drawing["statements"]
            if any(entered[index]["kind"] in lines for index in each["rules"])
        }
        self.assertEqual(len(patterns), len(lines))

    def test_dots_and_numerals_say_whether_all_are_given(self):
        marks = [
            rule("difference", "r1c1 r1c2"),
            rule("difference", "r2c1 r2c2", value=3),
            rule("ratio", "r3c1 r3c2"),
            rule("xv", "r4c1 r4c2", value=10),
        ]
        for negative, complete in (
            ("anti-king", None),
            ("nonconsecutive", 0),
            ("negative-ratio", 2),
            ("negative-xv", 3),
        ):
            told = [each["text"].split(". ")[1] for each in drawn(*marks, rule(negative))["statements"][2:]]
            self.assertEqual(
                told, [f"{'All' if i == complete else 'Not all'} such pairs are marked." for i in range(4)]
            )

    def test_a_chevron_points_at_the_smaller_digit(self):
        for smaller in "r1c2", "r2c1", "r2c3", "r3c2":
            _, tip, _ = points_of(drawn(rule("greater", f"r2c2 {smaller}"))["over"][-1])
            self.assertEqual(name_of((int(tip[1]), int(tip[0]))), smaller)
        beside_v = drawn(rule("greater", "r1c1 r2c1"), rule("xv", "r1c2 r2c2", value=5))
        self.assertEqual(beside_v["over"][-1]["fill"], 0)

    def test_a_clue_beside_overlapping_grids_faces_only_its_own_line(self):
        def row(kind, number):
            clue = rule(kind, " ".join(f"r{number}c{column}" for column in range(7, 16)), value=9)
            drawing = drawn(clue, corners=LAYOUTS["samurai"])
            return [points_of(label)[0] for label in drawing["labels"]], "By row" in words_of(drawing)

        self.assertEqual(row("x-sum", 11), ([(5.5, 10.5)], False))
        # One place would be a cell, and the other is under a column too.
        self.assertEqual([row("x-sum", 7), row("sandwich", 10)], [([], True)] * 2)

    def test_diagonals_are_shaded_unless_other_greys_are_about(self):
        diagonal = rule("rising-diagonal")
        corners = points_of(drawn(diagonal, size=4)["under"][0])
        self.assertEqual(
            sorted(min(corners[i : i + 4]) for i in range(0, 16, 4)), [(0, 3), (1, 2), (2, 1), (3, 0)]
        )
        for drawing in (
            drawn(diagonal, rule("odd", "r1c1")),
            record_of(definition(9, [diagonal]), "--diagonals", "lines")["drawing"],
        ):
            self.assertEqual(points_of(drawing["under"][0]), [(8.97, 0.03), (0.03, 8.97)])

    def test_windows_that_overlap_are_outlined_or_listed(self):
        samurai, flower = (drawn(rule("windoku"), corners=LAYOUTS[name]) for name in ("samurai", "flower"))
        self.assertEqual(["stroke" in shape for shape in samurai["under"]], [False] * 20 + [True] * 20)
        self.assertEqual(flower["under"], [])
        self.assertIn("Each grid has its own. By row and column: r2c5–r4c7; r2c9–r4c11;", words_of(flower))

    def test_a_cell_s_rules_are_put_into_words(self):
        drawing = drawn(
            rule("cage", "r1c1 r1c2", value=15),
            rule("thermometer", "r2c1 r1c2 r1c3"),
            rule("greater", "r1c3 r1c2"),
            rule("anti-knight"),
            size=12,
        )
        self.assertEqual(
            [each["text"] for each in drawing["cells"][1]["rules"]],
            [
                "killer cage of 15, with r1c1",
                "thermometer, cell 2 of 3, after r2c1, before r1c3",
                "greater-than sign, less than r1c3",
            ],
        )
        self.assertEqual(drawing["symbols"], "123456789ABC")
        self.assertIn("A = 10, B = 11, C = 12. Cells", words_of(drawing))
        further = [(group["rule"], group["cells"]) for group in drawing["groups"][36:]]
        self.assertEqual((further[0], len(further)), ((0, [0, 1]), 1 + 4 * 11 * 10))

    def test_a_kind_is_named_as_an_editor_would(self):
        dot, jigsaw = rule("ratio", "r1c1 r1c2"), [0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3]
        for text, name in (
            (UNIQUE, "Classic"),
            (definition(6), "6x6"),
            (definition(4, [rule("cage", "r1c1", value=1)], regions=jigsaw), "4x4 Jigsaw Killer"),
            (definition(9, [rule("falling-diagonal"), rule("rising-diagonal")]), "Diagonal"),
            (
                definition(9, [dot, rule("nonconsecutive"), rule("thermometer", "r2c1 r2c2")]),
                "Kropki + Thermometer",
            ),
            (definition(9, [dot, rule("anti-king"), rule("windoku"), rule("odd", "r1c1")]), "Mixed"),
            (definition(9, corners="r1c1 r1c7"), "Overlapping"),
        ):
            self.assertEqual(record_of(text)["drawing"]["kind"], name)

    def test_every_kind_has_a_sentence_and_a_sample_in_its_view(self):
        kinds = {kind["keyword"]: kind for kind in record_of(definition(6), "--kinds")["kinds"]}
        self.assertEqual([keyword for keyword, kind in kinds.items() if not kind["allowed"]], ["windoku"])
        self.assertEqual((kinds["xv"]["value"]["choices"], kinds["whispers"]["value"]["usual"]), ([5, 10], 3))
        for keyword, kind in kinds.items():
            self.assertRegex(kind["sentence"], r"^[^{}]+\.$")
            sample = kind["sample"]
            left, top, width, height = sample["view"]
            points = [
                point
                for item in sample["under"] + sample["over"] + sample["labels"]
                for point in points_of(item)
            ]
            self.assertEqual(bool(points), kind["look"] != "none", keyword)
            self.assertTrue(
                all(left <= x <= left + width and top <= y <= top + height for x, y in points), keyword
            )

    def test_a_broken_draft_is_drawn_and_its_text_stays_text(self):
        self.assertEqual(
            "".join(str(cell["given"] or ".") for cell in record_of(CLASHING)["drawing"]["cells"]), CLASHING
        )
        text = definition(
            4, [rule("cage", "r1c1", value=99)], givens="11", title="<b>\x01&", prose="a\n</svg>"
        )
        record = record_of(text, "--svg")
        self.assertNotIn("status", record)
        texts = [
            each.text
            for each in ElementTree.fromstring(record["svg"]).iter("{http://www.w3.org/2000/svg}text")
        ]
        self.assertEqual(texts[:4], ["<b> &", "99", "1", "1"])
        self.assertTrue(" ".join(texts).endswith("a </svg>"))

    def test_its_text_is_what_convert_writes(self):
        text = definition(4, [rule("cage", "r1c1 r1c2", value=3)])
        for form in ("sudokupad", "fpuzzles", "typed"):
            written = run("convert", "-f", form, stdin=text).stdout
            self.assertEqual(record_of(text, "--text", form)["text"] + "\n", written)

    def test_what_is_no_puzzle_fails_with_a_code(self):
        result = run("draw", "-p", UNIQUE[:-1])
        self.assertEqual((result.returncode, json.loads(result.stdout)["code"]), (2, "malformed"))
        self.expect(run("draw", "-f", "csv", "-p", UNIQUE), 2, "", "only JSON")

    def test_the_manual_s_example_is_what_it_gives(self):
        entered, shown = re.findall(r"```json\n(.*?)```", (ROOT / "docs/drawing.md").read_text(), re.S)[:2]
        drawing = record_of(entered)["drawing"]
        for name, value in json.loads(shown).items():
            self.assertEqual(drawing[name][: len(value)] if isinstance(value, list) else drawing[name], value)
