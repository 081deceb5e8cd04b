"""A plain solver, and readers of the one-line forms that the program writes. It shares nothing with it."""

import json
import math
import string
from dataclasses import dataclass, field
from typing import Any, Iterator

SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"
BASE64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"


def decompress(payload: str) -> str:
    bits = iter("".join(f"{BASE64.index(letter):06b}" for letter in payload.rstrip("=")))

    def number(width: int) -> int:
        return sum(int(next(bits)) << place for place in range(width))

    table, text, previous = ["", "", ""], "", ""
    while (code := number(len(table).bit_length())) != 2:
        if code < 2:
            table.append(chr(number(8 << code)))
            code = len(table) - 1
        current = table[code] if code < len(table) else previous + previous[0]
        table += [previous + current[0]] if previous else []
        text, previous = text + current, current
    return text


def link_json(link: str) -> Any:
    site, _, payload = link.partition("?load=")
    assert site == "https://www.f-puzzles.com/", link
    return json.loads(decompress(payload))


def boxes(size: int) -> list[int]:
    rows = max(each for each in range(1, math.isqrt(size) + 1) if size % each == 0)
    return [cell // size // rows * rows + cell % size // (size // rows) for cell in range(size * size)]


@dataclass
class Puzzle:
    givens: list[int]
    regions: list[int]
    flags: set[str] = field(default_factory=set)
    cages: list[tuple[list[int], int]] = field(default_factory=list)

    @property
    def size(self) -> int:
        return math.isqrt(len(self.givens))

    def differ(self, first: int, second: int) -> bool:
        (row, column), (other_row, other_column) = divmod(first, self.size), divmod(second, self.size)
        last = self.size - 1
        return (
            row == other_row
            or column == other_column
            or self.regions[first] == self.regions[second]
            or ("diagonal-" in self.flags and row == column and other_row == other_column)
            or ("diagonal+" in self.flags and row + column == last == other_row + other_column)
            or ("antiknight" in self.flags and abs((row - other_row) * (column - other_column)) == 2)
            or any(first in cells and second in cells for cells, _ in self.cages)
        )

    def solutions(self) -> Iterator[str]:
        """In ascending order."""
        cells = range(len(self.givens))
        peers = [[other for other in cells if other != cell and self.differ(cell, other)] for cell in cells]
        grid = list(self.givens)

        def fill(cell: int) -> Iterator[str]:
            if cell == len(grid):
                yield "".join(SYMBOLS[digit] for digit in grid)
                return
            for digit in [self.givens[cell]] if self.givens[cell] else range(1, self.size + 1):
                grid[cell] = digit
                ending = [(cage, total) for cage, total in self.cages if cell == max(cage)]
                if all(grid[peer] != digit for peer in peers[cell]) and all(
                    sum(grid[each] for each in cage) == total for cage, total in ending
                ):
                    yield from fill(cell + 1)
            grid[cell] = self.givens[cell]

        return fill(0)


def from_link(link: str) -> Puzzle:
    data = link_json(link)
    size = data.pop("size")
    data.pop("ruleset", None)
    cells = [cell for row in data.pop("grid") for cell in row]

    def index(name: str) -> int:
        row, column = name[1:].split("C")
        return (int(row) - 1) * size + int(column) - 1

    cages = [
        ([index(name) for name in cage["cells"]], int(cage["value"])) for cage in data.pop("killercage", [])
    ]
    assert data.keys() <= {"diagonal-", "diagonal+", "antiknight"}, data
    givens = [cell["value"] if cell.get("given") else 0 for cell in cells]
    return Puzzle(
        givens, [cell.get("region", box) for cell, box in zip(cells, boxes(size))], set(data), cages
    )


def read(line: str) -> Puzzle:
    """A line of symbols, a jigsaw or a link."""
    if line.startswith("https:"):
        return from_link(line)
    symbols, _, labels = line.partition(" ")
    regions = [ord(label) for label in labels] or boxes(math.isqrt(len(symbols)))
    return Puzzle([SYMBOLS.index(symbol) for symbol in symbols], regions)


def fpuzzles(line: str, **keys: Any) -> str:
    """f-puzzles' JSON, on one line."""
    size = math.isqrt(len(line))
    cells = [{"value": SYMBOLS.index(symbol), "given": True} if symbol != "." else {} for symbol in line]
    return json.dumps(
        {"size": size, "grid": [cells[at : at + size] for at in range(0, len(line), size)], **keys}
    )
