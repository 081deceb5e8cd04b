"""The folder OUTPUT.shards, which holds finished shards until all of them can be joined."""

from __future__ import annotations

import fcntl
import json
import shutil
import sys
from pathlib import Path
from typing import Optional

from . import task
from .job import Failure, Job


class Store:
    def __init__(self, output: Path) -> None:
        self.output = output
        self.root = output.with_name(output.name + ".shards")
        self.record = self.root / "job.json"
        self.root.mkdir(exist_ok=True)
        if not (self.root / "lock").exists() and any(self.root.iterdir()):
            raise Failure(f"{self.root} holds files that are not shards; move it, or choose another output")
        self.lock = open(self.root / "lock", "w")
        try:
            fcntl.flock(self.lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Failure(f"another pencilmark-dask is writing {output}") from None
        except OSError:
            pass  # Some cluster file systems have no locks.

    def saved_job(self) -> Optional[Job]:
        try:
            return Job(**json.loads(self.record.read_text()))
        except FileNotFoundError:
            return None
        except (ValueError, TypeError):
            raise Failure(f"{self.record} is damaged; --restart discards the finished shards") from None

    def folder(self, job: Job) -> Path:
        """Named after the job, so that a task left running by a discarded job cannot write into it."""
        return self.root / job.digest()

    def discard(self) -> None:
        for folder in self.root.glob("[0-9a-f]" * 16):
            shutil.rmtree(folder)
        self.record.unlink(missing_ok=True)

    def begin(self, job: Job) -> None:
        saved = self.saved_job()
        if saved is not None and saved != job:
            if len(self.unfinished(saved)) < saved.shards:
                raise Failure(
                    f"{self.root} holds shards of a run with another {' and '.join(job.differences(saved))}; "
                    "repeat that run's command to resume it, or add --restart to discard them"
                )
            self.discard()
        temporary = self.root / "job.new"
        temporary.write_text(job.to_json())
        task.publish(temporary, self.record)
        self.folder(job).mkdir(exist_ok=True)

    def unfinished(self, job: Job) -> list[int]:
        folder = self.folder(job)
        return [number for number in range(1, job.shards + 1) if not task.outcome_of(folder, number)]

    def join(self, job: Job) -> int:
        """Writes the output and the shards' messages, removes the folder, and returns the exit code."""
        folder, joined, exit_code = self.folder(job), self.root / "joined", 0
        with open(joined, "wb") as whole:
            for number in range(1, job.shards + 1):
                outcome = task.outcome_of(folder, number)
                if outcome is None:
                    raise Failure(f"shard {number} is missing from {folder}; run this command again")
                with open(task.part_path(folder, number), "rb") as part:
                    shutil.copyfileobj(part, whole)
                sys.stderr.write(outcome["messages"])
                exit_code = max(exit_code, outcome["exit_code"])
        if self.output.exists():
            shutil.copymode(self.output, joined)
        task.publish(joined, self.output)
        self.lock.close()
        shutil.rmtree(self.root, ignore_errors=True)
        return exit_code
