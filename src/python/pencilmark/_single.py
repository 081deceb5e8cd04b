"""One puzzle a call: text in any form that the program reads, 81 integers, or nine rows of nine.

`options` are the command's, with underscores for hyphens: `size=6`, `variant="diagonal"`, `ladder="player"`.
"""

from __future__ import annotations

from ctypes import c_char
from typing import Any

from ._library import BRIEFLY, OK, STATUSES, c, call
from ._puzzle import CELLS, TO_CELLS, TO_TEXT, Puzzle, PuzzleError, PuzzleLike, text_of
from ._results import Check, Count, Explanation, Hint, Marks, Minimal, Rating, Solution, from_record

_Grid = c_char * CELLS
_Byte = c_char * 1


def record_of(command: str, puzzle: PuzzleLike, time_limit: float | None, **options: Any) -> dict[str, Any]:
    try:
        record: dict[str, Any] = call(command, {"puzzle": text_of(puzzle), **options}, time_limit)
    except ValueError as error:
        if str(error).startswith(("puzzle", "givens")):
            raise PuzzleError(str(error)) from None
        raise
    if "puzzle" not in record or record.get("error", "").startswith("only classic"):
        raise PuzzleError(record["error"])
    return record


def solve(puzzle: PuzzleLike, *, time_limit: float | None = None, **options: Any) -> Solution:
    """The solution, and whether it is the only one."""
    # A plain line needs no JSON, which would take longer than the solve.
    if (
        isinstance(puzzle, str)
        and len(puzzle) == CELLS
        and puzzle.isascii()
        and time_limit is None
        and not options
    ):
        cells, grid, status = puzzle.encode().translate(TO_CELLS), _Grid(), _Byte()
        if c.pencilmark_solve(cells, 1, grid, status, BRIEFLY) == OK:
            code = status.raw[0]
            solution = Puzzle(grid.raw.translate(TO_TEXT), "ascii") if code < 2 else None
            return Solution(STATUSES[code], Puzzle(puzzle.replace("0", ".")), solution)
    return from_record(Solution, record_of("solve", puzzle, time_limit, **options))


def count(
    puzzle: PuzzleLike, limit: int = 1_000_000, *, time_limit: float | None = None, **options: Any
) -> Count:
    """The number of solutions, up to `limit`; 0 is no limit."""
    return from_record(Count, record_of("count", puzzle, time_limit, limit=limit, **options))


def rate(puzzle: PuzzleLike, *, time_limit: float | None = None) -> Rating:
    return from_record(Rating, record_of("rate", puzzle, time_limit))


def check(puzzle: PuzzleLike, *, time_limit: float | None = None, **options: Any) -> Check:
    """Whether the puzzle has exactly one solution, and if not, what is wrong."""
    return from_record(Check, record_of("check", puzzle, time_limit, **options))


def marks(puzzle: PuzzleLike, *, time_limit: float | None = None, **options: Any) -> Marks:
    """The pencil marks that follow from the givens; with `true=True`, those that occur in some solution."""
    return from_record(Marks, record_of("marks", puzzle, time_limit, **options))


def minimize(puzzle: PuzzleLike, *, time_limit: float | None = None, **options: Any) -> Minimal:
    """A unique puzzle, without the givens that it can spare."""
    return from_record(Minimal, record_of("minimize", puzzle, time_limit, **options))


def hint(
    position: PuzzleLike, givens: PuzzleLike | None = None, *, time_limit: float | None = None, **options: Any
) -> Hint:
    """The easiest way on. With `givens`, mistakes come first."""
    original = None if givens is None else text_of(givens, "givens")
    return from_record(Hint, record_of("hint", position, time_limit, givens=original, **options))


def explain(puzzle: PuzzleLike, *, time_limit: float | None = None, **options: Any) -> Explanation:
    """Every step to the solution."""
    return from_record(Explanation, record_of("explain", puzzle, time_limit, **options))


def canon(puzzle: PuzzleLike) -> Puzzle:
    """The smallest equivalent puzzle. It is the same for every disguise of one puzzle."""
    record = record_of("canon", puzzle, None)
    if "canonical" not in record:
        raise PuzzleError(record["error"])
    return Puzzle(record["canonical"])
