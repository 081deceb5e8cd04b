"""The published puzzles of other sizes and variants, through the program."""

import json
import os
import re
import sys
from itertools import groupby
from pathlib import Path
from typing import Any, Iterator, NamedTuple

from program import ProgramTest, lines, run

if not os.environ.get("PENCILMARK_CORPUS"):
    sys.exit(77)


class Row(NamedTuple):
    puzzle: str
    solution: str
    notes: str


def rows_of(name: str) -> list[Row]:
    path = Path(os.environ["PENCILMARK_CORPUS"]) / "variants" / f"{name}.tsv"
    rows = [Row(*line.split("\t")) for line in path.read_text().splitlines()[1:]]
    return [
        row._replace(solution=row.solution or "".join(re.findall(r"computed=(\w+)", row.notes)))
        for row in rows
    ]


def sets() -> Iterator[tuple[list[str], list[Row]]]:
    """Rows with the options that read them. The sets that take seconds a puzzle give a few rows each."""
    yield ["--input-format", "fpuzzles"], rows_of("fpuzzles") + rows_of("sudokupad")
    yield ["--input-format", "killer"], rows_of("killer-ordinary") + rows_of("killer-hard")[:3]
    yield ["--input-format", "jigsaw"], rows_of("jigsaw")
    yield ["--input-format", "solo"], rows_of("solo")
    yield ["--size", "16"], rows_of("16x16-ordinary") + rows_of("16x16-hard")[:3]
    yield ["--size", "25"], rows_of("25x25")[-2:]
    for cells, rows in groupby(rows_of("diagonal"), lambda row: len(row.puzzle)):
        yield ["--variant", "diagonal", "--size", str(round(cells**0.5))], list(rows)
    for box, rows in groupby(rows_of("small"), lambda row: re.findall(r"box=(\w+)", row.notes)):
        yield ["--size", *box], list(rows)


def records(*args: str, puzzles: list[str]) -> list[Any]:
    return [json.loads(line) for line in run(*args, "-f", "json", stdin=lines(*puzzles)).stdout.splitlines()]


def as_digits(solution: str) -> str:
    """A link does not say which alphabet its puzzle came in."""
    return (
        solution.translate(str.maketrans("ABCDEFGHIJKLMNOP", "123456789ABCDEFG"))
        if solution.isalpha()
        else solution
    )


class Corpus(ProgramTest):
    def solves(self, options: list[str], puzzles: str, solutions: list[str]) -> None:
        """Each puzzle must be unique, even the few that have no published solution."""
        result = run("--unique", *options, stdin=puzzles)
        self.expect(result, 0, None, "")
        found = result.stdout.splitlines()
        self.assertEqual(found, [published or ours for published, ours in zip(solutions, found)])
        self.assertEqual(len(found), len(solutions))

    def test_every_puzzle_gives_its_published_solution(self) -> None:
        for options, rows in sets():
            with self.subTest(options=options):
                self.solves(options, lines(*(row.puzzle for row in rows)), [row.solution for row in rows])

    def test_each_form_is_recognised_and_written_so_that_it_reads_back(self) -> None:
        for name in "fpuzzles", "sudokupad", "killer-ordinary", "jigsaw", "solo", "16x16-ordinary":
            rows = rows_of(name)
            with self.subTest(name=name):
                written = records("convert", puzzles=[row.puzzle for row in rows])
                self.solves([], lines(*(each["puzzle"] for each in written)), [row.solution for row in rows])

    def test_links_written_from_them_give_it_too(self) -> None:
        for options, rows in sets():
            with self.subTest(options=options):
                links = run("convert", *options, "-f", "fpuzzles", stdin=lines(*(row.puzzle for row in rows)))
                self.solves(
                    ["--input-format", "fpuzzles"], links.stdout, [as_digits(row.solution) for row in rows]
                )

    def test_a_link_whose_rules_are_only_drawn_or_in_prose_gets_a_note(self) -> None:
        rows = rows_of("fpuzzles-traps")
        found = records("count", "--limit", "2", puzzles=[row.puzzle for row in rows])
        self.assertEqual(len(found), len(rows))
        for row, record in zip(rows, found):
            status = (
                "multiple"
                if "several" in row.notes
                else "unsolvable"
                if "no solution" in row.notes
                else "unique"
            )
            self.assertEqual((record["status"], "note" in record), (status, True), row.notes)

    def test_a_link_that_hides_rules_is_refused(self) -> None:
        found = records(puzzles=[row.puzzle for row in rows_of("daily-traps")])
        self.assertEqual([record.get("code") for record in found], ["unsupported-rule"] * 20)

    def test_every_puzzle_comes_back_the_same(self) -> None:
        def definitions(text: str) -> list[Any]:
            found = run("convert", "-f", "json", "--time-limit", "0.001", stdin=text).stdout
            return [json.loads(line).get("definition") for line in found.splitlines()]

        def tidy(definition: Any) -> Any:
            """A link lists its rules by kind, and knows one alphabet."""
            rules = sorted(map(json.dumps, definition["rules"]))
            return {
                **definition,
                "rules": rules,
                "alphabet": None,
                "prose": definition.get("prose", "").split(),
            }

        folder = Path(os.environ["PENCILMARK_CORPUS"]) / "variants"
        for path in sorted(folder.glob("*.tsv")):
            rows = path.read_text().splitlines()[1:]
            text = lines(*rows[:: 1 + len(rows) // int(os.environ.get("PENCILMARK_SAMPLE", 25))])
            whole = run("convert", "-f", "json", "--time-limit", "0.001", stdin=text).stdout
            expected = [json.loads(line)["definition"] for line in whole.splitlines()]
            forms = {"record": whole, "definition": lines(*map(json.dumps, expected))}
            for form in ["typed"] if path.stem == "overlapping" else ["typed", "fpuzzles"]:
                forms[form] = run("convert", "-f", form, stdin=text).stdout
            for form, written in forms.items():
                with self.subTest(file=path.name, form=form):
                    self.assertEqual(list(map(tidy, definitions(written))), list(map(tidy, expected)))

    def test_overlapping_grids_give_their_published_solutions(self) -> None:
        every = rows_of("overlapping")
        self.solves([], lines(*map("\t".join, every)), [row.solution for row in every])
        for layout, group in groupby(
            rows_of("overlapping"), lambda row: re.findall(r"layout=(\S+)", row.notes)
        ):
            rows = list(group)
            self.solves(
                ["--layout", *layout], lines(*(row.puzzle for row in rows)), [row.solution for row in rows]
            )
