"""A fast Sudoku engine.

>>> import pencilmark as pm
>>> pm.solve("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79").status
'unique'

Every call releases the GIL, and Ctrl+C stops a long one.
"""

from ._arrays import count_many, rate_many, solve_many, to_array
from ._datasets import canon_many, many, neighbours, score, shuffle, split
from ._errors import Error, PuzzleError
from ._library import c as _c
from ._lists import generate, read
from ._puzzle import Puzzle

from ._results import (
    Canonical, Check, Converted, Count, Explanation, Hint, Marks, Minimal, Neighbour, NewPuzzle, Rating,
    Record, Result, Score, Shuffled, Solution, Step,
)  # fmt: skip
from ._single import canon, check, convert, count, draw, explain, hint, marks, minimize, rate, solve

__version__: str = _c.pencilmark_version().decode()
__all__ = [
    "Canonical", "Check", "Converted", "Count", "Error", "Explanation", "Hint", "Marks", "Minimal",
    "Neighbour", "NewPuzzle", "Puzzle", "PuzzleError", "Rating", "Record", "Result", "Score", "Shuffled",
    "Solution", "Step", "canon", "canon_many", "check", "convert", "count", "count_many", "draw", "explain",
    "generate", "hint", "many", "marks", "minimize", "neighbours", "rate", "rate_many", "read", "score",
    "shuffle", "solve", "solve_many", "split", "to_array",
]  # fmt: skip
