"""Results. Each has every member of the program's JSON record, whether or not its class lists it."""

from __future__ import annotations

from dataclasses import MISSING, dataclass, field, fields
from functools import lru_cache
from typing import Any, TypeVar

from ._library import call
from ._puzzle import Puzzle

T = TypeVar("T")


class Result:
    """`status` is "unique", "multiple", "unsolvable", "invalid" or "timeout"."""

    note: str | None = None
    """For a puzzle that is not unique, what its input had that was not applied, such as rules in prose."""
    error: str | None = None
    """Why there is no answer, and any advice on options. `code` is then its kind, as in Error."""
    code: str | None = None
    cause: str | None = None
    """`error` without its advice, if it has any."""

    def __init_subclass__(cls) -> None:
        # Inherited fields would come first, and a dataclass's own are given by position.
        cls.__annotations__ = {**cls.__annotations__, **Result.__annotations__}


@dataclass
class Record(Result):
    """Of a command that has no class of its own."""

    status: str
    puzzle: Puzzle


@dataclass
class Solution(Result):
    status: str
    puzzle: Puzzle
    solution: Puzzle | None = None
    """Of several, the smallest."""


@dataclass
class Count(Result):
    status: str
    puzzle: Puzzle
    count: int = 0
    complete: bool = True
    """False when counting stopped at the limit or ran out of time."""


@dataclass
class Rating(Result):
    """Only a unique puzzle has one. `er`, `ep` and `ed` are Sudoku Explainer's, for classic puzzles."""

    status: str
    puzzle: Puzzle
    er: float | None = None
    ep: float | None = None
    ed: float | None = None
    level: str | None = None
    effort: int | None = None
    technique: str | None = None
    depth: int | None = None
    backdoor: list[dict[str, Any]] | None = None


@dataclass
class Check(Result):
    """Cells are named as "r1c2", and rules by their places in the definition's `rules`."""

    status: str
    puzzle: Puzzle
    text: str = ""
    conflicts: list[str] = field(default_factory=list)
    suspects: list[str] = field(default_factory=list)
    ambiguous: list[str] = field(default_factory=list)
    repairs: list[dict[str, Any]] = field(default_factory=list)
    breaches: list[dict[str, Any]] = field(default_factory=list)
    suspect_rules: list[int] = field(default_factory=list)
    redundant: dict[str, list[Any]] | None = None


@dataclass
class Marks(Result):
    status: str
    puzzle: Puzzle
    marks: list[str] = field(default_factory=list)
    """Each cell's candidates, and "" for a given."""
    counts: list[dict[str, int]] | None = None
    count: int | None = None
    complete: bool | None = None


@dataclass
class Minimal(Result):
    status: str
    puzzle: Puzzle
    minimal: Puzzle | None = None
    removed: dict[str, list[Any]] | None = None


@dataclass
class Converted(Result):
    status: str
    puzzle: Puzzle
    definition: dict[str, Any] = field(default_factory=dict)
    """The puzzle as data, which every call takes."""


@dataclass
class Canonical(Result):
    status: str
    puzzle: Puzzle
    canonical: Puzzle | None = None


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
    rules: list[int] = field(default_factory=list)
    houses: list[dict[str, Any]] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    assume: dict[str, Any] | None = None
    steps: list[Step] = field(default_factory=list)
    """Of a trial: those that refute what it assumes."""


@dataclass
class Hint(Result):
    status: str
    puzzle: Puzzle
    text: str = ""
    steps: list[Step] = field(default_factory=list)
    mistakes: list[str] = field(default_factory=list)
    step: Step | None = None
    combinations: list[dict[str, Any]] | None = None


@dataclass
class Explanation(Result):
    status: str
    puzzle: Puzzle
    steps: list[Step] = field(default_factory=list)


class _Rated:
    """A member of a rating that is found on first use, since rating takes longer than generating."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, made: NewPuzzle | None, owner: type) -> Any:
        if made is None:
            return None
        rating = call("rate", {"puzzle": made.puzzle})
        vars(made).update(
            {name: rating.get(name) for name in ("er", "ep", "ed", "level", "effort", "technique")}
        )
        return vars(made)[self.name]


def _rated() -> Any:
    return _Rated()


@dataclass
class NewPuzzle(Result):
    puzzle: Puzzle
    solution: Puzzle
    seed: int = 0
    """Of the whole run."""
    er: float | None = _rated()
    ep: float | None = _rated()
    ed: float | None = _rated()
    level: str | None = _rated()
    effort: int | None = _rated()
    technique: str | None = _rated()
    definition: dict[str, Any] | None = None
    """Unless it is classic."""
    status: str = "unique"

    @classmethod
    def _unrated(cls, puzzle: Puzzle, solution: Puzzle, seed: int) -> NewPuzzle:
        made = cls.__new__(cls)
        made.puzzle, made.solution, made.seed = puzzle, solution, seed
        return made


@dataclass
class Shuffled(Result):
    """`puzzle` and `shuffled` are both the disguise, and `source` is the original."""

    status: str
    puzzle: Puzzle
    shuffled: Puzzle
    source: Puzzle
    solution: Puzzle | None = None
    """The one that came with the puzzle, changed alike."""


@dataclass
class Neighbour(Result):
    """`puzzle` is the neighbour, and `source` the puzzle that it came from."""

    status: str
    puzzle: Puzzle
    solution: Puzzle
    source: Puzzle


@dataclass
class Score(Result):
    """`status` is the puzzle's. `cells_right` and `cells_blank` count among its blanks."""

    status: str
    puzzle: Puzzle
    correct: bool = False
    cells_right: int = 0
    cells_blank: int = 0
    givens_changed: int = 0
    conflicts: int = 0
    malformed: bool = False


CLASSES: dict[str, type[Result]] = {
    "solve": Solution,
    "count": Count,
    "rate": Rating,
    "check": Check,
    "marks": Marks,
    "minimize": Minimal,
    "convert": Converted,
    "canon": Canonical,
    "hint": Hint,
    "explain": Explanation,
    "shuffle": Shuffled,
    "score": Score,
    "neighbours": Neighbour,
}


@lru_cache(maxsize=None)
def _layout_of(kind: Any) -> tuple[dict[str, str], dict[str, None]]:
    """Each field's type as it is written, and None for each field that has no default."""
    needed = (each.name for each in fields(kind) if each.default is each.default_factory is MISSING)
    return {each.name: str(each.type) for each in fields(kind)}, dict.fromkeys(needed)


def _typed(value: Any, written: str) -> Any:
    if value is None:
        return None
    if written.startswith("Puzzle"):
        return Puzzle(value)
    if written == "list[Step]":
        return [from_record(Step, step) for step in value]
    return from_record(Step, value) if written.startswith("Step") else value


def from_record(kind: type[T], record: dict[str, Any]) -> T:
    hashable: Any = kind
    types, needed = _layout_of(hashable)
    listed = {name: _typed(value, types[name]) for name, value in record.items() if name in types}
    result = kind(**{**needed, **listed})
    if len(listed) < len(record):
        vars(result).update({name: value for name, value in record.items() if name not in types})
    return result
