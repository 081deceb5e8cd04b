"""The puzzles and files that the recorded cases read."""

import json

EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
HARD = ".....9..58...1...76..2........4...8671..32.............8.......17..5.3....59...2."
HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
SEVERAL = "1.3..6.8..5..8.12.7.91.3.56.3..67.9.5.78...3.8.1.3.5.7.4..78.1.6.8..2.4..12.45.78"
# Its next placement needs an elimination first.
STUCK = "867...13.39..1862....6..9.89...4.3......7....7.6.5..416.1..4....491....6.7..6.41."
ALMOST = "..4678912.72" + SOLVED[12:]
UNSOLVABLE = "531" + EASY[3:]
CLASHING = EASY[:7] + "5" + EASY[8:]
SHORT = EASY[:80]
LETTERED = "53q" + EASY[3:]
WING = "..37546927..896513956123748.71935.863..647.5156.218.37697481325.3.569174..5372869"
FOUR = "1.....2..3.....4"
BLANK = "." * 81


def lines(*items):
    return "".join(f"{item}\n" for item in items)


def rows(cells):
    return [cells[start : start + 9] for start in range(0, len(cells), 9)]


def grid(puzzle, between=" ", blank="_"):
    return lines(*(between.join(row).replace(".", blank) for row in rows(puzzle)))


def board(puzzle):
    return rows([int(cell) for cell in puzzle.replace(".", "0")])


def marks(puzzle):
    def sees(a, b):
        return a // 9 == b // 9 or a % 9 == b % 9 or (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3)

    def left(cell):
        return "".join(sorted(set("123456789") - {puzzle[peer] for peer in range(81) if sees(cell, peer)}))

    return [left(cell) if given == "." else given for cell, given in enumerate(puzzle)]


def sukaku(cells):
    return "".join(digit if digit in cell else "." for cell in cells for digit in "123456789")


def framed(cells):
    def row(nine):
        return "| {} {} {} | {} {} {} | {} {} {} |".format(*nine)

    rule = "+-------+-------+-------+"
    return lines(
        rule, *(text for band in range(3) for text in [*map(row, rows(cells)[band * 3 :][:3]), rule])
    )


def link(puzzle, **members):
    """f-puzzles' JSON for a 4x4."""
    cells = [{} if cell == "." else {"value": int(cell), "given": True} for cell in puzzle]
    return json.dumps({"size": 4, "grid": [cells[start : start + 4] for start in range(0, 16, 4)], **members})


ZEROS = EASY.replace(".", "0")
TRANSPOSED = "".join(EASY[column::9] for column in range(9))
OPEN_PAIR = ["35", "35", *SOLVED[2:]]
MANY = [EASY, HARD, SEVERAL, UNSOLVABLE, TRANSPOSED, SHORT, STUCK, CLASHING, ALMOST]

# Each holds EASY.
FORMS = {
    "zeros.sdm": ZEROS,
    "noted.txt": f"p17 {EASY} ED=1.2/1.2/1.2\n",
    "spaced.txt": " ".join(ZEROS) + "\n",
    "euler.txt": "Grid 01\n" + grid(EASY, "", "0"),
    "crosses.txt": grid(EASY, " ", "x"),
    "frame.ss": framed(EASY),
    "sadman.sdk": "#Aan author\n[Puzzle]\n" + grid(EASY, "", "."),
    "sheet.csv": grid(EASY, ",", ""),
    "sheet.tsv": grid(EASY, "\t", ""),
    "kaggle.csv": lines("quizzes,solutions", f"{ZEROS},{SOLVED}"),
    "semicolons.csv": lines("id;solution;puzzle", f'"a;b";{SOLVED};"{EASY}"'),
    "board.json": json.dumps({"board": board(EASY)}, indent=1),
    "strings.json": json.dumps({"data": [{"puzzle": rows(EASY), "solution": SOLVED}]}),
    "records.jsonl": lines(json.dumps({"id": 1, "puzzle": EASY})),
    "array.c": "int grid[9][9] = " + str(board(EASY)).replace("[", "{").replace("]", "}") + ";\n",
    "array.py": f"grid = np.array({board(EASY)})  # a comment\n",
    "game.opensudoku": f'<?xml version="1.0"?>\n<opensudoku>\n<game data="{ZEROS}"/>\n</opensudoku>\n',
    "hodoku.txt": f":0100:3:{EASY}:113 213::\n",
    "windows.txt": grid(EASY).replace("\n", "\r\n").encode("utf-8-sig"),
    "old-mac.txt": grid(EASY).replace("\n", "\r"),
    "utf-16.txt": grid(EASY).encode("utf-16"),
    "utf-32.txt": grid(EASY).encode("utf-32"),
    "windows-1252.txt": ("Énigme\n" + grid(EASY, " ", "·")).encode("cp1252"),
    "full-width.txt": "".join(chr(ord(cell) + 0xFEE0) for cell in ZEROS),
}

VARIANTS = {
    "solo.txt": lines("2x2:a2c1d1c3a"),
    "jigsaw.txt": lines("1..............2 1112122233343444"),
    "rows.txt": lines("1 . . 4", ". 4 . .", "2 . . 3", ". 3 . ."),
    "cages.json": link(FOUR, killercage=[{"cells": ["R1C2", "R1C3"], "value": "6"}]),
}

FILES = {
    **FORMS,
    **VARIANTS,
    "diagonal.json": json.dumps({"variant": "diagonal", "grid": EASY}),
    "prose.json": link("." * 16, ruleset="Lines are palindromes."),
    "attempts.txt": lines(SOLVED, "I give up", SOLVED),
    "easy.txt": grid(EASY),
    "hard.txt": lines(HARD),
    "hardest.txt": lines(HARDEST),
    "several.txt": grid(SEVERAL),
    "stuck.txt": lines(STUCK),
    "wrong.txt": lines(UNSOLVABLE),
    "blank.txt": lines(BLANK),
    "empty.txt": "",
    "old.txt": "what was here before\n",
    "good.txt": lines(EASY, HARD, TRANSPOSED),
    "solved.txt": grid(SOLVED),
    "differs.txt": lines(SOLVED[:79] + "97"),
    "mixed.txt": lines("# a comment", HARD, SEVERAL, SHORT, UNSOLVABLE, "", CLASHING, SOLVED),
    "grids.txt": "\n".join(map(grid, [HARD, UNSOLVABLE, SEVERAL])) + "\n" + lines(LETTERED, EASY),
    "marks.txt": framed(marks(HARD)) + "\n" + lines(sukaku(marks(SEVERAL)), sukaku(marks(UNSOLVABLE))),
    "almost.txt": lines(ALMOST),
    "struck.txt": lines(sukaku([*marks(EASY)[:2], "12", *marks(EASY)[3:]])),
    "many.txt": lines(*MANY),
    "many.csv": lines("puzzle", EASY, HARD, TRANSPOSED, STUCK, ALMOST),
    "many.jsonl": lines(*(json.dumps({"puzzle": each}) for each in (EASY, HARD, TRANSPOSED, STUCK))),
    "book.txt": lines(*[EASY] * 13),
}
