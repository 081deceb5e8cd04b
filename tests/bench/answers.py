"""Checks of a program's output that owe nothing to the engine. Each raises BenchError at a wrong answer."""

import re
from functools import reduce
from operator import or_

from puzzles import DIGITS, LINE, BenchError

UNITS = (
    [[9 * row + i for i in range(9)] for row in range(9)]
    + [[9 * i + column for i in range(9)] for column in range(9)]
    + [[box // 3 * 27 + box % 3 * 3 + i // 3 * 9 + i % 3 for i in range(9)] for box in range(9)]
)
PEERS = [{peer for unit in UNITS if cell in unit for peer in unit} - {cell} for cell in range(81)]
# How many answers of a run Python's own slow search confirms.
SEARCHED = 10


def table(values: dict[int, int]) -> bytes:
    return bytes(values.get(byte, 0) for byte in range(256))


GIVEN_MASK = table({digit: 0xFF for digit in DIGITS})
# Nine digits do not fit the bits of a byte, so they take two tables. Each has the byte of a complete unit.
DIGIT_BITS = [(table({DIGITS[i]: 1 << i for i in range(8)}), b"\xff"), (table({DIGITS[8]: 1}), b"\x01")]


def wide(data: bytes) -> int:
    return int.from_bytes(data, "little")


def all_solved(puzzles: bytes, solutions: bytes) -> bool:
    """Checks many lines at once: a big integer holds one cell of every solution, a byte each."""
    if (wide(puzzles) ^ wide(solutions)) & wide(puzzles.translate(GIVEN_MASK)):
        return False
    for bits, complete in DIGIT_BITS:
        marks = solutions.translate(bits)
        cells = [wide(marks[cell::LINE]) for cell in range(81)]
        full = wide(complete * (len(puzzles) // LINE))
        if any(reduce(or_, (cells[cell] for cell in unit)) != full for unit in UNITS):
            return False
    return True


def count_solutions(puzzle: bytes, limit: int) -> int:
    """Plain backtracking on the cell with the fewest candidates."""

    def search(blanks: dict[int, set[int]], wanted: int) -> int:
        if not blanks:
            return 1
        cell = min(blanks, key=lambda blank: len(blanks[blank]))
        found = 0
        for digit in blanks[cell]:
            rest = {at: ds - {digit} if at in PEERS[cell] else ds for at, ds in blanks.items() if at != cell}
            found += search(rest, wanted - found)
            if found == wanted:
                break
        return found

    seen = [{puzzle[peer] for peer in PEERS[cell]} for cell in range(81)]
    if any(puzzle[cell] in DIGITS and puzzle[cell] in seen[cell] for cell in range(81)):
        return 0
    return search({cell: set(DIGITS) - seen[cell] for cell in range(81) if puzzle[cell] not in DIGITS}, limit)


def records(output: bytes, count: int, pattern: bytes = b"") -> list[bytes]:
    lines = output.splitlines()
    if len(lines) != count:
        raise BenchError(f"{len(lines)} lines of output for {count} puzzles")
    for number, line in enumerate(lines if pattern else [], 1):
        if not re.fullmatch(pattern, line):
            raise BenchError(f"line {number} is not an answer: {line[:100]!r}")
    return lines


def agree(got: list[bytes], expected: list[bytes], source: str) -> None:
    for number, (one, other) in enumerate(zip(got, expected), 1):
        if one != other:
            raise BenchError(f"line {number} is {one!r}, but {other!r} by {source}")


def solutions(puzzles: bytes, output: bytes) -> None:
    """Each line ends in a complete grid that keeps its puzzle's givens."""
    lines = records(output, len(puzzles) // LINE)

    def solved(start: int, end: int) -> bool:
        grids = b"".join([line[-81:].rjust(81) + b"\n" for line in lines[start:end]])
        return all_solved(puzzles[start * LINE : end * LINE], grids)

    step = 4096
    for start in range(0, len(lines), step):
        if not solved(start, start + step):
            at = next(at for at in range(start, start + step) if not solved(at, at + 1))
            raise BenchError(f"line {at + 1} does not solve {puzzles[at * LINE:][:81]!r}: {lines[at]!r}")


def counts(puzzles: bytes, output: bytes, limit: int, period: int) -> list[bytes]:
    """The counts without their `+`. Puzzles `period` apart are equivalent; a limit of 0 is none."""
    found = [line.rstrip(b"+") for line in records(output, len(puzzles) // LINE, rb"\d+\+?")]
    agree(found, found[:period] + found, "an equivalent puzzle")
    cap = limit or 1000
    searched = [count_solutions(line, cap) for line in puzzles[: SEARCHED * LINE].splitlines()]
    capped = [b"%d" % min(int(count), cap) for count in found[:SEARCHED]]
    agree(capped, [b"%d" % count for count in searched], "backtracking")
    return found


def ratings(output: bytes, count: int) -> list[bytes]:
    """The ER of each line."""
    lines = records(output, count, rb"(.*[ =])?\d+\.\d/\d+\.\d/\d+\.\d.*")
    return [re.split(rb"[ =]", line.split(b"/")[0])[-1] for line in lines]


def new_puzzles(output: bytes, count: int) -> None:
    lines = records(output, count, rb"[0-9.]{81}")
    if len(set(lines)) != count:
        raise BenchError("a puzzle is repeated")
    for line in lines[:SEARCHED]:
        if count_solutions(line, 2) != 1:
            raise BenchError(f"{line!r} does not have exactly one solution")


def canonical_forms(puzzles: bytes, output: bytes, period: int) -> None:
    forms = records(output, len(puzzles) // LINE, rb"[1-9.]{81}")
    agree(forms, forms[:period] + forms, "an equivalent puzzle")
    blanks = [[b"%d blanks" % line.count(b".") for line in lines] for lines in (forms, puzzles.splitlines())]
    agree(blanks[0], blanks[1], "its puzzle")
