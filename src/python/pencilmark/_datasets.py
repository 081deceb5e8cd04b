"""Calls that take a list, an array or a DataFrame of puzzles, and give a list."""

from __future__ import annotations

import secrets
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from ._errors import Error, error_in
from ._inputs import attempt_of, puzzle_of, rows_of
from ._library import call
from ._numbers import is_classic, numbers_in
from ._puzzle import Puzzle, puzzles_in
from ._results import CLASSES, Neighbour, Record, Score, Shuffled, from_record
from ._single import was_taken

# Puzzles for each call, which keeps the JSON small.
PART = 8192


def _lines(array: Any) -> Iterator[str]:
    for first in range(0, len(array), PART):
        yield from puzzles_in(array[first : first + PART].tobytes())


def _requests(puzzles: Any) -> Iterator[Any]:
    if isinstance(puzzles, (str, Mapping)):
        return iter([puzzle_of(puzzles)])
    array = numbers_in(puzzles)
    if array is not None:
        return _lines(array) if is_classic(array) else (grid.tolist() for grid in array)
    return (puzzle_of(each, f"puzzles[{index}]") for index, each in enumerate(rows_of(puzzles, "puzzles")))


def records_of(
    command: str,
    puzzles: Any,
    answers: Iterator[Any] | None = None,
    *,
    strict: bool = True,
    threads: int | None = None,
    time_limit: float | None = None,
    **options: Any,
) -> Iterator[dict[str, Any]]:
    """Raises for a puzzle that the command does not take, and if `strict`, for any that fails."""
    requests, done = _requests(puzzles), 0
    while part := list(islice(requests, PART)):
        if answers is not None:
            options["answers"] = list(islice(answers, len(part)))
        for record in call(command, {"puzzles": part, **options}, time_limit, True, threads)["records"]:
            if not was_taken(record) or (strict and "error" in record):
                raise error_in(record, f"puzzles[{done // int(options.get('count', 1))}]: ")
            yield record
            done += 1


def many(
    command: str, puzzles: Any, *, threads: int | None = None, time_limit: float | None = None, **options: Any
) -> list[Any]:
    """The results of any command for many puzzles, or for text that holds them. A failure keeps its place."""
    request = {"puzzles": puzzles if isinstance(puzzles, str) else list(_requests(puzzles)), **options}
    records = call(command, request, time_limit, True, threads)["records"]
    return [from_record(CLASSES.get(command, Record), record) for record in records]


def canon_many(puzzles: Any, **options: Any) -> list[Puzzle]:
    """The smallest equivalent of each."""
    return [Puzzle(record["canonical"]) for record in records_of("canon", puzzles, **options)]


def neighbours(puzzle: Any, moves: str = "-1+1", **options: Any) -> list[Neighbour]:
    """The minimal puzzles that come of taking out some givens and adding others, one of each class."""
    return [
        from_record(Neighbour, each) for each in records_of("neighbours", [puzzle], moves=moves, **options)
    ]


def shuffle(puzzles: Any, n: int = 1, *, seed: int | None = None, **options: Any) -> list[Shuffled]:
    """`n` random equivalents of each puzzle, or of one given as text or a definition."""
    chosen = secrets.randbits(53) if seed is None else seed
    records = records_of("shuffle", puzzles, count=n, seed=chosen, **options)
    return [from_record(Shuffled, record) for record in records]


def split(puzzles: Any, parts: Mapping[str, float], *, seed: int | None = None, **options: Any) -> list[str]:
    """The name of each puzzle's part, from shares such as {"train": 0.9, "test": 0.1}.

    Puzzles with equivalent solutions get the same part.
    """
    chosen = secrets.randbits(53) if seed is None else seed
    shares = ",".join(f"{name}={float(share)}" for name, share in parts.items())
    return [record["part"] for record in records_of("split", puzzles, parts=shares, seed=chosen, **options)]


def score(puzzles: Any, answers: Any, **options: Any) -> list[Score]:
    """Marks an attempt at each puzzle, or at one given as text or a definition. One that is no grid is wrong.

    Raises PuzzleError for what cannot be marked, such as an array of probabilities.
    """
    if isinstance(puzzles, (str, Mapping)):
        puzzles, answers = [puzzles], [answers]
    rows = rows_of(answers, "answers")
    if len(puzzles) != len(answers):
        raise Error(f"there are {len(puzzles)} puzzles, but {len(answers)} answers")
    if getattr(answers, "dtype", None) == "uint8" and is_classic(answers) and answers.max(initial=0) <= 9:
        attempts = _lines(answers)
    else:
        attempts = (attempt_of(each, f"answers[{index}]") for index, each in enumerate(rows))
    return [from_record(Score, record) for record in records_of("score", puzzles, attempts, **options)]
