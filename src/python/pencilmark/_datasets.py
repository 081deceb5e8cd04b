"""Tools for data sets. Each takes a list or an array of puzzles, and works through it a part at a time."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from itertools import islice
from typing import Any

from ._attempts import attempt_of, rows_of, whole_cells
from ._library import call
from ._puzzle import CELLS, Puzzle, PuzzleError, puzzles_in, text_of
from ._results import Score, Shuffled, from_record

PART = 8192


def _is_compact(grids: Any) -> bool:
    return getattr(grids, "dtype", None) == "uint8" and grids.shape[1:] in ((CELLS,), (9, 9))


def _texts(puzzles: Any) -> Iterator[str]:
    if isinstance(puzzles, str):
        yield puzzles
    elif _is_compact(puzzles):
        for first in range(0, len(puzzles), PART):
            yield from puzzles_in(puzzles[first : first + PART].tobytes())
    else:
        for index, puzzle in enumerate(rows_of(puzzles, "puzzles")):
            yield text_of(whole_cells(puzzle), f"puzzles[{index}]")


def _records(
    command: str, puzzles: Any, answers: Iterator[str] | None = None, **options: Any
) -> Iterator[Any]:
    texts, done = _texts(puzzles), 0
    while part := list(islice(texts, PART)):
        if answers is not None:
            options["answers"] = "\n".join(islice(answers, len(part)))
        for record in call(command, {"puzzles": part, **options}, many=True)["records"]:
            if "error" in record:
                raise PuzzleError(f"puzzles[{done}]: {record['error']}")
            yield record
            done += 1


def canon_many(puzzles: Any) -> list[Puzzle]:
    """The smallest equivalent of each."""
    return [Puzzle(record["canonical"]) for record in _records("canon", puzzles)]


def shuffle(puzzles: Any, n: int = 1, *, seed: int | None = None) -> list[Shuffled]:
    """`n` random equivalents of each puzzle, or of one given as text: those that the program gives."""
    chosen = secrets.randbits(53) if seed is None else seed
    return [from_record(Shuffled, record) for record in _records("shuffle", puzzles, count=n, seed=chosen)]


def score(puzzles: Any, answers: Any) -> list[Score]:
    """Marks an attempt at each puzzle, or at one given as text. One that is no grid is simply wrong.

    Raises PuzzleError for what cannot be marked, such as a variant or an array of probabilities.
    """
    if isinstance(puzzles, str):
        puzzles, answers = [puzzles], [answers]
    if len(puzzles) != len(answers):
        raise ValueError(f"there are {len(puzzles)} puzzles, but {len(answers)} answers")
    if _is_compact(answers):
        attempts = _texts(answers)
    else:
        attempts = (attempt_of(each, f"answers[{i}]") for i, each in enumerate(rows_of(answers, "answers")))
    return [from_record(Score, record) for record in _records("score", puzzles, attempts)]
