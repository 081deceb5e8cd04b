"""Puzzles of any layout as definitions, made without the program."""

import json

_GATTAI = "r1c1 r1c13 r1c25 r7c7 r7c19 r13c1 r13c13 r13c25"
LAYOUTS = {
    "twodoku": "r1c1 r7c7",
    "butterfly": "r1c1 r1c4 r4c1 r4c4",
    "flower": "r1c4 r4c1 r4c4 r4c7 r7c4",
    "sohei": "r1c7 r7c1 r7c13 r13c7",
    "samurai": "r1c1 r1c13 r7c7 r13c1 r13c13",
    "windmill": "r1c4 r4c13 r7c7 r10c1 r13c10",
    "gattai-8": _GATTAI,
    "shogun": _GATTAI + " r1c37 r7c31 r13c37",
    "sumo": _GATTAI + " r19c7 r19c19 r25c1 r25c13 r25c25",
}


def square(name):
    row, column = name[1:].split("c")
    return int(row) - 1, int(column) - 1


def name_of(cell):
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def cells_of(size, corners="r1c1"):
    """In reading order."""
    steps = [(down, across) for down in range(size) for across in range(size)]
    return sorted(
        {
            (row + down, column + across)
            for row, column in map(square, corners.split())
            for down, across in steps
        }
    )


def pattern(row, column):
    """A solution of every 9x9 grid that starts at the corner of a box."""
    return (3 * (row % 3) + row // 3 + column) % 9 + 1


def definition(size, rules=(), corners="r1c1", givens=(), **more):
    cells = cells_of(size, corners)
    digits = dict.fromkeys(cells, 0) | {
        cell: int(digit) for cell, digit in zip(cells, givens) if digit != "."
    }
    rows, columns = (1 + max(axis) for axis in zip(*cells))
    everywhere = [digits.get((row, column)) for row in range(rows) for column in range(columns)]
    shape = {"size": size, "rows": rows, "columns": columns, "grids": corners.split()}
    return json.dumps({**shape, "givens": everywhere, "rules": list(rules), **more})
