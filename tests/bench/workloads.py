"""The workloads. Each prepares its input and checks every program's answers; timing comes after."""

import os
import random
import shlex
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import answers
import puzzles
from puzzles import BenchError
from timing import Program, TooSlow, Trial, calibrate

ROOT = Path(__file__).resolve().parents[2]
SOLVE_SETS = ["easy", "17-clue", "random", "top1465", "hardest"]
LEVELS = ["easy", "medium", "hard", "expert", "extreme"]
THREADS = [1, 2, 8]
# Too many puzzles for the CPU to learn their branches from one run to the next.
CALLS = 5000
SPARSE_GRID = b".234.....456.....3....23.....4..7.........2.....2........67...2.......4.....4.67.\n"
SPARSE_GRID_SOLUTIONS = b"3873288"  # counted by tdoku


@dataclass
class Race:
    """Programs doing the same job. The first is the one that the others are compared with."""

    title: str
    trials: list[Trial]
    notes: list[str] = field(default_factory=list)
    # Multiplies the number of timed runs. It is 0 where the trials come with their times.
    runs_factor: int = 1


@dataclass(frozen=True)
class Setup:
    program: Path
    textbook: Path | None
    kernels: list[str]
    peers: dict[str, list[Program]]
    files: list[Path]
    corpus: Path | None
    sets: list[str]
    seconds: float
    runs: int
    seed: int
    folder: Path

    def ours(self, arguments: str, threads: int = 1, name: str = "pencilmark") -> list[Program]:
        command = [str(self.program), *arguments.split(), "-q", "-j", str(threads)]
        by_kernel = [Program(f"{name} {kernel}", [*command, "--isa", kernel]) for kernel in self.kernels]
        return by_kernel or [Program(name, command)]

    def inputs(self, *names: str) -> Iterator[tuple[str, list[bytes]]]:
        """The user's files, else sets of the corpus, else new puzzles. Shuffled: any prefix is a sample."""
        corpus = [self.corpus / "speed" / f"{name}.txt" for name in self.sets or names] if self.corpus else []
        for path in self.files or corpus:
            base = puzzles.read(path)
            random.Random(self.seed).shuffle(base)
            yield path.stem, base
        if not self.files and not corpus:
            maker = self.ours(f"generate -n {{n}} --symmetry none --seed {self.seed} -f line")[0]
            base = Trial(maker, self.write(b""), 2000).answer().splitlines(keepends=True)
            if names == ("multiple",):
                # A minimal puzzle less one given has several solutions.
                yield "generated less a given", [p.replace(p.lstrip(b".")[:1], b".", 1) for p in base]
            else:
                yield "generated", base

    def write(self, data: bytes, name: str = "input.txt") -> Path:
        (self.folder / name).write_bytes(data)
        return self.folder / name

    def sample(self, program: Program, base: list[bytes], count: int, name: str = "input.txt") -> Trial:
        return Trial(program, self.write(puzzles.scrambled(base, count, self.seed), name), count)

    def share(self, programs: list[Program], base: list[bytes], least: int = 64) -> tuple[list[Trial], bytes]:
        """One input for all the programs, sized for the first, and in whole copies if there are several."""
        count = calibrate(partial(self.sample, programs[0], base), self.seconds, least)
        if count > len(base):
            count = round(count / len(base)) * len(base)
        source = self.sample(programs[0], base, count).source
        return [Trial(program, source, count) for program in programs], source.read_bytes()


@contextmanager
def answer_of(trial: Trial) -> Iterator[bytes]:
    output = trial.answer()
    try:
        yield output
    except BenchError as error:
        raise BenchError(f"wrong answer from {trial.program.name}: {error}") from None


def solvers(title: str, trials: list[Trial]) -> Race:
    for trial in trials:
        with answer_of(trial) as output:
            answers.solutions(trial.source.read_bytes(), output)
    return Race(title, trials)


def add_textbook(race: Race, setup: Setup, base: list[bytes]) -> None:
    """The backtracker can need minutes for one puzzle, so it gets the few that it solves in time."""
    make = partial(setup.sample, Program("textbook", [str(setup.textbook), "{in}"]), base, name="few.txt")
    limit = 5 * setup.seconds
    try:
        trial = make(calibrate(make, setup.seconds, limit=limit))
        trial.run(limit)
        race.trials += solvers("", [trial]).trials
    except TooSlow:
        race.notes.append(f"textbook did not finish its sample in {limit:g} s")


def solve(setup: Setup) -> Iterator[Race]:
    for name, base in setup.inputs(*SOLVE_SETS):
        trials, _ = setup.share(setup.ours("solve {in}") + setup.peers["solve"], base)
        race = solvers(f"solve {name}", trials)
        if setup.textbook:
            add_textbook(race, setup, base)
        yield race


def count(setup: Setup, limit: int, peers: str) -> Iterator[Race]:
    for name, base in setup.inputs("multiple"):
        trials, given = setup.share(setup.ours(f"count --limit {limit} {{in}}") + setup.peers[peers], base)
        race = Race(f"count {name}, {f'limit {limit}' if limit else 'all'}", trials)
        first: list[bytes] = []
        for trial in trials:
            with answer_of(trial) as output:
                if trial.program in setup.peers[peers] and output.find(b"\n") >= 81:
                    answers.solutions(given, output)
                    race.notes.append(f"{trial.program.name} prints a solution in place of the count")
                    continue
                found = answers.counts(given, output, limit, len(base))
                first = first or found
                answers.agree(found, first, trials[0].program.name)
        yield race


def calls(setup: Setup) -> Iterator[Race]:
    """Library calls are too short to time as processes, so one program checks and times them all."""
    command = [str(setup.program.parent / "tests/per-call"), "{in}", str(setup.runs)]
    command += [word for kernel in setup.kernels for word in ("--isa", kernel)]
    command += [word for peer in setup.peers["calls"] for word in ("--peer", peer.name, *peer.command)]
    for name, base in setup.inputs(*SOLVE_SETS, "multiple"):
        timer = setup.sample(Program("per-call", command), base, CALLS)
        rows = [line.split("\t") for line in timer.answer().decode().splitlines()]
        trials = [Trial(Program(row[0], []), timer.source, CALLS, list(map(float, row[1:]))) for row in rows]
        yield Race(f"calls {name}", trials, runs_factor=0)


def rate(setup: Setup) -> Iterator[Race]:
    for name, base in setup.inputs("random"):
        # A few hard puzzles take most of the time, so a small sample says little.
        trials, _ = setup.share(setup.ours("rate {in}") + setup.peers["rate"], base, min(len(base), 1000))
        race = Race(f"rate {name}", trials)
        first: list[bytes] = []
        for trial in trials:
            with answer_of(trial) as output:
                found = answers.ratings(output, trial.count)
            if first:
                same = sum(one == other for one, other in zip(found, first)) / trial.count
                race.notes.append(f"{trial.program.name} gives the same ER for {same:.1%}")
            first = first or found
        yield race


def generators(setup: Setup, arguments: str, peers: list[Program]) -> Race:
    """Generators differ too much in speed to share a size."""
    trials = []
    for program in setup.ours(f"generate {arguments} -n {{n}} --seed {setup.seed} -f line") + peers:
        make = partial(Trial, program, setup.write(b""))
        trials.append(make(calibrate(make, setup.seconds, least=10)))
        with answer_of(trials[-1]) as output:
            answers.new_puzzles(output, trials[-1].count)
    return Race(f"generate {arguments}", trials)


def generate(setup: Setup) -> Iterator[Race]:
    yield generators(setup, "--symmetry none", setup.peers["generate"])


def levels(setup: Setup) -> Iterator[Race]:
    for level in LEVELS:
        yield generators(setup, f"--level {level}", [])


def canon(setup: Setup) -> Iterator[Race]:
    for name, base in setup.inputs("random"):
        base = base[:1000]
        trials, given = setup.share(setup.ours("canon {in}"), base, least=2 * len(base))
        for trial in trials:
            with answer_of(trial) as output:
                answers.canonical_forms(given, output, len(base))
        yield Race(f"canon {name}", trials)


def long_count(setup: Setup, title: str, programs: list[Program]) -> Race:
    trials = [setup.sample(program, [SPARSE_GRID], 1) for program in programs]
    for trial in trials:
        with answer_of(trial) as output:
            answers.agree(answers.records(output, 1), [SPARSE_GRID_SOLUTIONS], "the known count")
    return Race(f"{title} {int(SPARSE_GRID_SOLUTIONS):,} solutions", trials)


def count_one(setup: Setup) -> Iterator[Race]:
    yield long_count(setup, "count", setup.ours("count --limit 0 {in}") + setup.peers["count"])


def threads(setup: Setup) -> Iterator[Race]:
    def by_threads(arguments: str) -> list[Program]:
        return [program for n in THREADS for program in setup.ours(arguments, n, f"pencilmark -j {n}")]

    def with_two_processes(race: Race) -> Race:
        """The most that two cores can give: each does the whole job, with nothing shared."""
        first = race.trials[0]
        script = '"$@" > "$0" & "$@"; wait'
        both = Program("two processes", ["sh", "-c", script, "{in}.second", *first.program.command])
        race.trials.append(Trial(both, first.source, 2 * first.count))
        return race

    for name, base in setup.inputs("hardest", "17-clue"):
        trials, _ = setup.share(by_threads("solve {in}"), base)
        yield with_two_processes(solvers(f"threads, solve {name}", trials))
    yield with_two_processes(long_count(setup, "threads, count", by_threads("count --limit 0 {in}")))


def startup(setup: Setup) -> Iterator[Race]:
    source = setup.write((ROOT / "testdata/test1.txt").read_bytes())
    trials = [Trial(Program("pencilmark", [str(setup.program)]), source, 1)]
    with answer_of(trials[0]) as output:
        expected = (ROOT / "testdata/test1_expected.txt").read_bytes()
        answers.agree([output], [expected], "test1_expected.txt")
    empty = setup.write(b"int main() {}\n", "empty.cpp")
    for name, linking in ("empty, with libstdc++", "--no-as-needed"), ("empty, libc alone", "--as-needed"):
        path = str(setup.folder / linking.lstrip("-"))
        compiler = shlex.split(os.environ.get("CXX", "c++"))
        subprocess.run([*compiler, "-O2", f"-Wl,{linking}", str(empty), "-o", path], check=True)
        trials.append(Trial(Program(name, [path]), source, 1))
    yield Race("start-up, test1", trials, runs_factor=40)


WORKLOADS: dict[str, Callable[[Setup], Iterator[Race]]] = {
    "solve": solve,
    "count2": partial(count, limit=2, peers="count2"),
    "count": partial(count, limit=0, peers="count"),
    "count1": count_one,
    "calls": calls,
    "rate": rate,
    "generate": generate,
    "levels": levels,
    "canon": canon,
    "threads": threads,
    "startup": startup,
}
