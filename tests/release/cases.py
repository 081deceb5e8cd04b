"""The recorded command lines, as a shell runs them. The files that they name are in inputs.py.

A case that docs/changelog.md says has changed is left out, or is written as the changelog advises.
"""

from inputs import EASY, FORMS, FOUR, HARD, SEVERAL, VARIANTS, WING

READING = "solve count check marks convert rate minimize canon".split()
COMMANDS = [*READING, *"hint explain generate shuffle score filter print serve".split()]
FORMATS = ["", *(f" -f {name}" for name in ("grid", "line", "pretty", "csv", "json"))]


def every_format(*commands):
    return [f"pencilmark {command}{option}" for command in commands for option in FORMATS]


def each(*commands):
    return [f"pencilmark {command}" for command in commands]


def common_options(command):
    return [
        *every_format(f"{command} mixed.txt"),
        *each(
            f"{command} grids.txt",
            f"{command} marks.txt -f json",
            f"{command} mixed.txt --echo --format line --threads 3 --time-limit 600 --isa portable --quiet",
            f"{command} -j 1 -q -o out.txt - < grids.txt",
            f"{command} --puzzle {SEVERAL} --output out.txt",
        ),
    ]


def shards(command, count=3):
    return "; ".join(f"pencilmark {command} --shard {index}/{count}" for index in range(1, count + 1))


# The exit code, stdout and every file are pinned. A failure must still say something on stderr.
EXACT = [
    *(case for command in READING for case in common_options(command)),
    *each(*(f"convert -f line {name}" for name in FORMS)),
    *each(
        "< easy.txt",
        "easy.txt hard.txt several.txt",
        "-- easy.txt",
        EASY,
        f"-p {EASY} -p {HARD}",
        "-j2 -fline easy.txt",
        "--format=CSV --threads=2 count easy.txt",
        "--echo grids.txt",
        "--keep -f csv kaggle.csv",
        "--keep -f json records.jsonl",
        "--column 3 semicolons.csv",
        "--input-format json good.txt",
        "easy.txt --expect solved.txt",
        "easy.txt --expect differs.txt",
        "easy.txt --expect kaggle.csv",
        "good.txt --expect solved.txt",
        "easy.txt --expect - < solved.txt",
        "--all --limit 3 blank.txt",
        "--all --limit 0 --echo -f line marks.txt",
        "count --limit 0 several.txt",
        "count --limit 4 several.txt",
        "count blank.txt",
        "marks --true several.txt",
        "rate --time-limit 0.001 hardest.txt",
        "rate --time-limit 0.001 -f json hardest.txt",
    ),
    *every_format("solve --unique mixed.txt", "solve --all several.txt wrong.txt", "canon --dedupe many.txt"),
    *(f"{case} | pencilmark solve -f line" for case in every_format("convert good.txt", "marks good.txt")),
    # Steps, in the formats that are not sentences.
    *each(
        "hint --ladder se -f json mixed.txt",
        "hint --ladder se -f json marks.txt",
        *(f"hint --ladder se -f json --detail {detail} stuck.txt" for detail in (1, 2, 3)),
        "hint -f json --givens easy.txt wrong.txt",
        "hint -f json --givens easy.txt struck.txt",
        f"hint --ladder player -f json -p {WING}",
        f"hint --ladder player --all --technique W-Wing -f json -p {WING}",
        "explain --ladder se -f line mixed.txt",
        "explain --ladder se -f json almost.txt",
    ),
    # Other sizes and variants.
    *each(*(f"{command} {name}" for name in VARIANTS for command in ("solve", "count", "check"))),
    *(f"pencilmark minimize {name} | pencilmark solve -f line" for name in VARIANTS),
    *every_format(f"--size 4 -p {FOUR}"),
    *(f"pencilmark convert -f fpuzzles {name} | pencilmark solve" for name in VARIANTS),
    *each(
        f"count --size 2x2 --variant diagonal,anti-knight -p {'.' * 16}",
        "check --size 4 --variant diagonal -p 1.........1.....",
        "marks --true --size 4 --format pretty -p 1....2.......3..",
        "solve diagonal.json",
        "solve --ignore-rules diagonal.json",
        "count prose.json",
    ),
    # Data sets.
    *every_format("score good.txt --answers attempts.txt"),
    *each(
        "shuffle --seed 1 -n 3 good.txt | pencilmark canon",
        "filter --status unique --rating 4.5- many.csv",
        "filter --level easy --level hard --invert many.csv",
        "filter --clues -25 --minimal many.jsonl",
        "canon --dedupe --by solution --against easy.txt many.csv",
    ),
    *map(shards, ["solve many.txt", "rate -f csv many.csv", "count -f json many.jsonl", "-f grid many.txt"]),
    # Output files.
    *each(
        "good.txt -o old.txt",
        "good.txt -o -",
        "good.txt -f csv -o out.csv",
        "good.txt -f json -o out.json",
        "good.txt -f line -o out.csv",
        "convert -f line easy.txt -o easy.txt",
        "canon --dedupe good.txt -o good.txt",
        "-f grid wrong.txt -o old.txt",
        "hard.txt -o part --shard 2/2",
    ),
    "ln -s old.txt link; pencilmark good.txt -o link; test -L link",
    "chmod 640 old.txt; pencilmark good.txt -o old.txt; ls -l old.txt | cut -c 1-10",
    # Printing. A PDF or an SVG is pinned by its pages, their size and its title.
    *each(
        *(f"print book.txt -o out.pdf --per-page {count}" for count in (1, 4)),
        *(f"print book.txt -o out.pdf --per-page 6 --answers --paper {p}" for p in ("a4", "letter", "6x9")),
        *(f"print good.txt --title Weekend --answers --output out.{kind}" for kind in ("pdf", "svg")),
        "print easy.txt --answers --paper 80x80mm -o grid-%03d.svg",
        "print mixed.txt -o out.pdf",
        "print wrong.txt -o out.pdf",
    ),
    # Refusals.
    *each(
        "missing.txt",
        "empty.txt",
        "empty.txt -o old.txt",
        "mixed.txt -o mixed.txt",
        "good.txt -o missing/out.txt",
        "count --limit 0 --time-limit 0.02 blank.txt",
        "generate --clues 17 --rating 11- --symmetry none --seed 1 --time-limit 0.02",
        "--frobnicate easy.txt",
        "--uniq easy.txt",
        "-f",
        "-f nonsense easy.txt",
        "-j 0 easy.txt",
        "-j 1025 easy.txt",
        "--isa abacus easy.txt",
        "--time-limit soon easy.txt",
        "--limit 2 easy.txt",
        "--all --unique easy.txt",
        f"-p {EASY} easy.txt",
        "--expect missing.txt easy.txt",
        "--shard 0/2 many.txt",
        "--shard 3/2 many.txt",
        "--shard 1/2 many.txt good.txt",
        "--shard 1/2 many.txt -o many.txt",
        "--shard 1/2 --expect solved.txt many.txt",
        "canon --dedupe --shard 1/2 many.txt",
        "count --limit -1 easy.txt",
        "hint --detail 4 easy.txt",
        "hint --givens good.txt easy.txt",
        "generate easy.txt",
        "generate --level nonsense",
        "generate --technique nonsense",
        "generate --symmetry nonsense",
        "generate --rating high",
        "generate --clues 10",
        "generate --level easy --technique x-wing",
        "generate -n 4 --shard 1/2",
        "print easy.txt",
        "print easy.txt -o out.txt",
        "print easy.txt -o out.pdf --paper nonsense",
        "print easy.txt -o out.pdf --per-page 0",
        "serve --port 65536",
    ),
]

# Every command and option that stdout lists is still listed.
HELP = [
    *each("--help", "-h", "help", "help count", "rate -h", *(f"{command} --help" for command in COMMANDS)),
    '"$PENCILMARK-dask" --help',
]

# Every line is still there, and its figure too where that does not depend on the machine or the search.
FIGURES = each(
    "--version",
    "-V",
    "--stats -j 2 --isa portable good.txt",
    "canon --dedupe --stats -j 1 --isa portable good.txt",
    "generate -n 2 --seed 5 --stats -j 1 --isa portable > /dev/null",
)

ALL = [*EXACT, *HELP, *FIGURES]
