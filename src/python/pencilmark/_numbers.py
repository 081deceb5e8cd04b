"""Whole arrays of cells, checked at NumPy's speed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._errors import PuzzleError
from ._inputs import LARGEST, SMALLEST_LAYOUT, refuse_masks, side_of
from ._puzzle import CELLS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def is_classic(array: Any) -> bool:
    return array.shape[1:] in ((CELLS,), (9, 9))


def _highest_digit(shape: tuple[int, ...]) -> int:
    """The engine checks the shape of overlapping grids, since it knows their layout."""
    each = shape[1:]
    if len(each) == 2 and min(each) >= 4:
        return each[0] if each[0] == each[1] <= LARGEST else LARGEST
    if len(each) == 1 and (side_of(each[0]) or each[0] >= SMALLEST_LAYOUT):
        return side_of(each[0]) or LARGEST
    raise PuzzleError(f"expected a shape such as (n, 81) or (n, 9, 9), found {shape}")


def numbers_in(puzzles: Any) -> NDArray[np.uint8] | None:
    """An array or a DataFrame of numbers as contiguous uint8, with 0 for a gap. None for anything else."""
    if not hasattr(puzzles, "__array__"):
        return None
    import numpy as np

    refuse_masks(puzzles, "puzzles")
    kinds = list(puzzles.dtypes) if hasattr(puzzles, "columns") else []
    is_nullable = any(not isinstance(kind, np.dtype) for kind in kinds)
    if is_nullable and all(getattr(kind, "kind", "O") in "iuf" for kind in kinds):
        puzzles = puzzles.to_numpy(float, na_value=np.nan)
    array = np.asarray(puzzles)
    if array.dtype.kind in "OSUT":
        return None
    highest = _highest_digit(array.shape)
    if array.dtype.kind not in "iuf":
        raise PuzzleError(f"expected integers, found {array.dtype}")
    is_float = array.dtype.kind == "f"
    if is_float:
        array = np.where(np.isnan(array), 0, array)
    if array.size and (is_float or array.max() > highest or (array.dtype.kind == "i" and array.min() < 0)):
        wrong = (array < 0) | (array > highest) | (array != np.floor(array))
        if wrong.any():
            index = tuple(int(i) for i in np.argwhere(wrong)[0])
            raise PuzzleError(
                f"puzzles{list(index)}: expected an integer from 0 to {highest}, found {array[index]}"
            )
    return np.ascontiguousarray(array, np.uint8)
