"""One puzzle a call: text in any form that the program reads, a definition, rows of integers, or cells.

`options` are the command's, with underscores for hyphens: `size=6`, `variant="diagonal"`, `ladder="se"`.
"""

from __future__ import annotations

from ctypes import byref, c_char, c_size_t
from typing import Any

from ._errors import error_in
from ._inputs import position_of, puzzle_of
from ._library import BRIEF, OK, STATUSES, Options, c, call
from ._puzzle import CELLS, TO_CELLS, TO_TEXT, Puzzle, PuzzleLike
from ._results import (
    Check,
    Converted,
    Count,
    Explanation,
    Hint,
    Marks,
    Minimal,
    Rating,
    Solution,
    from_record,
)

# A second handle, with no argument types: checking them would take longer than the solve.
_solve = c["pencilmark_solve"]
_ONE = c_size_t(1)
_BRIEFLY = byref(Options(stop_after=BRIEF))
_Grid = c_char * CELLS
_Byte = c_char * 1


def was_taken(record: dict[str, Any]) -> bool:
    """False for what is no puzzle, or none that the command takes. One with no solution is still taken."""
    return "code" not in record or (
        "puzzle" in record and record["code"] not in ("unsupported", "unsupported-rule")
    )


def record_of(
    command: str,
    puzzle: PuzzleLike,
    time_limit: float | None = None,
    threads: int | None = None,
    **options: Any,
) -> dict[str, Any]:
    request = {
        "puzzle": puzzle_of(puzzle) if options.get("givens") is None else position_of(puzzle),
        **options,
    }
    record: dict[str, Any] = call(command, request, time_limit, threads=threads)
    if not was_taken(record):
        raise error_in(record)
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
        grid, status = _Grid(), _Byte()
        outcome = _solve(puzzle.encode().translate(TO_CELLS), _ONE, grid, status, _BRIEFLY)
        if outcome == OK and (index := status.raw[0]) < 2:
            solution = Puzzle(grid.raw.translate(TO_TEXT).decode())
            return Solution(STATUSES[index], Puzzle(puzzle.replace("0", ".")), solution)
    return from_record(Solution, record_of("solve", puzzle, time_limit, **options))


def count(puzzle: PuzzleLike, limit: int = 1_000_000, **options: Any) -> Count:
    """The number of solutions, up to `limit`; 0 is no limit."""
    return from_record(Count, record_of("count", puzzle, limit=limit, **options))


def rate(puzzle: PuzzleLike, **options: Any) -> Rating:
    return from_record(Rating, record_of("rate", puzzle, **options))


def check(puzzle: PuzzleLike, **options: Any) -> Check:
    """Whether the puzzle has exactly one solution, and if not, what is wrong."""
    return from_record(Check, record_of("check", puzzle, **options))


def marks(puzzle: PuzzleLike, **options: Any) -> Marks:
    """The pencil marks that follow from the givens; with `true=True`, those that occur in some solution."""
    return from_record(Marks, record_of("marks", puzzle, **options))


def minimize(puzzle: PuzzleLike, **options: Any) -> Minimal:
    """A unique puzzle, without the givens that it can spare."""
    return from_record(Minimal, record_of("minimize", puzzle, **options))


def convert(puzzle: PuzzleLike, **options: Any) -> Converted:
    """The puzzle as one line, and as data."""
    return from_record(Converted, record_of("convert", puzzle, **options))


def hint(position: PuzzleLike, givens: PuzzleLike | None = None, **options: Any) -> Hint:
    """The easiest way on. With `givens`, mistakes come first, and the position's cells may have marks."""
    original = None if givens is None else puzzle_of(givens, "givens")
    return from_record(Hint, record_of("hint", position, givens=original, **options))


def explain(puzzle: PuzzleLike, **options: Any) -> Explanation:
    """Every step to the solution."""
    return from_record(Explanation, record_of("explain", puzzle, **options))


def draw(puzzle: PuzzleLike, **options: Any) -> dict[str, Any]:
    """The program's record: `definition`, `drawing`, and with `svg=True`, `svg`."""
    return record_of("draw", puzzle, **options)


def canon(puzzle: PuzzleLike, **options: Any) -> Puzzle:
    """The smallest equivalent puzzle. It is the same for every disguise of one puzzle."""
    record = record_of("canon", puzzle, **options)
    if "error" in record:
        raise error_in(record)
    return Puzzle(record["canonical"])
