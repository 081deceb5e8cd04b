"""Lists of puzzles, from a file or the generator."""

from __future__ import annotations

import ctypes
import os
import secrets
from ctypes import byref, c_size_t, c_void_p
from pathlib import Path
from typing import Any

from ._library import Options, Request, c, call, fault, run
from ._puzzle import CELLS, Puzzle, PuzzleError, puzzles_in
from ._results import NewPuzzle, from_record


def cells_in(data: bytes, name: str) -> bytes:
    """The cells of every puzzle in a file's bytes."""
    cells, size = c_void_p(), c_size_t()
    error = fault(c.pencilmark_read(data, len(data), byref(cells), byref(size)))
    if error is not None:
        raise PuzzleError(f"{name}: {error}") if isinstance(error, ValueError) else error
    try:
        return bytes((ctypes.c_char * (size.value * CELLS)).from_address(cells.value or 0))
    finally:
        c.pencilmark_free(cells)


def _any_puzzles_in(data: bytes, name: str, options: dict[str, Any]) -> list[Puzzle]:
    try:
        records = call("convert", {"puzzles": data.decode(), **options}, many=True)["records"]
    except ValueError as error:
        raise PuzzleError(f"{name}: {error}") from None
    for index, record in enumerate(records):
        if "puzzle" not in record:
            raise PuzzleError(f"{name}: puzzle {index}: {record['error']}")
    return [Puzzle(record["puzzle"]) for record in records]


def read(source: str | bytes | os.PathLike[str], *, classic: bool = True, **options: Any) -> list[Puzzle]:
    """Every puzzle of a file, in any form that the program reads. `source` is a path, or the content.

    `classic=False` admits pencil marks, other sizes and variants. So do `options`, which are the program's
    for reading, such as `column` and `size`. Both need plain UTF-8.
    """
    if isinstance(source, bytes):
        data, name = source, "the bytes"
    elif isinstance(source, str) and not os.path.exists(source) and ("\n" in source or len(source) >= CELLS):
        data, name = source.encode(), "the text"
    else:
        data, name = Path(source).read_bytes(), os.fspath(source)
    if classic and not options:
        return puzzles_in(cells_in(data, name))
    return _any_puzzles_in(data, name, options)


def whole(name: str, value: int) -> int:
    """ctypes would wrap a number that does not fit."""
    if not 0 <= value < 2**64:
        raise ValueError(f"{name} must be from 0 to 2**64 - 1, not {value}")
    return value


def _ends(name: str, value: float | tuple[float | None, float | None] | None) -> tuple[float, float]:
    ends = value if isinstance(value, tuple) else (value, value)
    if any(end is not None and not 0 <= end < 1000 for end in ends) or ends[1] == 0:
        raise ValueError(f"{name} is out of range: {value}")
    return ends[0] or 0, ends[1] or 0


def _as_arrays(request: Request, n: int, threads: int | None, time_limit: float | None) -> list[NewPuzzle]:
    puzzles, solutions = (ctypes.create_string_buffer(n * CELLS) for _ in range(2))
    made = c_size_t()

    def work(options: Options) -> int:
        return int(c.pencilmark_generate(request, 0, n, puzzles, solutions, byref(made), options))

    run(work, threads, time_limit, brief=False)
    grids = (puzzles_in(each.raw[: made.value * CELLS]) for each in (puzzles, solutions))
    return [NewPuzzle(*pair) for pair in zip(*grids)]


def _as_records(request: dict[str, Any], threads: int | None, time_limit: float | None) -> list[NewPuzzle]:
    for name in ("rating", "clues"):
        if isinstance(request[name], tuple):
            request[name] = "-".join("" if end is None else str(end) for end in request[name])
    records = call("generate", request, time_limit, many=True, threads=threads)["records"]
    return [from_record(NewPuzzle, record) for record in records if "solution" in record]


def generate(
    n: int = 1,
    *,
    seed: int | None = None,
    level: str | None = None,
    technique: str | None = None,
    symmetry: str | None = None,
    rating: float | tuple[float | None, float | None] | None = None,
    clues: int | tuple[int | None, int | None] | None = None,
    size: int | str | None = None,
    variant: str | None = None,
    ladder: str | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> list[NewPuzzle]:
    """`n` puzzles with one solution: those that the program makes for the same request.

    `rating` and `clues` are a value, or the two ends of a range, of which either may be None.
    Raises TimeoutError, with the puzzles made so far as its second argument, if one outlasts the time limit.
    """
    whole("n", n)
    seed = secrets.randbits(53) if seed is None else whole("seed", seed)
    names: dict[str, Any] = {"level": level, "technique": technique, "symmetry": symmetry}
    further: dict[str, Any] = {"size": size, "variant": variant, "ladder": ladder}
    if n and any(value is not None for value in further.values()):
        asked = {"count": n, "seed": seed, "rating": rating, "clues": clues, **names, **further}
        found = _as_records(asked, threads, time_limit)
    else:
        encoded = (None if name is None else name.encode() for name in names.values())
        request = Request(seed, *encoded, *_ends("rating", rating), *_ends("clues", clues))
        found = _as_arrays(request, n, threads, time_limit)
    if len(found) < n:
        raise TimeoutError(f"made {len(found)} of {n} puzzles within the time limit", found)
    return found
