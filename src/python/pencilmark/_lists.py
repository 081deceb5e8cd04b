"""Lists of puzzles, from a file or the generator."""

from __future__ import annotations

import ctypes
import os
import secrets
from ctypes import byref, c_size_t, c_void_p
from pathlib import Path
from typing import Any

from ._errors import Error, Unfinished, coded, error_in
from ._library import Options, Request, c, call, fault, lines_in, run, whole
from ._puzzle import CELLS, Puzzle, puzzles_in
from ._results import NewPuzzle, from_record


def _classic_puzzles_in(data: bytes, name: str) -> list[Puzzle]:
    cells, size = c_void_p(), c_size_t()
    error = fault(c.pencilmark_read(data, len(data), byref(cells), byref(size)), f"{name}: ")
    if error is not None:
        raise error
    try:
        return puzzles_in(bytes((ctypes.c_char * (size.value * CELLS)).from_address(cells.value or 0)))
    finally:
        c.pencilmark_free(cells)


def read(source: str | bytes | os.PathLike[str], *, classic: bool = False, **options: Any) -> list[Puzzle]:
    """Every puzzle of a file, in any form that the program reads. `source` is a path, or the content.

    A photo or a screenshot gives one puzzle. If no reading of it is certain, the error's code is "ambiguous".
    `options` are the program's for reading, such as `column` and `size`. Without any, `classic=True` refuses
    pencil marks, other sizes and variants.
    """
    if isinstance(source, bytes):
        data, name = source, "the bytes"
    elif isinstance(source, str) and not os.path.exists(source) and ("\n" in source or len(source) >= CELLS):
        data, name = source.encode(), "the text"
    else:
        try:
            data, name = Path(source).read_bytes(), os.fspath(source)
        except OSError as error:
            raise coded(error, "io") from None
    if classic and not options:
        return _classic_puzzles_in(data, name)
    return list(map(Puzzle, lines_in(data, name, options)))


def _unrated(
    n: int, seed: int, symmetry: Any, threads: int | None, time_limit: float | None
) -> list[NewPuzzle]:
    request = Request(seed=seed, symmetry=None if symmetry is None else str(symmetry).encode())
    puzzles, solutions = (ctypes.create_string_buffer(n * CELLS) for _ in range(2))
    made = c_size_t()

    def work(options: Options) -> int:
        return int(c.pencilmark_generate(request, 0, n, puzzles, solutions, byref(made), options))

    run(work, threads, time_limit, brief=False)
    grids = (puzzles_in(each.raw[: made.value * CELLS]) for each in (puzzles, solutions))
    return [NewPuzzle._unrated(puzzle, solution, seed) for puzzle, solution in zip(*grids)]


def _rated(request: dict[str, Any], threads: int | None, time_limit: float | None) -> list[NewPuzzle]:
    records = call("generate", request, time_limit, many=True, threads=threads)["records"]
    found = [from_record(NewPuzzle, record) for record in records if "error" not in record]
    for record in records:
        if "error" in record and record["status"] == "timeout":
            raise Unfinished(record["error"], found)
        if "error" in record:
            raise error_in(record)
    return found


def generate(
    n: int = 1,
    *,
    seed: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    **options: Any,
) -> list[NewPuzzle]:
    """`n` puzzles with one solution: those that the program makes for the same request.

    `options` are the command's, such as `level`, `size` and `variant`. `rating` and `clues` are a value,
    or the two ends of a range, of which either may be None. Raises TimeoutError, with the puzzles made so far
    as its second argument, if one outlasts the time limit or no more can be found. Its message says which.
    """
    if "count" in options:
        raise Error("generate takes the number of puzzles as its first argument")
    n = whole("n", n)
    seed = secrets.randbits(53) if seed is None else whole("seed", seed)
    options = {name: value for name, value in options.items() if value is not None}
    if options.keys() <= {"symmetry"}:
        found = _unrated(n, seed, options.get("symmetry"), threads, time_limit)
    else:
        found = _rated({"count": n, "seed": seed, **options}, threads, time_limit)
    if len(found) < n:
        raise Unfinished(f"made {len(found)} of {n} puzzles within the time limit", found)
    return found
