"""The command line, and one run from its checks to the joined output."""

from __future__ import annotations

import argparse
import os
import shutil
import signal
import sys
from dataclasses import replace
from pathlib import Path

from . import task
from .cluster import run_shards
from .job import Failure, describe, files_among
from .progress import Progress
from .store import Store

DEFAULT_SHARDS = 256
EXAMPLES = """examples:
  pencilmark-dask rate puzzles.txt -o ratings.txt
  pencilmark-dask --scheduler tcp://head:8786 generate -n 1000000 --seed 1 -o /shared/new.txt"""


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 1 <= int(text) <= 1_000_000):
        raise argparse.ArgumentTypeError(f"takes a whole number from 1 to 1000000, not {text!r}")
    return int(text)


def parse(words: list[str]) -> tuple[argparse.Namespace, list[str]]:
    """The driver's own options, and the words that go on to pencilmark."""
    parser = argparse.ArgumentParser(
        prog="pencilmark-dask",
        usage="%(prog)s [OPTIONS] COMMAND [COMMAND'S OPTIONS] [FILE] -o OUTPUT",
        description="Runs a pencilmark command in shards on Dask. Run it again to resume.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("-o", "--output", required=True, help="written when every shard is done; OUTPUT.shards holds them")
    add("--shards", type=positive, metavar="N", help=f"default: {DEFAULT_SHARDS}, or that of the run resumed")
    place = parser.add_mutually_exclusive_group().add_argument
    place("--scheduler", metavar="ADDRESS", help="a running cluster, which shares the input and the output")
    place("--workers", type=positive, metavar="N", help="the size of a local cluster (default: every CPU)")
    add("-j", "--threads", type=positive, default=1, metavar="N", help="for each shard (default: 1)")
    add("--program", metavar="PATH", help="default: the pencilmark beside this program, or on PATH")
    add("--restart", action="store_true", help="discard the shards of an earlier run")
    options, command = parser.parse_known_args(words)
    if any(word.partition("=")[0] == "--shard" for word in command):
        parser.error("--shard is set for each task; --shards N says how many there are")
    return options, command


def find_program(name: str | None, home: Path) -> str:
    found = (
        shutil.which(name) if name else shutil.which(str(home / "pencilmark")) or shutil.which("pencilmark")
    )
    if found is None:
        raise Failure(f"cannot find the program {name or 'pencilmark'}; --program says where it is")
    return os.path.abspath(found)


def run(options: argparse.Namespace, command: list[str], home: Path) -> int:
    program = find_program(options.program, home)
    output = Path(options.output).resolve()
    inputs = files_among(command)
    if options.output == "-" or (output.exists() and not output.is_file()):
        raise Failure(f"the output must be a regular file, which {options.output} is not")
    if output.exists() and any(output.samefile(path) for path in inputs):
        raise Failure(f"{options.output} is also the input")
    # Taken before the hash, so that a worker notices any change after it.
    stamps = {os.path.abspath(path): task.stamp(path) for path in inputs}
    job = describe(program, command, options.output, options.shards or DEFAULT_SHARDS)

    store = Store(output)
    if options.restart:
        store.discard()
    if options.shards is None and (saved := store.saved_job()):
        job = replace(job, shards=saved.shards)
    store.begin(job)
    plan = task.Plan(
        program=program,
        version=job.version,
        command=command,
        threads=options.threads,
        shards=job.shards,
        ending=job.ending,
        folder=str(store.folder(job)),
        cwd=None if all(map(os.path.isabs, inputs)) else os.getcwd(),
        stamps=stamps,
    )
    if numbers := store.unfinished(job):
        quiet = "-q" in command or "--quiet" in command
        with Progress(job.shards - len(numbers), job.shards, quiet) as progress:
            run_shards(plan, numbers, options.scheduler, options.workers, progress.advance)
    return store.join(job)


def main(words: list[str], home: Path) -> int:
    """`home` is the launcher's folder."""
    options, command = parse(words)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return run(options, command, home)
    except (Failure, OSError, ValueError) as error:
        print(f"pencilmark-dask: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("pencilmark-dask: stopped; the same command resumes from the finished shards", file=sys.stderr)
        return 130
