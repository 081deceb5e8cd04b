"""Puzzles as strings, and the other forms in which one may be given."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Any, Union

CELLS = 81
# From the characters of a line to the library's cells, with 255 for any other, and back.
TO_CELLS = bytes(b".123456789".find(code) % 256 if code != ord("0") else 0 for code in range(256))
TO_TEXT = b".123456789".ljust(256, b"?")

PuzzleLike = Union[str, Iterable[Any]]


class PuzzleError(ValueError):
    """Text or an array that is no puzzle."""


class Puzzle(str):
    """81 characters, with `.` for a blank, which draw themselves in a notebook.

    Pencil marks, other sizes and variants are in the form of the program's `puzzle` field.
    """

    __slots__ = ()

    def _repr_svg_(self) -> str | None:
        if len(self) != CELLS or self.strip(".123456789"):
            return None
        lines = (
            f'<path d="M2 {2 + 30 * i}h270M{2 + 30 * i} 2v270" stroke-width="{1 if i % 3 else 3}"/>'
            for i in range(10)
        )
        digits = (
            f'<text x="{17 + 30 * (cell % 9)}" y="{24 + 30 * (cell // 9)}">{digit}</text>'
            for cell, digit in enumerate(self)
            if digit in "123456789"
        )
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" width="274" height="274" viewBox="0 0 274 274">'
            '<rect width="274" height="274" fill="#fff"/>'
            f'<g stroke="#222" stroke-linecap="square">{"".join(lines)}</g>'
            f'<g font-family="sans-serif" font-size="20" text-anchor="middle" fill="#111">'
            f'{"".join(digits)}</g></svg>'
        )


def puzzles_in(cells: bytes) -> list[Puzzle]:
    text = cells.translate(TO_TEXT).decode()
    return [Puzzle(text[start : start + CELLS]) for start in range(0, len(text), CELLS)]


def _digit(value: Any, place: str) -> str:
    try:
        if 0 <= operator.index(value) <= 9:
            return ".123456789"[value]
    except TypeError:
        pass
    raise PuzzleError(f"{place}: expected an integer from 0 to 9, found {value!r}")


def text_of(puzzle: PuzzleLike, name: str = "puzzle") -> str:
    """Text as it is, and 81 integers or nine rows of nine as a line."""
    if isinstance(puzzle, str):
        return puzzle
    if isinstance(puzzle, bytes) or not isinstance(puzzle, Iterable):
        raise PuzzleError(f"{name}: expected text or integers, found {type(puzzle).__name__}")
    items = list(puzzle)
    if len(items) == CELLS:
        return "".join(_digit(value, f"{name}[{index}]") for index, value in enumerate(items))
    if len(items) != 9:
        raise PuzzleError(f"{name}: expected 81 cells or 9 rows, found {len(items)}")
    cells = []
    for r, row in enumerate(items):
        values = list(row) if isinstance(row, Iterable) else [row]
        if len(values) != 9:
            raise PuzzleError(f"{name}[{r}]: expected 9 cells, found {len(values)}")
        cells += [_digit(value, f"{name}[{r}][{column}]") for column, value in enumerate(values)]
    return "".join(cells)
