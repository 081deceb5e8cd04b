"""Attempts at puzzles, in the containers that models and data tools leave them in."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Set
from typing import Any

from ._library import call
from ._puzzle import CELLS, TO_CELLS, PuzzleError

# A line that is too short to be a grid, and so is marked as malformed.
NO_GRID = "0" * (CELLS - 1)


def _is_missing(value: Any) -> bool:
    return value is None or (isinstance(value, float) and math.isnan(value))


def whole_cells(value: Any) -> Any:
    """The value with lists for its arrays, text for its bytes, and integers for floats that are cells."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    elif hasattr(value, "__array__"):
        value = value.__array__().tolist()
    if isinstance(value, (list, tuple)):
        return [each if type(each) is int else whole_cells(each) for each in value]
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    # A float as long as a whole grid has lost most of its digits.
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 2**53 else value


def rows_of(grids: Any, name: str) -> Iterable[Any]:
    """One item for each grid. A DataFrame would iterate over the names of its columns."""
    if isinstance(grids, (str, bytes, Mapping)):
        raise PuzzleError(f"{name}: expected a list or an array, found {type(grids).__name__}")
    rows: Iterable[Any] = grids
    if hasattr(grids, "__array__"):
        array = grids if hasattr(grids, "tolist") else grids.__array__()
        shape = tuple(array.shape)
        if shape[1:] not in ((), (1,), (CELLS,), (9, 9)):
            raise PuzzleError(f"{name}: expected the shape (n,), (n, 1), (n, 81) or (n, 9, 9), found {shape}")
        rows = array[:, 0] if shape[1:] == (1,) else array
    return rows


def _line_of_text(text: str) -> str:
    if len(text) != CELLS or 255 in text.encode(errors="replace").translate(TO_CELLS):
        try:
            text = call("convert", {"puzzle": text}).get("puzzle", "")
        except ValueError:
            return NO_GRID
    return text if len(text) == CELLS else NO_GRID


def _cell(value: Any, name: str) -> str:
    if type(value) is int or isinstance(value, str):
        return str(value)
    if _is_missing(value):
        return "."
    raise PuzzleError(f"{name}: expected whole numbers, found {value!r}")


def _line_of_list(items: list[Any], name: str) -> str:
    if len(items) == 1 and isinstance(items[0], (list, str)):
        return attempt_of(items[0], name)
    if len(items) == 9 and all(isinstance(row, str) for row in items):
        return _line_of_text("\n".join(items))
    rows = [item for item in items if isinstance(item, list)]
    cells = [_cell(cell, name) for item in items for cell in (item if isinstance(item, list) else [item])]
    if len(cells) >= 2 * CELLS or any(len(cell) >= CELLS for cell in cells):
        raise PuzzleError(f"{name}: expected one grid of 81 cells, found more")
    fits = (
        len(cells) == CELLS and all(len(row) == 9 for row in rows) and all(len(cell) == 1 for cell in cells)
    )
    return _line_of_text("".join(cells)) if fits else NO_GRID


def attempt_of(answer: Any, name: str) -> str:
    """The attempt as a line. Raises PuzzleError for a kind of value that cannot be marked."""
    answer = whole_cells(answer)
    if _is_missing(answer):
        return NO_GRID
    if isinstance(answer, str) or (type(answer) is int and len(str(answer)) == CELLS):
        return _line_of_text(str(answer))
    if isinstance(answer, Iterable) and not isinstance(answer, (Mapping, Set)):
        return _line_of_list(answer if isinstance(answer, list) else whole_cells(list(answer)), name)
    raise PuzzleError(f"{name}: expected text or cells, found {type(answer).__name__}")
