"""Many puzzles a call, as NumPy arrays of shape (n, 81) or (n, 9, 9) with 0 for a blank, or as lists of text.

NumPy is imported on first use, so the rest of the package works without it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._library import STATUSES, Options, c, names, run
from ._lists import cells_in, whole
from ._puzzle import CELLS, TO_CELLS, PuzzleError, text_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def _cells_of(puzzle: Any, index: int) -> bytes:
    name = f"puzzles[{index}]"
    text = text_of(puzzle, name).encode()
    cells = text.translate(TO_CELLS)
    if len(cells) != CELLS or 255 in cells:
        cells = cells_in(text, name)
    if len(cells) != CELLS:
        raise PuzzleError(f"{name}: expected one puzzle, found {len(cells) // CELLS}")
    return cells


def to_array(puzzles: Any) -> NDArray[np.uint8]:
    """The puzzles as a contiguous uint8 array. One that is so already is not copied."""
    import numpy as np

    if isinstance(puzzles, (str, bytes)):
        raise PuzzleError("expected a list or an array of puzzles; `read` makes a list from text")
    if not hasattr(puzzles, "__array__") or np.asarray(puzzles).dtype.kind in "OU":
        items = list(puzzles)
        cells = bytearray().join(_cells_of(item, index) for index, item in enumerate(items))
        in_rows = items and not isinstance(items[0], str) and len(items[0]) == 9
        return np.frombuffer(cells, np.uint8).reshape((-1, 9, 9) if in_rows else (-1, CELLS))
    array = np.asarray(puzzles)
    if array.shape[1:] not in ((CELLS,), (9, 9)):
        raise PuzzleError(f"expected the shape (n, 81) or (n, 9, 9), found {array.shape}")
    if array.dtype.kind not in "iu":
        raise PuzzleError(f"expected integers, found {array.dtype}")
    if array.size and (array.max() > 9 or (array.dtype.kind == "i" and array.min() < 0)):
        index = tuple(int(i) for i in np.argwhere((array < 0) | (array > 9))[0])
        raise PuzzleError(f"puzzles{list(index)}: expected an integer from 0 to 9, found {array[index]}")
    return np.ascontiguousarray(array, np.uint8)


def _each(
    function: Any, array: Any, out: Any, *before: int, threads: int | None, time_limit: float | None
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


def solve_many(
    puzzles: Any, *, threads: int | None = None, time_limit: float | None = None
) -> tuple[NDArray[np.uint8], NDArray[np.str_]]:
    """The solutions, in the shape of the puzzles and blank where there is none, and the statuses."""
    import numpy as np

    array = to_array(puzzles)
    solutions = np.empty_like(array)
    return solutions, _each(c.pencilmark_solve, array, solutions, threads=threads, time_limit=time_limit)


def count_many(
    puzzles: Any, limit: int = 1_000_000, *, threads: int | None = None, time_limit: float | None = None
) -> tuple[NDArray[np.uint64], NDArray[np.str_]]:
    """The numbers of solutions, up to `limit` unless that is 0, and the statuses."""
    import numpy as np

    array = to_array(puzzles)
    counts = np.empty(len(array), np.uint64)
    most = whole("limit", limit)
    return counts, _each(c.pencilmark_count, array, counts, most, threads=threads, time_limit=time_limit)


def rate_many(
    puzzles: Any, *, threads: int | None = None, time_limit: float | None = None
) -> tuple[Any, NDArray[np.str_]]:
    """A record array with `er`, `ep`, `ed`, `effort`, `level` and `technique`, and the statuses.

    A puzzle that is not unique has NaN for its ratings, and empty names.
    """
    import numpy as np

    array = to_array(puzzles)
    layout = [
        ("er", "f8"),
        ("ep", "f8"),
        ("ed", "f8"),
        ("effort", "i4"),
        ("level", "u1"),
        ("technique", "u1"),
    ]
    raw = np.empty(len(array), np.dtype(layout, align=True))
    statuses = _each(c.pencilmark_rate, array, raw, threads=threads, time_limit=time_limit)
    rated = statuses == "unique"
    columns = {name: np.where(rated, raw[name], np.nan) for name in ("er", "ep", "ed")}
    columns["effort"] = raw["effort"]
    for name, name_of in ("level", c.pencilmark_level_name), ("technique", c.pencilmark_technique_name):
        columns[name] = np.where(rated, np.array(names(name_of)).take(raw[name]), "")
    ratings = np.empty(len(array), [(name, column.dtype) for name, column in columns.items()])
    for name, column in columns.items():
        ratings[name] = column
    return ratings.view(np.recarray), statuses
