"""Measures how well and how fast pictures are read. See docs/pictures.md."""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from PIL import Image

from pictures import App, photographed

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "src/scan/training"))
import typefaces  # noqa: E402

# A picture's name, its file, and the givens that it shows.
Case = tuple[str, Path, str]


def run(program: str, *words: object, stdin: str = "") -> str:
    command = [program, *map(str, words), "--threads", "1"]
    return subprocess.run(command, input=stdin, capture_output=True, text=True).stdout


def listed(listing: Path) -> Iterator[Case]:
    """The photos that a .desc file of wichtounet/sudoku_dataset names."""
    for name in listing.read_text().split():
        photo = listing.parents[1] / name
        rows = photo.with_suffix(".dat").read_text().strip().splitlines()[-9:]
        yield name, photo, "".join("".join(rows).split()).replace("0", ".")


def spoiled(program: str, puzzle: str, random: Random) -> str:
    """With one given left out or changed, so that it has several solutions or none."""
    while True:
        cell = random.choice([cell for cell, given in enumerate(puzzle) if given != "."])
        faulty = puzzle[:cell] + random.choice("123456789" + "." * 9) + puzzle[cell + 1 :]
        if json.loads(run(program, "-f", "json", stdin=faulty))["status"] != "unique":
            return faulty


def made(kind: str, program: str, fonts: Path, seed: int, count: int, scratch: Path) -> Iterator[Case]:
    """Minimal puzzles, in which no misread given can be spared, in the fonts that training leaves out."""
    families = [typefaces.upright(typefaces.files_of(package, fonts)) for package in typefaces.HELD_OUT]
    for number, puzzle in enumerate(
        run(program, "generate", "-n", count, "--seed", seed, "-f", "line").split()
    ):
        random, path = Random(f"{seed} {number}"), scratch / "picture.png"
        font = random.choice(random.choice(families))
        if kind == "faulty":
            puzzle = spoiled(program, puzzle, random)
        # A faulty puzzle cannot be printed.
        if kind != "distorted":
            App(font, random).show(puzzle).save(path, compress_level=1)
        else:
            run(program, "print", "--font", font, "--dpi", 110, "-o", path, stdin=puzzle)
        if kind == "distorted" or (kind == "faulty" and number % 2):
            photographed(Image.open(path), random).save(path := scratch / "picture.jpg", quality=70)
        yield f"{number} in {font.name}", path, puzzle


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def report(program: str, cases: Iterator[Case]) -> None:
    verdicts: Counter[str] = Counter()
    times = []
    for name, path, truth in cases:
        before = cpu_seconds()
        record = json.loads(run(program, "-f", "json", path))
        times.append(1000 * (cpu_seconds() - before))
        is_proper = json.loads(run(program, "-f", "json", stdin=truth))["status"] == "unique"
        if "solution" not in record:
            verdict = "refused"
        elif not is_proper or any(
            given not in (".", digit) for given, digit in zip(truth, record["solution"])
        ):
            verdict = "wrong solution"
        else:
            verdict = "exact" if record["puzzle"] == truth else "right solution, from other givens"
        verdicts[verdict] += 1
        if verdict != ("exact" if is_proper else "refused"):
            print(f"{name}: {verdict}: {record.get('error', record.get('puzzle'))}")
    print(f"Of {len(times)}:", ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))
    print(f"CPU time: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms")


def enlarged(cases: Iterator[Case], scratch: Path) -> Iterator[Case]:
    """Every eighth, at 12 megapixels, with grain so that its file is as large as a camera's."""
    for name, path, truth in list(cases)[::8]:
        photo = Image.open(path).convert("RGB")
        zoom = (12e6 / photo.width / photo.height) ** 0.5
        photo = photo.resize((round(photo.width * zoom), round(photo.height * zoom)), Image.BICUBIC)
        grain = Image.effect_noise(photo.size, 60).convert("RGB")
        Image.blend(photo, grain, 0.06).save(scratch / "large.jpg", quality=92)
        yield name, scratch / "large.jpg", truth


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=("photos", "large", "screenshots", "distorted", "faulty"))
    parser.add_argument("source", type=Path, help="a .desc file for the first two; else a folder for fonts")
    parser.add_argument("--program", default=str(ROOT / "build/pencilmark"))
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if given.kind not in ("photos", "large"):
            cases = made(given.kind, given.program, given.source, given.seed, given.count, Path(folder))
        else:
            cases = listed(given.source)
        report(given.program, enlarged(cases, Path(folder)) if given.kind == "large" else cases)


if __name__ == "__main__":
    main()
