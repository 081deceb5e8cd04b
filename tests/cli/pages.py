"""What the tests of print share: puzzles, and pages read back with Poppler. tests/print has the layout."""

import json
import math
import re
import subprocess
from xml.etree import ElementTree

from program import SOLUTION, UNIQUE, ProgramTest, run
from shapes import definition

SVG = "{http://www.w3.org/2000/svg}"
KILLER = definition(4, [{"kind": "cage", "cells": ["r1c1", "r1c2"], "value": 3}], givens="..34341221434321")
SMALL = definition(4, givens=".234341221434321")
NEARLY_FULL = "." + SOLUTION[1:]


def tool(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout.decode(errors="replace")


def svg_pages(path):
    return [
        [text.text for text in page.iter(SVG + "text")] for page in ElementTree.parse(path).iter(SVG + "g")
    ]


def pdf_pages(path):
    return [" ".join(page.split()) for page in tool("pdftotext", "-layout", path, "-").split("\f")[:-1]]


def pdf_facts(path):
    return dict(re.findall(r"^([\w ]+): +(.*)", tool("pdfinfo", path), re.M))


def link(cells=UNIQUE, **fields):
    """The JSON inside an f-puzzles link."""
    size = math.isqrt(len(cells))
    grid = [{"value": int(cell), "given": True} if cell != "." else {} for cell in cells]
    rows = [grid[start : start + size] for start in range(0, len(grid), size)]
    return json.dumps({"size": size, "grid": rows, **fields})


def heading(kind, *source):
    """A puzzle's kind, and the level that rate gives it."""
    level = json.loads(run("rate", "-f", "json", *source).stdout).get("level")
    return f"{kind} · {level.title()}" if level else kind


class PrintingTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.pdf = self.folder / "book.pdf"
        self.svg = self.folder / "book.SVG"

    def saved(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path
