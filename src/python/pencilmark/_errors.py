"""Failures. Each has a `code`, which a program decides by."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

Failure = TypeVar("Failure", bound=BaseException)


class Error(ValueError):
    """A request that was refused.

    `code` is "malformed", "broken-rule", "unsupported-rule", "unsupported", "ambiguous", "limit", "usage" or
    "io". `cause` is the message without its advice on options.
    """

    def __init__(self, message: str, code: str = "usage", cause: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.cause = cause or message


class PuzzleError(Error):
    """Text or an array that is no puzzle, or a puzzle that the call cannot take."""

    def __init__(self, message: str, code: str = "malformed", cause: str | None = None) -> None:
        super().__init__(message, code, cause)


class Unfinished(TimeoutError):
    """`args` are the message and the puzzles made so far. OSError would show the first as an errno."""

    code = "limit"

    def __str__(self) -> str:
        return str(self.args[0])


def error_in(record: Mapping[str, Any], context: str = "") -> Error:
    """For a JSON record that failed, or a refusal in the same form."""
    kind = Error if record["code"] in ("usage", "io") else PuzzleError
    return kind(context + record["error"], record["code"], context + record.get("cause", record["error"]))


def coded(error: Failure, code: str) -> Failure:
    """Gives one of Python's own exceptions its code."""
    vars(error)["code"] = code
    return error
