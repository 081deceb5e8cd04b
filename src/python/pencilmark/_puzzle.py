"""Puzzles as strings."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Union

from ._library import call

CELLS = 81
# From the characters of a line to the library's cells, with 255 for any other, and back.
TO_CELLS = bytes(b".123456789".find(code) % 256 if code != ord("0") else 0 for code in range(256))
TO_TEXT = b".123456789".ljust(256, b"?")

PuzzleLike = Union[str, Mapping[str, Any], Iterable[Any]]


class Puzzle(str):
    """81 characters, with `.` for a blank, which draw themselves in a notebook.

    Pencil marks, other sizes and variants are in the form of the program's `puzzle` field. A Puzzle is known
    to be whole, so a small one needs no `size`.
    """

    __slots__ = ()

    def _as_request(self) -> str | list[int]:
        cells = self.encode().translate(TO_CELLS)
        return list(cells) if len(cells) in (16, 25, 36, 49, 64) and 255 not in cells else self

    def _repr_svg_(self) -> str | None:
        if len(self) != CELLS or self.strip(".123456789"):
            svg: str | None = call("draw", {"puzzle": self._as_request(), "svg": True}).get("svg")
            return svg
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
