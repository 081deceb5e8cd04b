"""Puzzle files, and disguised copies of them. A set of puzzles is one `bytes` of 82-byte lines."""

import random
import re
from pathlib import Path

LINE = 82
DIGITS = b"123456789"
# Puzzles are rearranged a block at a time, which makes it 81 slice copies and not a loop over puzzles.
BLOCK = 128


class BenchError(Exception):
    """A wrong answer, a failed program or unusable input: no timing is worth reporting."""


def read(path: Path) -> list[bytes]:
    """The puzzles that start the lines of a file. Blank lines and # comments are skipped."""
    puzzles = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip() or line.startswith(b"#"):
            continue
        if not re.match(rb"[0-9.]{81}(?![0-9.])", line):
            raise BenchError(f"{path}:{number}: the line does not start with a puzzle of 81 digits and dots")
        puzzles.append(line[:81].replace(b"0", b".") + b"\n")
    if not puzzles:
        raise BenchError(f"{path}: no puzzles")
    return puzzles


def rearrangement(rng: random.Random) -> list[int]:
    """For each cell, the cell it comes from when bands, stacks, rows and columns are shuffled."""
    rows, columns = (
        [3 * band + line for band in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)]
        for _ in range(2)
    )
    down, across = rng.choice([(9, 1), (1, 9)])
    return [row * down + column * across for row in rows for column in columns]


def scrambled(base: list[bytes], count: int, seed: int) -> bytes:
    """`count` puzzles, of which puzzle i is equivalent to base[i % len(base)]."""
    rng = random.Random(seed)
    blocks = []
    for copy in range(0, count, len(base)):
        size = min(len(base), count - copy)
        for start in range(0, size, BLOCK):
            source = b"".join(base[start : min(start + BLOCK, size)])
            block = bytearray(source)
            for cell, origin in enumerate(rearrangement(rng)):
                block[cell::LINE] = source[origin::LINE]
            blocks.append(block.translate(bytes.maketrans(DIGITS, bytes(rng.sample(DIGITS, 9)))))
    return b"".join(blocks)
