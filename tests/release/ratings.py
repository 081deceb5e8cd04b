"""Each puzzle's rating, and a checksum of the steps behind it."""

import csv
import hashlib

from inputs import lines
from recordings import output_of

RATING = "er ep ed level effort technique".split()


def observe(program, puzzles):
    def run(*words):
        return output_of(program, *words, stdin=lines(*puzzles)).splitlines()

    rows = zip(csv.DictReader(run("rate", "-f", "csv")), run("explain", "--ladder", "se", "-f", "line"))
    return {
        rating["puzzle"]: {
            "rating": " ".join(rating[name] for name in RATING),
            "steps": hashlib.sha256(steps.encode()).hexdigest()[:12],
        }
        for rating, steps in rows
    }
