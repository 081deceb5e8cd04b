"""libpencilmark.so through ctypes, which releases the GIL for every call."""

from __future__ import annotations

import ctypes
import json
import numbers
import threading
from collections.abc import Callable, Mapping
from ctypes import POINTER, byref, c_char_p, c_double, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any

from ._errors import Error, coded, error_in

OK, STOPPED, REFUSED, FAILED = range(4)
STATUSES = ("unique", "multiple", "unsolvable", "invalid", "timeout")
# A call that ends within this many seconds is made on the caller's own thread.
BRIEF = 0.02


class Options(ctypes.Structure):
    _fields_ = [
        ("threads", c_int),
        ("time_limit", c_double),
        ("stop_after", c_double),
        ("stop", c_void_p),
        ("reserved", c_uint64 * 8),
    ]


class Request(ctypes.Structure):
    _fields_ = [
        ("seed", c_uint64),
        *((name, c_char_p) for name in ("level", "technique", "symmetry")),
        *((name, c_double) for name in ("min_rating", "max_rating")),
        *((name, c_int) for name in ("min_clues", "max_clues")),
        ("ladder", c_char_p),
        ("reserved", c_uint64 * 16),
    ]


def _load() -> ctypes.CDLL:
    library = ctypes.CDLL(str(Path(__file__).with_name("libpencilmark.so")))
    options = POINTER(Options)
    signatures: dict[str, tuple[Any, list[Any]]] = {
        "version": (c_char_p, []),
        "error": (c_char_p, []),
        "error_cause": (c_char_p, []),
        "error_code": (c_char_p, []),
        "level_name": (c_char_p, [c_int]),
        "technique_name": (c_char_p, [c_int]),
        "stop_new": (c_void_p, []),
        "stop_request": (None, [c_void_p]),
        "stop_free": (None, [c_void_p]),
        "free": (None, [c_void_p]),
        "solve": (c_int, [c_void_p, c_size_t, c_void_p, c_void_p, options]),
        "count": (c_int, [c_void_p, c_size_t, c_uint64, c_void_p, c_void_p, options]),
        "rate": (c_int, [c_void_p, c_size_t, c_void_p, c_void_p, options]),
        "generate": (c_int, [POINTER(Request), c_uint64, c_size_t, c_void_p, c_void_p, c_void_p, options]),
        "read": (c_int, [c_char_p, c_size_t, c_void_p, c_void_p]),
        "read_lines": (c_int, [c_char_p, c_size_t, c_char_p, c_void_p]),
        "call": (c_int, [c_char_p, c_char_p, c_int, c_void_p, options]),
    }
    for name, (result, arguments) in signatures.items():
        function = getattr(library, f"pencilmark_{name}")
        function.restype, function.argtypes = result, arguments
    return library


c = _load()


def fault(outcome: int, context: str = "") -> Exception | None:
    """The exception for a call that this thread has just made."""
    if outcome < REFUSED:
        return None
    texts = c.pencilmark_error(), c.pencilmark_error_cause(), c.pencilmark_error_code()
    error, cause, code = (text.decode(errors="replace") for text in texts)
    if outcome == REFUSED:
        return error_in({"error": error, "cause": cause, "code": code}, context)
    return coded(MemoryError(error) if code == "limit" else RuntimeError(error), code)


def whole(name: str, value: Any, least: int = 0, most: int = 2**64 - 1) -> int:
    """Any kind of whole number as an int. ctypes would wrap one that does not fit."""
    is_whole = hasattr(value, "__index__") or (isinstance(value, numbers.Real) and float(value).is_integer())
    if not is_whole or not least <= int(value) <= most:
        raise Error(f"{name} takes a whole number from {least} to {most}, not {value!r}")
    return int(value)


def _as_json(value: Any) -> Any:
    if isinstance(value, numbers.Real) and not isinstance(value, numbers.Integral):
        # By way of text, since a float32 of 3.2 is not the float 3.2.
        return float(str(value))
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise Error(f"an option cannot be a {type(value).__name__}")


def encoded(request: Mapping[str, Any]) -> bytes:
    """As JSON. An underscore at the end of a name, as in `from_`, is dropped."""
    return json.dumps({name.rstrip("_"): value for name, value in request.items()}, default=_as_json).encode()


def run(work: Callable[[Options], int], threads: int | None, time_limit: float | None, brief: bool) -> None:
    """Makes a call that Ctrl+C can stop.

    Python handles a signal only between calls, so a long one is made on another thread while this one waits.
    Starting that costs more than a solve, so a call that may be `brief` is first tried here.
    """
    if time_limit is not None and not time_limit > 0:
        raise Error(f"time_limit must be above 0, not {time_limit}")
    most_threads = 0 if threads is None else min(whole("threads", threads, least=1), 1024)
    options = Options(most_threads, float(time_limit or 0), BRIEF)
    code = work(options) if brief else STOPPED
    error = _run_aside(work, options) if code == STOPPED else fault(code)
    if error is not None:
        raise error


def _run_aside(work: Callable[[Options], int], options: Options) -> Exception | None:
    stop = c.pencilmark_stop_new()
    options.stop_after, options.stop = 0, stop
    outcome: list[Exception | None] = []
    done = threading.Event()

    def aside() -> None:
        try:
            outcome.append(fault(work(options)))
        finally:
            done.set()

    threading.Thread(target=aside, daemon=True).start()
    try:
        # The signal may reach another thread, which would not end an endless wait.
        while not done.wait(0.1):
            pass
    finally:
        c.pencilmark_stop_request(stop)
        done.wait()
        c.pencilmark_stop_free(stop)
    return outcome[0]


def call(
    command: str,
    request: dict[str, Any],
    time_limit: float | None = None,
    many: bool = False,
    threads: int | None = None,
) -> Any:
    """The JSON call. Members that are None are left out."""
    text = encoded(request)
    answer = c_void_p()

    def work(options: Options) -> int:
        c.pencilmark_free(answer)
        return int(c.pencilmark_call(command.encode(), text, many, byref(answer), options))

    try:
        run(work, threads, time_limit, brief=len(text) < 10_000)
        return json.loads(ctypes.string_at(answer))
    finally:
        c.pencilmark_free(answer)


def lines_in(data: bytes, name: str, options: Mapping[str, Any]) -> list[str]:
    """Every puzzle in a file's bytes, each as one line."""
    lines = c_void_p()
    error = fault(c.pencilmark_read_lines(data, len(data), encoded(options), byref(lines)), f"{name}: ")
    if error is not None:
        raise error
    try:
        return ctypes.string_at(lines).decode().split("\n")[:-1]
    finally:
        c.pencilmark_free(lines)


def names(name_of: Callable[[int], bytes | None]) -> list[str]:
    found: list[str] = []
    while (name := name_of(len(found))) is not None:
        found.append(name.decode())
    return found
