"""Checks answers, then times whole processes, interleaved, and prints a Markdown table.

Input is scrambled copies of each FILE (one puzzle a line), else of the sets in $PENCILMARK_CORPUS/speed,
else of newly generated puzzles. Times are per puzzle. A ratio above 1 is slower than its group's first row.

In a peer's COMMAND, {in} is the input file, {out} the output file (otherwise stdout) and {n} the number of
puzzles to generate. It writes one line a puzzle: one that ends in the solution, a count, an ER/EP/ED
rating, or a new puzzle. For example:

  ./dev bench -w solve,generate --peer 'generate:other=other-generator --count {n}' puzzles.txt

The workload `calls` times library calls in one process. Its peer's COMMAND is the path of a shared library
with `extern "C" int count_one(const char* puzzle)`, which counts the solutions of 81 characters up to two.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import report
from puzzles import BenchError
from timing import Program, interleave
from workloads import ROOT, WORKLOADS, Setup

PEER_WORK = ["solve", "count2", "count", "calls", "rate", "generate"]


def peer(text: str) -> tuple[str, Program]:
    match = re.fullmatch(rf"({'|'.join(PEER_WORK)}):([^=]+)=(.*\S.*)", text)
    if not match:
        raise argparse.ArgumentTypeError(
            f"expected WORK:NAME=COMMAND, with WORK one of {', '.join(PEER_WORK)}"
        )
    return match[1], Program(match[2], shlex.split(match[3]))


def names(text: str) -> list[str]:
    return text.split(",")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="dev bench", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="FILE")
    add("-w", "--work", type=names, default="solve", help=f"all, or some of {','.join(WORKLOADS)} (solve)")
    add("--sets", type=names, default=[], help="corpus sets in place of the usual ones: 17-clue,hardest")
    add("--peer", type=peer, action="append", default=[], metavar="WORK:NAME=COMMAND", help="may be repeated")
    add("--isa", type=names, default=[], help="kernels to time side by side: avx2,sse4")
    add("--runs", type=int, default=5, help="timed runs of each program, at least 5")
    add("--seconds", type=float, default=0.3, help="how long a run of pencilmark should take (0.3)")
    add("--seed", type=int, default=int.from_bytes(os.urandom(3), "big"), help="for scrambling (a new one)")
    add("--no-textbook", action="store_true", help="leave out the textbook backtracker")
    add("--program", type=Path, default=ROOT / "build/pencilmark", help="another build to time")
    add("--svg", type=Path, metavar="FILE", help="also draw a bar chart")
    options = parser.parse_intermixed_args()
    if options.work == ["all"]:
        options.work = list(WORKLOADS)
    if unknown := set(options.work) - WORKLOADS.keys():
        parser.error(f"no workload '{unknown.pop()}'; there are: {', '.join(WORKLOADS)}")
    if options.runs < 5 or not 0 < options.seconds <= 60:
        parser.error("--runs must be at least 5, and --seconds above 0 and at most 60")
    if options.sets and not os.environ.get("PENCILMARK_CORPUS"):
        parser.error("--sets needs PENCILMARK_CORPUS")
    return options


def measure(options: argparse.Namespace, folder: Path) -> None:
    corpus = os.environ.get("PENCILMARK_CORPUS")
    setup = Setup(
        program=options.program.resolve(),
        textbook=None if options.no_textbook else ROOT / "build/tests/textbook",
        kernels=options.isa,
        peers={work: [program for kind, program in options.peer if kind == work] for work in PEER_WORK},
        files=options.files,
        corpus=Path(corpus) if corpus else None,
        sets=options.sets,
        seconds=options.seconds,
        runs=options.runs,
        seed=options.seed,
        folder=folder,
    )
    races = []
    print(report.HEADER, flush=True)
    for work in options.work:
        # Workloads share the folder, so each race is timed before the next is prepared.
        for race in WORKLOADS[work](setup):
            interleave(race.trials, options.runs * race.runs_factor)
            print(report.rows(race), flush=True)
            races.append(race)
    print(f"\nPer puzzle, over {options.runs} interleaved runs; seed {options.seed}.")
    print("All but `calls` are timed as whole processes.")
    for race in races:
        for note in race.notes:
            print(f"- {race.title}: {note}.")
    if options.svg:
        options.svg.write_text(report.chart(races), encoding="utf-8")


def main() -> int:
    options = parse_options()
    try:
        with tempfile.TemporaryDirectory(prefix="pencilmark-bench-") as folder:
            measure(options, Path(folder))
    except (BenchError, OSError, subprocess.CalledProcessError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
