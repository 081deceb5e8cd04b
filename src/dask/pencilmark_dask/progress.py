"""Progress on stderr: one line that is rewritten on a terminal, and a line for each tenth in a log."""

import sys
import time
from datetime import timedelta


class Progress:
    def __init__(self, finished: int, total: int, quiet: bool) -> None:
        self.resumed = self.finished = finished
        self.total = total
        self.quiet = quiet
        self.start = time.monotonic()
        self.start_up = 0.0
        self.rewrites = sys.stderr.isatty()

    def __enter__(self) -> "Progress":
        self.show(", kept from an earlier run" if self.resumed else "")
        return self

    def __exit__(self, *_: object) -> None:
        if self.rewrites and not self.quiet:
            print(file=sys.stderr)

    def advance(self) -> None:
        self.finished += 1
        took = time.monotonic() - self.start
        # Rates count from the first shard to finish, so that the cluster's start does not skew them.
        timed = self.finished - self.resumed - 1
        if timed == 0:
            self.start_up = took
        if self.rewrites or 10 * self.finished // self.total > 10 * (self.finished - 1) // self.total:
            estimate = ""
            if timed > 0 and self.finished < self.total:
                left = (took - self.start_up) / timed * (self.total - self.finished)
                estimate = f", about {timedelta(seconds=round(left))} to go"
            self.show(f" in {timedelta(seconds=round(took))}{estimate}")

    def show(self, detail: str) -> None:
        if not self.quiet:
            line = f"pencilmark-dask: {self.finished} of {self.total} shards done{detail}"
            print(f"\r\033[K{line}" if self.rewrites else f"{line}\n", end="", file=sys.stderr, flush=True)
