"""A fast Sudoku engine.

>>> import pencilmark as pm
>>> pm.solve("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79").status
'unique'

Every call releases the GIL, and Ctrl+C stops a long one.
"""

from ._arrays import count_many, rate_many, solve_many, to_array
from ._datasets import canon_many, score, shuffle
from ._library import c as _c
from ._lists import generate, read
from ._puzzle import Puzzle, PuzzleError
from ._results import (
    Check,
    Count,
    Explanation,
    Hint,
    Marks,
    Minimal,
    NewPuzzle,
    Rating,
    Score,
    Shuffled,
    Solution,
    Step,
)
from ._single import canon, check, count, explain, hint, marks, minimize, rate, solve

__version__: str = _c.pencilmark_version().decode()
__all__ = [
    "Check", "Count", "Explanation", "Hint", "Marks", "Minimal", "NewPuzzle", "Puzzle", "PuzzleError",
    "Rating", "Score", "Shuffled", "Solution", "Step", "canon", "canon_many", "check", "count", "count_many",
    "explain", "generate", "hint", "marks", "minimize", "rate", "rate_many", "read", "score", "shuffle",
    "solve", "solve_many", "to_array",
]  # fmt: skip
