"""What a worker runs. This module travels with each task, so it imports nothing but the standard library.

A shard is finished once NUMBER.json stands beside NUMBER.out. Each appears by a rename, so a worker may die
at any moment, and two attempts at one shard may overlap.
"""

from __future__ import annotations

import ctypes
import json
import os
import shutil
import signal
import subprocess
import sys
import uuid
from pathlib import Path
from typing import Callable, Optional, TypedDict

PR_SET_PDEATHSIG = 1


class Plan(TypedDict):
    program: str
    version: str
    command: list[str]
    threads: int
    shards: int
    ending: str
    folder: str
    cwd: Optional[str]
    stamps: dict[str, tuple[int, int]]


class Outcome(TypedDict):
    exit_code: int
    messages: str
    size: int


def stamp(path: str) -> tuple[int, int]:
    status = os.stat(path)
    return status.st_size, status.st_mtime_ns


def part_path(folder: Path, number: int) -> Path:
    return folder / f"{number}.out"


def outcome_of(folder: Path, number: int) -> Optional[Outcome]:
    """None unless the shard is finished and its output is whole."""
    try:
        outcome: Outcome = json.loads((folder / f"{number}.json").read_text())
        return outcome if part_path(folder, number).stat().st_size == outcome["size"] else None
    except (FileNotFoundError, ValueError):
        return None


def publish(temporary: Path, final: Path) -> None:
    """Renames a file once it is on the disk."""
    with open(temporary, "rb") as file:
        os.fsync(file.fileno())
    os.replace(temporary, final)


def check_inputs(plan: Plan) -> None:
    for path, expected in plan["stamps"].items():
        if stamp(path) != tuple(expected):
            raise RuntimeError(f"{path} has changed, or the worker sees another file there")


def find_program(plan: Plan) -> str:
    program = shutil.which(plan["program"]) or shutil.which("pencilmark")
    if program is None:
        raise RuntimeError(f"the worker has neither {plan['program']} nor pencilmark on its PATH")
    version = subprocess.run([program, "--version"], capture_output=True, text=True).stdout.partition("\n")[0]
    if version != plan["version"]:
        raise RuntimeError(f"the worker has {version or 'a broken pencilmark'}, not {plan['version']}")
    return program


def dying_with_parent() -> Optional[Callable[[], object]]:
    """Without this, a killed worker's pencilmark would run on beside its own retry."""
    if sys.platform != "linux":
        return None
    prctl = ctypes.CDLL(None).prctl
    return lambda: prctl(PR_SET_PDEATHSIG, int(signal.SIGTERM))


def run_shard(plan: Plan, number: int) -> None:
    folder = Path(plan["folder"])
    if not folder.is_dir():
        raise RuntimeError(f"the worker cannot see {folder}; the output must be on shared storage")
    if outcome_of(folder, number):
        return
    check_inputs(plan)
    attempt = folder / f"attempt-{uuid.uuid4().hex}{plan['ending']}"
    options = ["--threads", str(plan["threads"]), "--shard", f"{number}/{plan['shards']}", "-o", str(attempt)]
    result = subprocess.run(
        [find_program(plan), *options, *plan["command"]],
        cwd=plan["cwd"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        preexec_fn=dying_with_parent(),
    )
    # The exit code also counts records that failed. Only the file shows that every record was answered.
    if result.returncode < 0 or not attempt.exists():
        causes = [line for line in result.stderr.splitlines() if attempt.name not in line or "cannot" in line]
        raise RuntimeError(causes[-1] if causes else f"pencilmark ended with status {result.returncode}")
    check_inputs(plan)
    outcome = Outcome(exit_code=result.returncode, messages=result.stderr, size=attempt.stat().st_size)
    publish(attempt, part_path(folder, number))
    attempt.write_text(json.dumps(outcome))
    publish(attempt, folder / f"{number}.json")
