"""What decides a run's output. Shards are reused only by an equal Job."""

from __future__ import annotations

import hashlib
import json
import os
import subprocess
import tempfile
from dataclasses import asdict, dataclass

# A shard so far out that it is empty, and so checks the arguments and the file without doing any work.
EMPTY_SHARD = f"{2**64 - 1}/{2**64 - 1}"


class Failure(Exception):
    """A reason to stop, in words fit to show."""


@dataclass(frozen=True)
class Job:
    version: str
    command: list[str]
    inputs: dict[str, str]
    shards: int
    # Of the output's name, which may choose the format.
    ending: str = ""

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=2) + "\n"

    def digest(self) -> str:
        return hashlib.sha256(self.to_json().encode()).hexdigest()[:16]

    def differences(self, other: Job) -> list[str]:
        names = {"inputs": "input", "shards": "shard count"}
        theirs = asdict(other)
        return [names.get(field, field) for field, value in asdict(self).items() if value != theirs[field]]


def files_among(words: list[str]) -> list[str]:
    """The input is among these. Taking in an option's value that happens to name a file does no harm."""
    return [word for word in words if os.path.isfile(word)]


def content_hash(path: str) -> str:
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while piece := file.read(1 << 20):
            digest.update(piece)
    return digest.hexdigest()


def ask(program: str, *words: str) -> str:
    result = subprocess.run(
        [program, *words], stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    if result.returncode != 0:
        raise Failure(result.stderr.strip().removeprefix("pencilmark: ") or f"{program} failed")
    return result.stdout


def describe(program: str, command: list[str], output: str, shards: int) -> Job:
    """Raises Failure, before any cluster starts, for a command that pencilmark cannot run in shards."""
    name = os.path.basename(output)
    with tempfile.TemporaryDirectory() as folder:
        try:
            ask(program, "--shard", EMPTY_SHARD, "-o", os.path.join(folder, name), *command)
        except Failure as refusal:
            raise Failure(str(refusal).replace(folder + os.sep, "")) from None
    version = ask(program, "--version").partition("\n")[0]
    inputs = {path: content_hash(path) for path in files_among(command)}
    return Job(version, command, inputs, shards, name[name.rindex(".") :] if "." in name else "")
