"""Every command that takes overlapping grids, on each named layout, against a plain search."""

import json
from typing import Any, Iterator

from program import ProgramTest, lines, run

GATTAI = [(0, 0), (0, 12), (0, 24), (6, 6), (6, 18), (12, 0), (12, 12), (12, 24)]
LAYOUTS = {
    "twodoku": [(0, 0), (6, 6)],
    "butterfly": [(0, 0), (0, 3), (3, 0), (3, 3)],
    "flower": [(0, 3), (3, 0), (3, 3), (3, 6), (6, 3)],
    "sohei": [(0, 6), (6, 0), (6, 12), (12, 6)],
    "samurai": [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)],
    "windmill": [(0, 3), (3, 12), (6, 6), (9, 0), (12, 9)],
    "gattai-8": GATTAI,
    "shogun": GATTAI + [(0, 36), (6, 30), (12, 36)],
    "sumo": GATTAI + [(18, 6), (18, 18), (24, 0), (24, 12), (24, 24)],
}
Square = tuple[int, int]


def peers_of(corners: list[Square]) -> dict[Square, set[Square]]:
    peers: dict[Square, set[Square]] = {}
    for top, left in corners:
        grid = [(top + i // 9, left + i % 9) for i in range(81)]
        for r, c in grid:
            peers.setdefault((r, c), set()).update(
                (y, x) for y, x in grid if y == r or x == c or (y // 3, x // 3) == (r // 3, c // 3)
            )
    return dict(sorted(peers.items()))


def fillings(grid: dict[Square, str], peers: dict[Square, set[Square]]) -> Iterator[str]:
    blank = next((square for square in grid if grid[square] == "."), None)
    if blank is None:
        yield "".join(grid.values())
        return
    for digit in sorted(set("123456789") - {grid[peer] for peer in peers[blank]}):
        yield from fillings({**grid, blank: digit}, peers)


def record(*args: str, puzzle: str) -> Any:
    return json.loads(run(*args, "-f", "json", stdin=puzzle).stdout)


class Layouts(ProgramTest):
    def test_each_command_on_each_layout(self) -> None:
        for name, corners in LAYOUTS.items():
            with self.subTest(name):
                self.check_layout(name, peers_of(corners))

    def check_layout(self, name: str, peers: dict[Square, set[Square]]) -> None:
        # This pattern fills every grid that starts on a box. The first blanks can be filled in several ways.
        full = {(r, c): str((3 * r + r // 3 + c) % 9 + 1) for r, c in peers}
        left = min(c for r, c in full if r == 0)
        blanks = [(r, c) for r in range(3) for c in range(left, left + 9, 3)] + list(full)[40::7]
        draft = {**full, **dict.fromkeys(blanks, ".")}
        solutions = list(fillings(draft, peers))
        text = run("convert", "--layout", name, stdin=lines("".join(draft.values()))).stdout
        self.assertEqual(run("--all", stdin=text).stdout.split(), solutions)
        self.assertEqual(record("count", puzzle=text)["count"], len(solutions))
        columns = [[grid[cell] for grid in solutions] for cell in range(len(peers))]
        counts = [{digit: column.count(digit) for digit in column} for column in columns]
        self.assertEqual(record("marks", "--counts", puzzle=text)["counts"], counts)
        marks = ["".join(sorted(each)) if given == "." else "" for each, given in zip(counts, draft.values())]
        self.assertEqual(record("marks", "--true", puzzle=text)["marks"], marks)
        ambiguous = [f"r{r + 1}c{c + 1}" for (r, c), each in zip(peers, counts) if len(each) > 1]
        self.assertEqual(record("check", puzzle=text)["ambiguous"], ambiguous)
        for form in "line", "grid", "pretty", "csv":
            written = run("convert", "-f", form, stdin=text).stdout
            self.expect(run("convert", "-f", "line", stdin=written), 0, text)
        definition = json.dumps(record("convert", puzzle=text)["definition"])
        self.expect(run("convert", "-f", "line", stdin=definition), 0, text)
        if len(peers) < 400:
            minimal = run("minimize", "--layout", name, stdin=lines(solutions[0])).stdout
            self.assertEqual(record("check", "--redundant", puzzle=minimal)["redundant"]["givens"], [])
            self.expect(run("--unique", stdin=minimal), 0, lines(solutions[0]))
