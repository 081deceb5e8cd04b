"""Results. `status` is "unique", "multiple", "unsolvable", "invalid" or "timeout"."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from ._puzzle import Puzzle

T = TypeVar("T")


@dataclass
class Solution:
    status: str
    puzzle: Puzzle
    solution: Puzzle | None = None
    """Of several, the smallest."""
    note: str | None = None
    """For a puzzle that is not unique, what its input had that was not applied, such as rules in prose."""


@dataclass
class Count:
    status: str
    puzzle: Puzzle
    count: int = 0
    complete: bool = True
    """False when counting stopped at the limit or ran out of time."""
    note: str | None = None


@dataclass
class Rating:
    """On Sudoku Explainer's scale. Only a unique puzzle has one."""

    status: str
    puzzle: Puzzle
    er: float | None = None
    ep: float | None = None
    ed: float | None = None
    level: str | None = None
    effort: int | None = None
    technique: str | None = None


@dataclass
class Check:
    """Cells are named as "r1c2"."""

    status: str
    puzzle: Puzzle
    text: str = ""
    conflicts: list[str] = field(default_factory=list)
    suspects: list[str] = field(default_factory=list)
    ambiguous: list[str] = field(default_factory=list)
    repairs: list[dict[str, Any]] = field(default_factory=list)
    breaches: list[dict[str, Any]] = field(default_factory=list)
    note: str | None = None


@dataclass
class Marks:
    status: str
    puzzle: Puzzle
    marks: list[str] = field(default_factory=list)
    """Each cell's candidates, and "" for a given."""


@dataclass
class Minimal:
    status: str
    puzzle: Puzzle
    minimal: Puzzle | None = None


@dataclass
class Step:
    """`place` and `eliminate` hold {"cell": "r1c2", "digit": 5}. A lower detail leaves members out."""

    where: str
    text: str
    technique: str | None = None
    name: str | None = None
    rating: float | None = None
    notation: str | None = None
    place: list[dict[str, Any]] = field(default_factory=list)
    eliminate: list[dict[str, Any]] = field(default_factory=list)
    cells: list[str] = field(default_factory=list)
    digits: list[int] = field(default_factory=list)
    units: list[str] = field(default_factory=list)
    links: list[dict[str, Any]] = field(default_factory=list)
    fins: list[dict[str, Any]] = field(default_factory=list)
    cover: list[str] = field(default_factory=list)
    sets: list[dict[str, Any]] = field(default_factory=list)


@dataclass
class Hint:
    status: str
    puzzle: Puzzle
    text: str = ""
    steps: list[Step] = field(default_factory=list)
    mistakes: list[str] = field(default_factory=list)


@dataclass
class Explanation:
    status: str
    puzzle: Puzzle
    steps: list[Step] = field(default_factory=list)


@dataclass
class NewPuzzle:
    puzzle: Puzzle
    solution: Puzzle


@dataclass
class Shuffled:
    """`puzzle` and `shuffled` are both the disguise, and `source` is the original."""

    status: str
    puzzle: Puzzle
    shuffled: Puzzle
    source: Puzzle


@dataclass
class Score:
    """`status` is the puzzle's. `cells_right` and `cells_blank` count among its blanks."""

    status: str
    puzzle: Puzzle
    correct: bool = False
    cells_right: int = 0
    cells_blank: int = 0
    givens_changed: int = 0
    conflicts: int = 0
    malformed: bool = False


def from_record(kind: type[T], record: dict[str, Any]) -> T:
    """The members of a JSON record that the class has."""
    values = {each.name: record[each.name] for each in fields(kind) if each.name in record}
    for name in values.keys() & {"puzzle", "solution", "shuffled", "source", "minimal"}:
        values[name] = Puzzle(values[name])
    if "steps" in values:
        values["steps"] = [from_record(Step, step) for step in values["steps"]]
    return kind(**values)
