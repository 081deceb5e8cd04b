"""Files as people keep them: what is read, what is refused, and what passes through."""

import gzip
import json
import subprocess
from pathlib import Path
from random import Random

import habits
from program import CASES, PROGRAM, SEVERAL, SOLUTION, UNIQUE, ProgramTest, lines, run

ROWS = [UNIQUE[at : at + 9] for at in range(0, 81, 9)]
GRID = lines(*(" ".join(row) for row in ROWS))
BOARD = [[int(cell) for cell in row.replace(".", "0")] for row in ROWS]
BOXES = [[row // 3 * 3 + column // 3 for column in range(9)] for row in range(9)]
KILLER = "G<<L<K<L<^G>^>^E^^>^IJ<G^<G^>^^I^<>^HC<C^<B^N^^G^<>^>^^E^<DF<^PG^<>^^J<^^<H<<>^>^"
# A 4x4 with one given and the anti-knight rule.
LINK = (
    "https://f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT1ADcBDAGwFc54BGVNCImAOwQBcMqBf"
    "ZYHv3lwC6yQv3GCRYwTL5SBC8UJEgSzNhADWzCGgAWbdpxhcgA"
)
JIGSAW = UNIQUE + " " + "".join(str(cell // 9 + 1) for cell in range(81))


def convert(text: str, *options: str) -> "subprocess.CompletedProcess[str]":
    return run("convert", "-f", "line", *options, stdin=text)


def rewritten(line: str) -> str:
    return convert(line).stdout.strip()


def beside(**members: object) -> str:
    return json.dumps({"puzzle": UNIQUE, **members})


class Reading(ProgramTest):
    def reads(self, text: str, *options: str, expected: str = lines(UNIQUE)) -> None:
        with self.subTest(text=text):
            self.expect(convert(text, *options), 0, expected, "")

    def refuses(self, text: str, cause: str, *options: str) -> None:
        with self.subTest(text=text):
            self.expect(convert(text, *options), 2, "invalid\n", cause)

    def saved(self, name: str, data: bytes) -> Path:
        (self.folder / name).write_bytes(data)
        return self.folder / name


class Forms(Reading):
    def test_every_expected_case(self) -> None:
        rows = [line.split("\t") for line in (CASES / "reading/expected.tsv").read_text().splitlines()[2:]]
        self.assertGreaterEqual(len(rows), 74)
        for file, code, stdout, stderr, _ in rows:
            with self.subTest(file=file):
                result = run("convert", "-f", "line", CASES / "reading" / file)
                expected = [
                    rewritten(line) if line.startswith("https:") else line for line in stdout.split(" | ")
                ]
                self.expect(result, int(code), lines(*expected), stderr)

    def test_random_puzzles_in_every_form_read_back(self) -> None:
        rng = Random(13)
        jobs = [(form, 9) for form in habits.FORMS] + [
            (habits.other_size, side) for side in (4, 6, 8, 12, 16, 25)
        ]
        for form, side in jobs:
            samples = [habits.Sample(rng, side) for _ in range(100 if side == 9 else 30)]
            texts = [form(sample) for sample in samples]
            files = [self.saved(str(i), habits.saved(samples[i], text)) for i, text in enumerate(texts)]
            result = run("convert", "-q", "-f", "line", *files)
            expected = [sample.line(sample.puzzle) for sample in samples]
            with self.subTest(form=form.__name__, side=side):
                for text, puzzle, found in zip(texts, expected, result.stdout.splitlines()):
                    self.assertEqual(found, puzzle, text + result.stderr[:300])
                self.expect(result, 0, lines(*expected), "")

    def test_forms_follow_one_another(self) -> None:
        rng = Random(14)
        forms = [habits.one_line, habits.frame, habits.with_solution, habits.xml, habits.code, habits.grid]
        samples = [habits.Sample(rng) for _ in range(300)]
        text = "\n\n".join(rng.choice(forms)(sample) for sample in samples)
        self.expect(convert(text, "-q"), 0, lines(*(sample.line(sample.puzzle) for sample in samples)), "")

    def test_two_readings_are_refused(self) -> None:
        self.refuses(lines("a,b", f"{UNIQUE},{SEVERAL}"), "--column")
        self.refuses(f"g <- matrix(c({str(sum(BOARD, []))[1:-1]}), nrow = 9)", "byrow")
        self.refuses(
            json.dumps({str(c): {str(r): BOARD[r][c] for r in range(9)} for c in range(9)}), "columns"
        )
        self.refuses(
            json.dumps([{"row": 1 + i // 4, "col": 1 + i % 4, "value": 1} for i in range(20)]), "from 0"
        )
        self.refuses(json.dumps({"grid": SOLUTION, "holes": list(range(0, 81, 4))}), "'holes'")
        self.refuses(json.dumps({"puzzle": UNIQUE, "z": 1}, indent=1)[:-6], "never closed")
        self.refuses(json.dumps({"board": SOLUTION[:9] + UNIQUE[9:], "fixed": list(range(20))}), "'fixed'")
        self.expect(convert(lines("{", beside())), 2, lines("invalid", UNIQUE))
        self.refuses(GRID.replace(".", "?", 1), "'?'")

    def test_a_solution_first_on_its_line_is_still_the_solution(self) -> None:
        self.reads(lines(f"{SOLUTION},{UNIQUE}") * 3, expected=lines(UNIQUE) * 3)
        self.reads(
            f"solution = {[list(map(int, SOLUTION))]}\npuzzle = {BOARD}\n".replace("[[", "[", 1).replace(
                "]]", "]", 1
            )
        )

    def test_a_mask_in_a_table_holds_for_every_row(self) -> None:
        mask = "".join("0" if cell == "." else "1" for cell in UNIQUE)
        self.reads(lines("grid,given", *[f"{SOLUTION},{mask}"] * 3), expected=lines(UNIQUE) * 3)
        entries = "".join(digit if cell == "." else "." for cell, digit in zip(UNIQUE, SOLUTION))
        self.reads(json.dumps({"board": SOLUTION[:5] + UNIQUE[5:], "entries": entries[:5] + "." * 76}))

    def test_an_open_parenthesis_in_prose_swallows_nothing(self) -> None:
        self.reads("I am stuck :(\n" + GRID)

    def test_a_solution_never_stands_in_for_a_missing_puzzle(self) -> None:
        for header in ("clues,grid", "x,y"):
            text = lines(header, "," + SOLUTION, *[f"{UNIQUE},{SOLUTION}"] * 2, "," + SOLUTION)
            self.expect(convert(text), 2, lines("invalid", UNIQUE, UNIQUE, "invalid"), "is empty")

    def test_other_code_and_prose_beside_a_grid(self) -> None:
        self.reads(f"g = {BOARD}\nAT = [(0,0),(0,3),(0,6),(3,0),(3,3)]\nif x in [1,2,3,4,5,6,7,8,9]:\n")
        self.refuses(GRID + "\nCells a knight's move apart may not hold one digit.\n", "--ignore-rules")
        kinds = ["user" if cell == "." else "given" for cell in UNIQUE]
        self.reads(json.dumps([{"value": int(digit), "type": kind} for digit, kind in zip(SOLUTION, kinds)]))

    def test_a_long_tag_or_comment_over_lines_holds_nothing_back(self) -> None:
        for start in ("<!--" + "a > b\n" * 99 + "--><game", "<game a='" + "x\n" * 999 + "'\n"):
            self.reads(f"<opensudoku>\n{start} data='{UNIQUE}'\n/>\n</opensudoku>\n")

    def test_settings_sql_and_web_pages(self) -> None:
        self.reads(f'givens = "{UNIQUE}"\nsolution = "{SOLUTION}"\n')
        self.reads(f"[Game]\nSolution={SOLUTION}\nPuzzle={UNIQUE}\n")
        self.reads(f"INSERT INTO t (id, p, s) VALUES (1, '{UNIQUE}', '{SOLUTION}');")
        rows = ["".join(f"<td>{cell or '&nbsp;'}</td>" for cell in row) for row in BOARD]
        self.reads("<html><body><table><tr>" + "</tr>\n<tr>".join(rows) + "</tr></table></body></html>")
        self.reads(lines("| id | puzzle |", "|----|" + "-" * 83 + "|", f"| 1 | {UNIQUE} |"))

    def test_cells_by_columns_are_refused_in_any_language(self) -> None:
        rows = [" ".join(map(str, row)) for row in BOARD]
        self.refuses(
            "g <- cbind(" + ", ".join(f"c({row.replace(' ', ', ')})" for row in rows) + ")", "columns"
        )
        self.refuses("A = [" + "; ".join(rows) + "]';", "columns")
        self.refuses(json.dumps({f"col{i + 1}": row for i, row in enumerate(BOARD)}), "columns")

    def test_gaps_that_differ_from_the_blanks_show_a_samurai_with_few_givens(self) -> None:
        corners = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]
        rows = [
            [
                "0" if any(0 <= r - top < 9 and 0 <= c - left < 9 for top, left in corners) else "."
                for c in range(21)
            ]
            for r in range(21)
        ]
        rows[0][0] = "5"
        for text in (lines(*map("".join, rows)), lines(*map(" ".join, rows)), "".join(map("".join, rows))):
            self.reads(text, expected=lines("5" + "." * 368))

    def test_a_table_of_clues_as_a_spreadsheet_saves_it(self) -> None:
        clues = [(i // 9 + 1, i % 9 + 1, digit) for i, digit in enumerate(UNIQUE) if digit != "."]
        for pattern in ("{},{},{},", "{}E+00,{}.0,{}", "{},{},{}\n", "{},{},{}\n "):
            self.reads(lines("row,col,value,", *(pattern.format(*clue) for clue in clues)))
        self.reads(json.dumps([{"row": r, "col": c, "value": d, "number": 9 * r + c} for r, c, d in clues]))

    def test_sheets_side_by_side_may_have_margins(self) -> None:
        rows = [",".join(row + " " + row).replace(".", "").replace(" ", "") for row in ROWS]
        spacer = "," * 18
        for text in (lines(*(row + "," for row in rows)), lines("Two" + spacer, spacer, *rows, spacer)):
            self.reads(text, expected=lines(UNIQUE) * 2)

    def test_a_workbook_is_refused_with_advice(self) -> None:
        for head in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"):
            self.expect(run(self.saved("book", head + bytes(40))), 2, stderr="save it as CSV")

    def test_a_late_tenth_row_is_named(self) -> None:
        pipe = subprocess.PIPE
        with subprocess.Popen(
            [PROGRAM, "-f", "line"], stdin=pipe, stdout=pipe, stderr=pipe, text=True
        ) as process:
            assert process.stdin and process.stdout
            process.stdin.write(GRID)
            process.stdin.flush()
            self.assertEqual(process.stdout.readline(), lines(SOLUTION))
            _, message = process.communicate(lines(ROWS[0]), timeout=60)
        self.assertEqual(process.returncode, 2)
        self.assertIn("stdin:10: expected 9 rows, found 10", message)


class Rules(Reading):
    def test_further_rules_are_refused_by_name(self) -> None:
        members = {
            "killerCages": [{"sum": 3}],
            "thermos": [[0, 1]],
            "is_anti_knight": True,
            "sudokuX": 1,
            "odd": ["r1c1"],
            "regions": [[row] * 9 for row in range(9)],
            "mode": "X",
            "variant": "wibble",
            "tags": ["new", "Windoku"],
            "constraints": [{"type": "z", "cells": [1, 2]}],
            "rules": "Digits in a cage sum to its total.",
            "title": "Killer Sudoku 4",
            "features": ["anti-knight"],
            "lines": [{"type": "thermo"}],
            "groups": [{"sum": 3, "cells": [0, 1]}],
        }
        texts = {name: beside(**{name: value}) for name, value in members.items()}
        texts |= {
            "diagonals": beside(meta={"options": {"diagonals": True}}),
            "kind": lines("puzzle,kind", UNIQUE + ",jigsaw"),
            "Anti-king": "[Anti-king]\n" + GRID,
            "Type": "# Type: anti-king\n" + lines(UNIQUE),
            "Arrows": GRID + "\nArrows:\nr1c1 r1c2\n",
            "cages": f"g = {BOARD}\ncages = [\n  (3, [(0, 0), (0, 1)]),\n]\n",
            "kropki": f"puzzle: {UNIQUE}\nkropki:\n  - [1, 2]\n",
            "cage": f"<sudoku><grid>{UNIQUE}</grid><cage sum='3'/></sudoku>",
        }
        for name, text in texts.items():
            self.refuses(text, f"'{name}'")
            self.refuses(text, "--ignore-rules")
            self.reads(text, "--ignore-rules")

    def test_what_adds_no_rule_is_read(self) -> None:
        self.reads(beside(cages=[], diagonal=False, variant="Classic 9x9", rules=["row", "column", "box"]))
        self.reads(beside(regions=BOXES, region="US", symmetry="diagonal", difficulty="killer", box=[3, 3]))
        self.reads("Sudoku 9x9\nvariant: standard\nlevel: killer\n" + GRID)

    def test_the_usual_rules_may_be_listed(self) -> None:
        self.reads(beside(rules=[{"type": "Standard", "fields": {}, "rules": []}]))
        self.refuses(beside(rules=[{"type": "Wibble", "fields": {}, "rules": []}]), "'rules'")
        listed = lines("Reference: https://sudokupad.app/RPBnQFRLR8", "Constraints:", f"- Known: {UNIQUE}")
        self.reads(listed + lines("- Rows:", "- Columns:", "- Boxes:"))
        self.refuses(listed + lines("- Wibble:"), "'Wibble'")
        self.reads(json.dumps({"constraints": {"known": UNIQUE, "rows": None, "wibble": False}}))
        for value in (True, 3, [[1, 2, 3, 4, 5, 6]] * 5):
            self.refuses(json.dumps({"constraints": {"known": UNIQUE, "wibble": value}}), "'wibble'")
        cells = [[[r, c] for r in range(9) for c in range(9) if BOXES[r][c] == box] for box in range(9)]
        self.reads(beside(boxes=cells))
        cells[0][0], cells[1][0] = cells[1][0], cells[0][0]
        self.refuses(beside(boxes=cells), "'boxes'")

    def test_another_game_in_a_square_is_no_sudoku(self) -> None:
        table = "<table>" + ("<tr>" + "<td/>" * 9 + "</tr>") * 9 + "</table>"
        self.refuses(f"<html><head><title>Futoshiki Template</title></head>{table}</html>", "Futoshiki")
        self.refuses("Daily Kakuro 12\n" + GRID, "Kakuro")
        self.refuses(beside(name="KenKen no. 3"), "KenKen")

    def test_a_map_of_letters_beside_a_grid_is_never_dropped(self) -> None:
        rows = ["AAA|BCC|C..", "A..|B.D|C..", "JJ.|...|I.K"] * 3
        self.refuses(GRID + "\n" + lines(*rows), "map")

    def test_a_heading_holds_until_another_lifts_it(self) -> None:
        text = lines(UNIQUE, "variant: diagonal", "", UNIQUE, UNIQUE, "variant: classic", UNIQUE)
        self.expect(convert(text), 2, lines(UNIQUE, "invalid", "invalid", UNIQUE))
        self.refuses(lines("anti-king: yes", "diagonal: no", "", UNIQUE), "anti-king")
        self.expect(convert(lines(UNIQUE, "cages:", "3 = r1c1 r1c2")), 2, lines("invalid"), "cages")

    def test_variant_is_named_where_it_serves_and_then_does(self) -> None:
        self.refuses(beside(variant="Anti-Knight"), "--variant anti-knight")
        counted = run("count", "--variant", "anti-knight", stdin=beside(variant="Anti-Knight"))
        self.assertEqual(counted.stdout, run("count", "--variant", "anti-knight", "-p", UNIQUE).stdout)
        self.refuses(beside(variant="diagonal"), "--variant diagonal", "--variant", "windoku")

    def test_ignored_members_are_listed_when_a_puzzle_is_not_unique(self) -> None:
        self.expect(
            run(stdin=json.dumps({"puzzle": SEVERAL, "id": 1, "zigzags": [1]})), 0, stderr="'zigzags'"
        )
        result = run(stdin=lines("puzzle,zigzags", UNIQUE + ",1", SEVERAL + ",1"))
        self.expect(result, 0, stderr="stdin:3")
        self.assertIn("'zigzags'", result.stderr)


class Variants(Reading):
    def test_each_form_is_found_in_any_input(self) -> None:
        forms = {KILLER: "killer", JIGSAW: "jigsaw", "2x2:a2c1d1c3a": "solo", LINK: "fpuzzles"}
        for text, name in forms.items():
            expected = run("convert", "-f", "fpuzzles", "--input-format", name, "-p", text).stdout
            self.assertIn("load=N4Ig", expected)
            for wrapped in (
                "{}\n",
                "Today\n{} # hard\n",
                'id,puzzle\n1,"{}"\n',
                '{{"id":1,"puzzle":"{}"}}',
                "p: '{}'",
            ):
                with self.subTest(name=name, wrapped=wrapped):
                    self.expect(run("convert", "-f", "fpuzzles", stdin=wrapped.format(text)), 0, expected, "")

    def test_regions_and_deletions_are_never_taken_for_a_note(self) -> None:
        for text in (JIGSAW, UNIQUE + ":111 212"):
            expected = convert(UNIQUE).stdout + convert(text).stdout * 4
            self.assertNotEqual(expected, lines(UNIQUE) * 5)
            self.reads(lines(UNIQUE, *[text] * 4), expected=expected)
            self.reads(lines("puzzle,n", UNIQUE + ",1", *[text + ",1"] * 4), expected=expected)

    def test_a_link_whose_solution_takes_too_long_is_a_timeout(self) -> None:
        result = run(
            "convert", "-f", "sudokupad", "--time-limit", "0.000001", stdin=lines("size 25", "anti-knight")
        )
        self.assertEqual(result.stdout, "timeout\n", result.stderr)
        self.assertEqual(
            result.returncode,
            run("--time-limit", "0.000001", stdin=lines("size 25", "anti-knight")).returncode,
        )

    def test_the_json_of_f_puzzles_keeps_its_rules(self) -> None:
        cells = [[{"value": cell, "given": True} if cell else {} for cell in row] for row in BOARD]
        text = json.dumps({"size": 9, "grid": cells, "antiking": True}, indent=1)
        expected = run("convert", "-f", "fpuzzles", "--variant", "anti-king", "-p", UNIQUE).stdout
        self.expect(run("convert", "-f", "fpuzzles", stdin=text), 0, expected, "")

    def test_the_json_of_f_puzzles_may_be_filled_in(self) -> None:
        cells = [
            [{"value": int(digit), "given": True} for digit in SOLUTION[at : at + 9]]
            for at in range(0, 81, 9)
        ]
        text = json.dumps({"size": 9, "grid": cells, "title": "T", "odd": [{"cell": "R1C1"}]})
        self.expect(run("check", stdin=text), 2, stderr="odd")
        self.assertEqual(json.loads(run("convert", "--keep", "-f", "json", stdin=text).stdout)["title"], "T")

    def test_our_own_solutions_serve_as_answers_in_any_size(self) -> None:
        rng = Random(16)
        large = habits.Sample(rng, 16)
        for puzzles in (
            lines(KILLER, JIGSAW, LINK, "2x2:a2c1d1c3a", UNIQUE),
            lines(LINK, large.line(large.progress)),
        ):
            for options in (["--echo", "-f", "line"], ["-f", "grid"], ["-f", "csv"], ["-f", "json"]):
                with self.subTest(options=options):
                    answers = self.file("answers", run(*options, stdin=puzzles).stdout)
                    self.expect(run("-q", "--expect", answers, stdin=puzzles), 0, stderr="")

    def test_overlapping_grids_with_blank_rows_read_back(self) -> None:
        for name, cells in (
            ("twodoku", 153),
            ("samurai", 369),
            ("windmill", 333),
            ("gattai-8", 576),
            ("sumo", 909),
        ):
            for at in (None, 0, cells // 2):
                line = "".join("5" if cell == at else "." for cell in range(cells)) + f" layout={name}\n"
                for form in ("typed", "grid", "pretty"):
                    self.reads(run("convert", "-f", form, stdin=line).stdout, expected=convert(line).stdout)

    def test_a_line_states_its_own_size(self) -> None:
        small, large = "1..4.4..2..3.3..", "1G" + "." * 254
        self.reads(lines(small, UNIQUE, large, small), expected=lines(small, UNIQUE, large, small))
        self.expect(convert(lines(large, large[1:])), 2, lines(large, "invalid"), "expected 256 cells")
        self.refuses(UNIQUE, "4x4", "--size", "4")
        self.refuses(small.replace("4", "7"), "16")
        self.refuses(lines(*["1 . . 4 . ."] * 5), "expected 6 rows, found 5")
        self.refuses("https://sudokupad.app/RPBnQFRLR8", "network")


class Options(Reading):
    def test_a_named_format_reads_nothing_else(self) -> None:
        texts = {
            "line": lines(UNIQUE),
            "grid": GRID,
            "json": beside(),
            "yaml": f"a:\n  - {UNIQUE}\n",
            "xml": f"<a>{UNIQUE}</a>",
            "code": f"g = {BOARD}",
        }
        for name, text in texts.items():
            self.reads(text, "--input-format", name)
        self.reads(lines("a,b", "1," + UNIQUE), "--input-format", "csv")
        for name, other in (
            ("line", "grid"),
            ("line", "json"),
            ("grid", "line"),
            ("json", "code"),
            ("xml", "json"),
            ("candidates", "line"),
            ("csv", "grid"),
            ("killer", "line"),
        ):
            self.refuses(texts[other], "stdin:1", "--input-format", name)

    def test_column(self) -> None:
        table = lines("puzzle,other", *[f"{SEVERAL},{UNIQUE}"] * 3)
        for column in ("other", "Other", "2"):
            self.reads(table, "--column", column, expected=lines(UNIQUE) * 3)
        self.reads(f"{SEVERAL},{UNIQUE}", "--column", "2")
        self.reads(json.dumps([{"puzzle": SEVERAL, "deep": {"other": BOARD}}]), "--column", "other")
        self.refuses(table, "'absent'", "--column", "absent")
        self.refuses(beside(), "'absent'", "--column", "absent")

    def test_keep_carries_ids_and_labels_through(self) -> None:
        table = lines("id,puzzle,status,note", f'-1,{UNIQUE},new,"=1+1"')
        for command in ("solve", "rate", "canon"):
            header, row = run(command, "--keep", "-f", "csv", stdin=table).stdout.splitlines()
            self.assertTrue(header.startswith("id,input_status,note,puzzle,"), header)
            self.assertTrue(row.startswith(f"-1,new,'=1+1,{UNIQUE},"), row)
        ended = run("convert", "--keep", "-f", "csv", stdin=lines("id,puzzle,", f"1,{UNIQUE},")).stdout
        self.assertTrue(ended.startswith("id,puzzle,"), ended)
        text = json.dumps({"id": 1.50, "tags": ["é", None], "data": {"board": BOARD, "id": "x"}})
        record = json.loads(run("--keep", "-f", "json", stdin=text).stdout)
        self.assertEqual(list(record.items())[:3], [("id", 1.5), ("tags", ["é", None]), ("id_2", "x")])
        odd = run("--keep", "-f", "json", stdin=f"g = {{id: 1\0z, board: {BOARD}}}")
        self.assertEqual(json.loads(odd.stdout)["id"], "1\0z")

    def test_keep_piles_nothing_up_along_a_pipeline(self) -> None:
        for form in "csv", "json":
            text, seen = lines("id,puzzle,status", f"1,{UNIQUE},new"), []
            for _ in range(4):
                seen.append(text := run("--keep", "-f", form, stdin=text).stdout)
            self.assertEqual(seen[2], seen[3])
            self.assertNotIn("input_input", text)
            self.assertIn("new", text)

    def test_an_empty_line_is_an_attempt(self) -> None:
        rng = Random(17)
        puzzles = lines(*(sample.line(sample.progress) for sample in (habits.Sample(rng) for _ in range(3))))
        right = run("-q", stdin=puzzles).stdout.split()
        for lost in range(3):
            answers = self.file("answers", lines(*right[:lost], "", *right[lost + 1 :]))
            scored = run("score", "-f", "json", "--answers", answers, stdin=puzzles)
            correct = [json.loads(line)["correct"] for line in scored.stdout.splitlines()]
            self.assertEqual((correct, scored.returncode), ([i != lost for i in range(3)], 0))

    def test_filter_gives_lines_as_they_came(self) -> None:
        text = lines(
            UNIQUE, *[UNIQUE.replace(".", "0")] * 2, UNIQUE.replace(".", "0", 3), UNIQUE + " a", UNIQUE
        )
        self.expect(run("filter", stdin=text), 0, text, "")

    def test_a_garbled_answer_is_named_and_keeps_its_place(self) -> None:
        rng = Random(15)
        samples = [habits.Sample(rng) for _ in range(3)]
        for repeats in (1, 2, 3):
            puzzles = [sample.line(sample.progress) for sample in samples for _ in range(repeats)]
            right = run("-q", stdin=lines(*puzzles)).stdout.split()
            for lost in range(len(puzzles)):
                answers = self.file(
                    "answers", lines("Answers:", *right[:lost], "I give up", *right[lost + 1 :])
                )
                scored = run("score", "-f", "json", "--answers", answers, stdin=lines(*puzzles)).stdout
                correct = [json.loads(line)["correct"] for line in scored.splitlines()]
                self.assertEqual(correct, [i != lost for i in range(len(puzzles))], (repeats, lost))
                result = run("-q", "--expect", answers, stdin=lines(*puzzles))
                self.expect(result, 2, stderr=f"answers:{lost + 2}: 'I give up'")
                self.assertNotIn(", but", result.stderr)


class Encodings(Reading):
    def table(self, encoding: str, names: list[str]) -> Path:
        return self.saved(
            "t.csv", lines("name,puzzle", *(f"{name},{UNIQUE}" for name in names)).encode(encoding)
        )

    def names_in(self, path: Path, *options: str) -> list[str]:
        result = run("--keep", "-f", "json", path, *options)
        self.expect(result, 0, stderr="")
        return [json.loads(line)["name"] for line in result.stdout.splitlines()]

    def test_what_spreadsheets_save_keeps_its_letters(self) -> None:
        saves = {
            "cp1252": "Müller|Größe;très difficile|Noël|œuvre;São João;fácil|difícil|Niño",
            "cp1251": "лёгкий|сложный|Иван Петров",
            "cp1253": "εύκολο|δύσκολο|μέτριο|Γιώργος Παππάς",
            "cp932": "初級|上級|山田太郎|今日の問題|むずかしい",
            "gbk": "简单|困难|张伟|每日数独|中等难度",
            "cp949": "쉬움|어려움|김민수|오늘의 스도쿠",
            "utf-16": "José|Иван",
        }
        for encoding, samples in saves.items():
            for words in (sample.split("|") for sample in samples.split(";")):
                for names in (words, words * 100, ["plain"] * 1000 + words):
                    with self.subTest(encoding=encoding, words=words, rows=len(names)):
                        self.assertEqual(self.names_in(self.table(encoding, names)), names)

    def test_letters_in_doubt_are_refused_only_where_they_would_be_written(self) -> None:
        for encoding, name in (
            ("cp1252", "José"),
            ("cp1252", "año"),
            ("gbk", "简单"),
            ("cp932", "数独"),
            ("cp1250", "Dvořák"),
        ):
            with self.subTest(name=name):
                path = self.table(encoding, [name])
                self.expect(run(path), 0, lines(SOLUTION), "")
                self.assertEqual(self.names_in(path, "--encoding", encoding), [name])
                for command in (["--keep", "-f", "csv"], ["filter"]):
                    result = run(*command, path)
                    self.expect(result, 2, stderr="--encoding")
                    self.assertTrue(result.stdout.isascii())
                path = self.saved("t.txt", lines("title " + name, UNIQUE).encode(encoding))
                self.expect(run(path), 0, lines(SOLUTION), "")
                for command in (["convert", "-f", "json"], ["-f", "typed"], ["draw"]):
                    self.expect(run(*command, path), 2, stderr="--encoding")

    def test_a_text_in_two_encodings_is_not_written_as_one(self) -> None:
        rows = [f"{name},{UNIQUE}\n".encode(page) for name, page in (("año", "cp1252"), ("José", "utf-8"))]
        self.expect(run("--keep", "-f", "csv", self.saved("t.csv", b"".join(rows))), 2, stderr="--encoding")

    def test_western_signs_are_blanks_and_spaces(self) -> None:
        for text in (
            GRID.replace(".", "·"),
            GRID.replace(" ", "\xa0"),
            GRID.replace(".", "–"),
        ):
            self.expect(run("-f", "line", self.saved("t.txt", text.encode("cp1252"))), 0, lines(SOLUTION), "")

    def test_an_encoding_that_is_not_told_can_be_named(self) -> None:
        path = self.table("utf-16-le", ["José"])
        self.expect(run(path), 2, stderr="--encoding")
        self.assertEqual(self.names_in(path, "--encoding", "UTF-16LE"), ["José"])
        dots = self.saved("t.txt", UNIQUE.replace(".", "·").encode("cp1252"))
        self.expect(run(dots), 2, stderr="--encoding")
        self.expect(run("--encoding", "windows-1252", dots), 0, lines(SOLUTION), "")
        self.expect(run("--encoding", "wibble", path), 2, stderr="'wibble'")


class Bombs(Reading):
    def test_each_is_refused(self) -> None:
        entities = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 9}">' for i in range(9))
        self.refuses(f'<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e0 "1">{entities}]><a>&e9;</a>', "entity")
        aliases = [f"a{i + 1}: &a{i + 1} [{f'*a{i},' * 9}]" for i in range(12)]
        self.refuses(lines("a0: &a0 [1]", *aliases), "aliases")
        for filler, cause in ((b"\0", "binary"), (b"1", "16 MiB"), (b"\n", "no puzzle")):
            self.expect(run(self.saved("bomb.gz", gzip.compress(filler * 2**20) * 2000)), 2, stderr=cause)

    def test_wrong_guesses_come_to_an_end(self) -> None:
        row = "| _ G 3 5 9 A _ B _ 6 2 4 1 7 _ [ |"
        self.expect(convert(json.dumps({"puzzle": lines(row, row.replace("[", "_"))})), 2)
        self.expect(convert("x = [} ([\n" * 50_000 + lines(UNIQUE)), 0, lines(UNIQUE))

    def test_damaged_gzip_loses_nothing_silently(self) -> None:
        data = gzip.compress(lines(UNIQUE).encode())
        result = run(self.saved("cut.gz", data + data[:30]))
        self.expect(result, 2, lines(SOLUTION, "invalid"), "cut short")
