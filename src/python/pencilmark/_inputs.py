"""Puzzles and attempts, in the containers that data tools and models leave them in.

Nothing here imports NumPy or pandas. If a value is of one of their types, they are loaded already.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable, Mapping, Set
from typing import Any

from ._errors import PuzzleError
from ._puzzle import CELLS, TO_TEXT, Puzzle

LARGEST = 25
# The fewest cells of overlapping 9x9 grids.
SMALLEST_LAYOUT = 99
BLANKS = ("", ".", "_")


def side_of(cells: int) -> int | None:
    """Of a single grid with that many cells."""
    side = math.isqrt(cells)
    return side if side * side == cells and 4 <= side <= LARGEST else None


def refuse_masks(value: Any, name: str) -> None:
    """A mask may hide the blanks, or the givens, or mark what is missing, so it is never guessed at."""
    masked = sys.modules.get("numpy.ma")
    if masked is not None and isinstance(value, masked.MaskedArray) and masked.is_masked(value):
        raise PuzzleError(f"{name}: some cells are masked; if they are blanks, pass `.filled(0)`")


def _as_array(value: Any) -> Any:
    return value if hasattr(value, "tolist") else value.__array__()


def plain(value: Any, name: str) -> Any:
    """The value with lists for its arrays, text for its bytes, ints for whole floats and None for a gap."""
    refuse_masks(value, name)
    if hasattr(value, "tolist") or hasattr(value, "__array__"):
        value = _as_array(value).tolist()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, Iterable) and not isinstance(value, (str, Mapping, Set)):
        return [each if type(each) is int else plain(each, name) for each in value]
    if isinstance(value, float):
        # A float as long as a whole grid has lost most of its digits.
        return (
            None
            if math.isnan(value)
            else int(value)
            if value.is_integer() and abs(value) < 2**53
            else value
        )
    return None if value is getattr(sys.modules.get("pandas"), "NA", None) else value


def rows_of(grids: Any, name: str) -> Iterable[Any]:
    """One item for each grid. A DataFrame would iterate over the names of its columns."""
    if isinstance(grids, (str, bytes, Mapping)) or not isinstance(grids, Iterable):
        raise PuzzleError(f"{name}: expected a list or an array, found {type(grids).__name__}")
    if not hasattr(grids, "__array__"):
        return grids
    refuse_masks(grids, name)
    array = _as_array(grids)
    each = tuple(array.shape[1:])
    is_text = getattr(array.dtype, "kind", "") in ("O", "S", "U")
    is_flat = len(each) == 1 and (
        side_of(each[0]) or each[0] >= SMALLEST_LAYOUT or (is_text and each[0] == 9)
    )
    if not (each in ((), (1,)) or is_flat or len(each) == 2):
        raise PuzzleError(
            f"{name}: expected one column, or a shape such as (n, 81) or (n, 9, 9), found {array.shape}"
        )
    rows: Iterable[Any] = array[:, 0] if each == (1,) else array
    return rows


def _are_rows_of_text(items: list[Any]) -> bool:
    return 4 <= len(items) <= LARGEST and all(
        isinstance(row, str) and len(items) <= len(row) < CELLS for row in items
    )


def _number_in(cell: Any) -> int | None:
    if cell is None or cell in BLANKS:
        return 0
    if isinstance(cell, str) and cell.isascii() and cell.isdigit() and len(cell) <= 2:
        return int(cell)
    return cell if type(cell) is int else None


def _digits(cells: list[Any], highest: int, name: str) -> list[int]:
    digits = []
    for index, cell in enumerate(cells):
        digit = _number_in(cell)
        if digit is None or not 0 <= digit <= highest:
            raise PuzzleError(f"{name}[{index}]: expected an integer from 0 to {highest}, found {cell!r}")
        digits.append(digit)
    return digits


def _line_of(digits: Iterable[int]) -> str:
    return bytes(digits).translate(TO_TEXT).decode()


def puzzle_of(puzzle: Any, name: str = "puzzle") -> Any:
    """As the JSON call takes it: text, a definition, rows or cells. Classic cells become a line."""
    if isinstance(puzzle, Puzzle):
        return puzzle._as_request()
    items = puzzle if isinstance(puzzle, str) else plain(puzzle, name)
    if isinstance(items, (str, Mapping)):
        return items
    if not isinstance(items, list):
        raise PuzzleError(f"{name}: expected text, a definition or integers, found {type(puzzle).__name__}")
    if _are_rows_of_text(items):
        return "\n".join(items)
    if not items or not all(isinstance(row, list) for row in items):
        cells = _digits(items, side_of(len(items)) or LARGEST, name)
        return _line_of(cells) if len(cells) == CELLS else cells
    highest = len(items) if len(items) == len(items[0]) <= LARGEST else LARGEST
    rows = [_digits(row, highest, f"{name}[{index}]") for index, row in enumerate(items)]
    return _line_of(digit for row in rows for digit in row) if list(map(len, rows)) == [9] * 9 else rows


def position_of(position: Any) -> Any:
    """As `puzzle_of`, but in one list of cells, each may be its marks: a string, list or set of digits."""
    items = position if isinstance(position, str) else plain(position, "puzzle")
    if isinstance(items, list) and not _are_rows_of_text(items):
        are_rows = all(
            isinstance(row, list) and len(row) == len(items[0]) >= len(items) / 4 + 1 for row in items
        )
        if not are_rows and any(isinstance(c, (list, Set)) or (isinstance(c, str) and c[1:]) for c in items):
            return [sorted(cell) if isinstance(cell, Set) else cell for cell in items]
    return puzzle_of(items)


def _attempt_in_list(items: list[Any], name: str) -> Any:
    rows = [item for item in items if isinstance(item, list)]
    cells = [cell for item in items for cell in (item if isinstance(item, list) else [item])]
    for cell in cells:
        if not (cell is None or type(cell) is int or (isinstance(cell, str) and len(cell) < 16)):
            raise PuzzleError(f"{name}: expected one grid of whole numbers, found {cell!r:.40} in it")
    # Several grids, or a vector of likelihoods for each cell.
    too_long = any(len(row) >= CELLS or (len(row) >= 4 and len(rows) == len(row) ** 2) for row in rows)
    if too_long or len(cells) == 9 * CELLS or len(cells) > 45 * 45:
        raise PuzzleError(f"{name}: expected one grid, found {len(cells)} cells")
    numbers = [_number_in(cell) for cell in cells]
    digits = [number for number in numbers if number is not None and 0 <= number <= LARGEST]
    if len(digits) != len(cells) or len(set(map(len, rows))) > 1 or 0 < len(rows) < len(items):
        return ""
    width = len(rows[0]) if rows else side_of(len(digits))
    if not width or (width == 9 and len(digits) == CELLS):
        return _line_of(digits) if max(digits, default=0) <= 9 else ""
    return [digits[start : start + width] for start in range(0, len(digits), width)]


def attempt_of(answer: Any, name: str) -> Any:
    """Text, in which the engine finds the grid, or rows. Raises PuzzleError for what cannot be marked."""
    answer = plain(answer, name)
    while isinstance(answer, list) and len(answer) == 1 and isinstance(answer[0], (list, str)):
        answer = answer[0]
    if answer is None or isinstance(answer, str):
        return answer or ""
    if type(answer) is int and side_of(len(str(answer))):
        return str(answer)
    if not isinstance(answer, list):
        raise PuzzleError(f"{name}: expected text or cells, found {type(answer).__name__}")
    return "\n".join(answer) if _are_rows_of_text(answer) else _attempt_in_list(answer, name)
