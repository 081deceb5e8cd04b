"""Many puzzles a call, with NumPy arrays for the results.

Classic puzzles go to the engine as they lie in memory, and all others as JSON. NumPy is imported on first
use, so the rest of the package works without it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ._datasets import records_of
from ._errors import PuzzleError
from ._inputs import puzzle_of, rows_of
from ._library import STATUSES, Options, c, call, lines_in, names, run, whole
from ._numbers import is_classic, numbers_in
from ._puzzle import CELLS, TO_CELLS
from ._single import record_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

SCALE = ("er", "ep", "ed")
NAMED = ("level", "technique")


def _givens_of(request: Any, **options: Any) -> list[int | None]:
    """With None where overlapping grids leave a gap. The puzzle's status is not waited for."""
    givens: list[int | None] = record_of("convert", request, 1e-6, **options)["definition"]["givens"]
    return givens


def _cells_of(puzzle: Any, name: str) -> bytes:
    request = puzzle_of(puzzle, name)
    if isinstance(request, list):
        return bytes(cell for item in request for cell in (item if isinstance(item, list) else [item]))
    cells = request.encode().translate(TO_CELLS) if isinstance(request, str) else b""
    if len(cells) == CELLS and 255 not in cells:
        return cells
    if isinstance(request, str):
        lines = lines_in(request.encode(), name, {})
        if len(lines) != 1:
            raise PuzzleError(f"{name}: expected one puzzle, found {len(lines)}")
        is_plain = len(lines[0]) != 9 * CELLS and re.fullmatch("[0-9A-Y.]+", lines[0]) is not None
    else:
        is_plain = not request.get("rules") and _has_usual_boxes(request)
    if not is_plain:
        raise PuzzleError(f"{name}: an array holds only givens, and this puzzle has more", "unsupported")
    return bytes(cell for cell in _givens_of(request) if cell is not None)


def _has_usual_boxes(definition: Any) -> bool:
    bare = {"size": definition.get("size"), "givens": definition.get("givens")}
    given, usual = call("convert", {"puzzles": [definition, bare]}, 1e-6, many=True)["records"]
    return bool(given.get("definition", {}).get("regions") == usual.get("definition", {}).get("regions"))


def to_array(puzzles: Any) -> NDArray[np.uint8]:
    """Plain puzzles of one size as a contiguous uint8 array. One that is so already is not copied."""
    import numpy as np

    if isinstance(puzzles, (str, bytes)):
        raise PuzzleError("expected a list or an array of puzzles; `read` makes a list from text")
    array = numbers_in(puzzles)
    if array is not None:
        return array
    items = list(rows_of(puzzles, "puzzles"))
    grids = [_cells_of(item, f"puzzles[{index}]") for index, item in enumerate(items)]
    size = len(grids[0]) if grids else CELLS
    for index, grid in enumerate(grids):
        if len(grid) != size:
            raise PuzzleError(f"puzzles[{index}]: expected {size} cells, as the first has", "unsupported")
    rows = len(items[0]) if items and not isinstance(items[0], (str, bytes, dict)) else size
    shape = (rows, size // rows) if 1 < rows < size and size % rows == 0 else (size,)
    return np.frombuffer(bytearray().join(grids), np.uint8).reshape(len(grids), *shape)


def _gathered(puzzles: Any, options: dict[str, Any]) -> tuple[Any, bool]:
    """An array if one can hold the puzzles, and whether they are classic."""
    if isinstance(puzzles, Iterator):
        puzzles = list(puzzles)
    if options.keys() - {"threads", "time_limit"}:
        array = numbers_in(puzzles)
        return list(rows_of(puzzles, "puzzles")) if array is None else array, False
    try:
        array = to_array(puzzles)
    except PuzzleError as error:
        if error.code != "unsupported":
            raise
        return list(rows_of(puzzles, "puzzles")), False
    return array, is_classic(array)


def _each(
    function: Any,
    array: Any,
    out: Any,
    *before: int,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Any:
    """Runs an array call, and returns the statuses."""
    import numpy as np

    codes = np.empty(len(array), np.uint8)

    def work(options: Options) -> int:
        return int(
            function(array.ctypes.data, len(array), *before, out.ctypes.data, codes.ctypes.data, options)
        )

    run(work, threads, time_limit, brief=len(array) <= 4096)
    return np.array(STATUSES).take(codes)


def _columns(command: str, puzzles: Any, members: tuple[str, ...], **options: Any) -> tuple[Any, Any]:
    """A list for each of these members of the records, and the statuses."""
    import numpy as np

    columns: dict[str, list[Any]] = {name: [] for name in (*members, "status")}
    for record in records_of(command, puzzles, strict=False, **options):
        for name, column in columns.items():
            column.append(record.get(name))
    statuses = np.array(columns.pop("status"), np.array(STATUSES).dtype)
    return columns, statuses


def _digits_of(solution: str) -> bytes:
    """A solution has every symbol, and each alphabet is in ascending order."""
    symbols = bytes(sorted(set(solution.encode())))
    return solution.encode().translate(bytes.maketrans(symbols, bytes(range(1, len(symbols) + 1))))


def solve_many(puzzles: Any, **options: Any) -> tuple[NDArray[np.uint8], NDArray[np.str_]]:
    """The solutions, in the shape of the puzzles and blank where there is none, and the statuses."""
    import numpy as np

    puzzles, classic = _gathered(puzzles, options)
    if classic:
        solutions = np.empty_like(puzzles)
        return solutions, _each(c.pencilmark_solve, puzzles, solutions, **options)
    columns, statuses = _columns("solve", puzzles, ("solution",), **options)
    found = {index: _digits_of(text) for index, text in enumerate(columns["solution"]) if text}
    sizes = set(map(len, found.values()))
    if len(sizes) > 1:
        raise PuzzleError(
            "the solutions differ in size, so no array holds them; `many` gives a list", "unsupported"
        )
    size = max(sizes, default=CELLS)
    solutions = np.zeros(getattr(puzzles, "shape", (len(puzzles), size)), np.uint8)
    cells: Any = slice(None)
    if found and solutions[0].size != size:
        reading = {name: options.get(name) for name in ("size", "layout")}
        cells = [given is not None for given in _givens_of(puzzles[0], **reading)]
    for index, digits in found.items():
        solutions[index].reshape(-1)[cells] = np.frombuffer(digits, np.uint8)
    return solutions, statuses


def count_many(
    puzzles: Any, limit: int = 1_000_000, **options: Any
) -> tuple[NDArray[np.uint64], NDArray[np.str_]]:
    """The numbers of solutions, up to `limit` unless that is 0, and the statuses."""
    import numpy as np

    puzzles, classic = _gathered(puzzles, options)
    if classic:
        counts = np.empty(len(puzzles), np.uint64)
        return counts, _each(c.pencilmark_count, puzzles, counts, whole("limit", limit), **options)
    columns, statuses = _columns("count", puzzles, ("count",), limit=limit, **options)
    return np.array([count or 0 for count in columns["count"]], np.uint64), statuses


def _classic_ratings(array: Any, **options: Any) -> tuple[dict[str, Any], Any]:
    import numpy as np

    layout = [*((name, "f8") for name in SCALE), ("effort", "i4"), *((name, "u1") for name in NAMED)]
    raw = np.empty(len(array), np.dtype([*layout, ("reserved", "2u8")], align=True))
    statuses = _each(c.pencilmark_rate, array, raw, **options)
    rated = statuses == "unique"
    columns = {name: np.where(rated, raw[name], np.nan) for name in SCALE}
    columns["effort"] = raw["effort"]
    for name in NAMED:
        columns[name] = np.where(
            rated, np.array(names(getattr(c, f"pencilmark_{name}_name"))).take(raw[name]), ""
        )
    return columns, statuses


def rate_many(puzzles: Any, **options: Any) -> tuple[Any, NDArray[np.str_]]:
    """A record array with `er`, `ep`, `ed`, `effort`, `level` and `technique`, and the statuses.

    A puzzle that is not unique has NaN for its ratings, and empty names. A variant has names, but NaN too.
    """
    import numpy as np

    puzzles, classic = _gathered(puzzles, options)
    if classic:
        columns, statuses = _classic_ratings(puzzles, **options)
    else:
        asked = tuple(name for name in ("depth",) if options.get(name))
        lists, statuses = _columns("rate", puzzles, (*SCALE, "effort", *NAMED, *asked), **options)
        columns = {name: np.array(lists[name], float) for name in SCALE}
        columns["effort"] = np.array([effort or 0 for effort in lists["effort"]], "i4")
        columns.update({name: np.array([each or "" for each in lists[name]], str) for name in NAMED})
        columns.update({name: np.array(lists[name], float) for name in asked})
    ratings = np.empty(len(statuses), [(name, column.dtype) for name, column in columns.items()])
    for name, column in columns.items():
        ratings[name] = column
    return ratings.view(np.recarray), statuses
