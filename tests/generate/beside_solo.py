"""Times `generate` beside Simon Tatham's Solo, and prints a table of milliseconds for each puzzle.

Usage: beside_solo.py PENCILMARK SOLO [COUNT]. Debian's sgt-puzzles installs Solo as /usr/games/sgt-solo.
"""

import json
import resource
import subprocess
import sys

# Each kind's parameters for Solo, and each level's nearest difficulty there.
KINDS = {"killer": "3x3k", "jigsaw": "9j", "diagonal": "3x3x"}
LEVELS = {"easy": "dt", "medium": "db", "hard": "di", "expert": "da"}


def timed(command: list[str], stdin: str = "") -> tuple[str, float]:
    """The output, and the seconds of CPU time that it took."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    output = subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout
    return output, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def rated(program: str, puzzles: str, count: int) -> list[str]:
    """The levels of puzzles that must each have one solution."""
    records = [json.loads(line) for line in timed([program, "rate", "-f", "json"], puzzles)[0].splitlines()]
    if [record["status"] for record in records] != ["unique"] * count:
        sys.exit("a puzzle has not exactly one solution")
    return [record["level"] for record in records]


def main(program: str, solo: str, count: int) -> None:
    print("| Puzzle | Pencilmark | Solo | Ratio | Solo's that rate so |\n|---|--:|--:|--:|--:|")
    for kind, parameters in KINDS.items():
        for level, difficulty in LEVELS.items():
            request = ["--variant", kind, "--level", level, "--seed", "1", "-j", "1", "-f", "line"]
            ours, our_time = timed([program, "generate", "-n", str(count), *request])
            theirs, their_time = timed([solo, "--generate", str(count), f"{parameters}{difficulty}#1"])
            if rated(program, ours, count) != [level] * count:
                sys.exit(f"a {level} {kind} has another level")
            alike = rated(program, theirs, count).count(level)
            print(
                f"| {level.title()} {kind} | {1000 * our_time / count:.1f} | {1000 * their_time / count:.1f} "
                f"| {their_time / our_time:.1f} | {100 * alike // count}% |",
                flush=True,
            )


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]) if sys.argv[3:] else 50)
