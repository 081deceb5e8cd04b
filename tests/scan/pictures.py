"""Seeded pictures of puzzles: as an app shows them, and as a camera sees a printed one."""

import math
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

Colour = tuple[int, ...]


def mixed(a: Colour, b: Colour, share: float) -> Colour:
    return tuple(round(x + (y - x) * share) for x, y in zip(a, b))


class App:
    """One app's look: its theme, its lines or tiles, what it highlights, and its pad of digits."""

    # Everything is drawn at this many times the size, for smooth edges.
    FINE = 2

    def __init__(self, font: Path, random: Random) -> None:
        self.font, self.random = font, random
        self.cell = random.choice((26, 32, 40, 48, 56, 72, 110)) * self.FINE + random.randrange(8)
        light = tuple(random.randint(232, 255) for _ in range(3))
        dark = tuple(random.randint(8, 55) for _ in range(3))
        is_dark = random.random() < 0.4
        self.paper, self.ink = (dark, light) if is_dark else (light, dark)
        accents = [(110, 170, 255), (255, 180, 80)] if is_dark else [(40, 100, 215), (0, 130, 90)]
        self.accent = random.choice(accents)
        self.left, self.top = (round(self.cell * random.choice((0, 0.15, 0.6, 3))) for _ in range(2))
        size = 9 * self.cell + 2 * self.left, round((9 + random.choice((0, 2, 5))) * self.cell) + 2 * self.top
        self.image = Image.new("RGB", size, self.paper)
        self.pen = ImageDraw.Draw(self.image)

    def write(self, text: str, row: float, column: float, height: float, colour: Colour) -> None:
        """Centred on a place in the grid, with digits that are this share of a cell high."""
        _, top, _, bottom = ImageFont.truetype(str(self.font), 100).getbbox("8", anchor="ls")
        font = ImageFont.truetype(str(self.font), round(100 * height * self.cell / (bottom - top)))
        place = self.left + column * self.cell, self.top + (row + height / 2) * self.cell
        self.pen.text(place, text, colour, font, anchor="ms")

    def box(self, row: float, column: float, inset: float = 0) -> list[float]:
        x, y = self.left + column * self.cell, self.top + row * self.cell
        return [x + inset, y + inset, x + self.cell - inset, y + self.cell - inset]

    def draw_cells(self, puzzle: str, chosen: int) -> list[Colour]:
        """Gives the colour for each cell's digit."""
        random = self.random
        tiled, chequered, highlights = (random.random() < share for share in (0.15, 0.2, 0.7))
        if tiled:
            self.pen.rectangle((0, 0, *self.image.size), mixed(self.paper, self.ink, 0.2))
        inks, strength = [self.ink] * 81, random.choice((0.35, 1))
        for cell in range(81):
            row, column = divmod(cell, 9)
            colour = mixed(self.paper, self.ink, 0.08 * (chequered and (row // 3 + column // 3) % 2))
            if highlights and cell == chosen:
                colour = mixed(colour, self.accent, strength)
                inks[cell] = self.paper if strength == 1 else self.ink
            elif highlights and puzzle[cell] == puzzle[chosen] != ".":
                colour = mixed(colour, self.accent, 0.3)
            elif highlights and (row == chosen // 9 or column == chosen % 9):
                colour = mixed(colour, self.accent, 0.12)
            if tiled:
                box = self.box(row - 0.04 * (row % 3 - 1), column - 0.04 * (column % 3 - 1), self.cell * 0.05)
                self.pen.rounded_rectangle(box, self.cell // 8, colour)
            else:
                self.pen.rectangle(self.box(row, column), colour)
        if not tiled:
            self.draw_lines()
        return inks

    def draw_lines(self) -> None:
        random, side = self.random, 9 * self.cell
        thin = mixed(self.paper, self.ink, random.uniform(0.12, 0.7)), self.FINE
        thick = mixed(self.paper, self.ink, random.uniform(0.5, 1)), self.FINE * random.randint(2, 3)
        border = [0, 9] if random.random() < 0.85 else []
        for numbers, style in (([1, 2, 4, 5, 7, 8], thin), ([3, 6, *border], thick)):
            for number in numbers:
                x, y = self.left + number * self.cell, self.top + number * self.cell
                self.pen.line((x, self.top, x, self.top + side), *style)
                self.pen.line((self.left, y, self.left + side, y), *style)

    def show(self, puzzle: str, entries: str = "." * 81) -> Image.Image:
        """`entries` are the player's own digits."""
        random = self.random
        inks = self.draw_cells(puzzle, random.randrange(81))
        height, marked = random.uniform(0.4, 0.68), random.choice((0, 0, 0.3, 1))
        for cell, (given, entry) in enumerate(zip(puzzle, entries)):
            row, column = cell // 9 + 0.5, cell % 9 + 0.5
            if given != ".":
                self.write(given, row, column, height, inks[cell])
            elif entry != ".":
                self.write(entry, row, column, height, self.accent if inks[cell] == self.ink else inks[cell])
            elif random.random() < marked:
                for mark in random.sample(range(9), random.randint(1, 5)):
                    place = row + (mark // 3 - 1) * 0.29, column + (mark % 3 - 1) * 0.29
                    self.write(str(mark + 1), *place, 0.2, mixed(self.paper, inks[cell], 0.7))
        self.write("Medium    Mistakes: 0/3    12:45", -0.5, 4.5, 0.3, self.ink)
        gap, framed = random.uniform(0.25, 1), random.random() < 0.5
        for column in range(9):
            self.pen.rectangle(self.box(9 + gap, column, 2), None, self.accent if framed else self.paper, 2)
            self.write(str(column + 1), 9.5 + gap, column + 0.5, 0.6, self.accent)
        return self.image.reduce(self.FINE)


def photographed(page: Image.Image, random: Random, side: int = 800) -> Image.Image:
    """On curved paper, at an angle, turned any way, partly in shadow, out of focus and grainy."""
    between = random.uniform
    page = page.convert("L")
    page.thumbnail((side * 3 // 4, side * 3 // 4))
    x, y = np.meshgrid(*[np.linspace(-1, 1, side, dtype=np.float32)] * 2)
    angle, zoom = between(0, 2 * math.pi), between(1.5, 2)
    depth = 1 + between(-0.16, 0.16) * x + between(-0.16, 0.16) * y
    u = (x * math.cos(angle) - y * math.sin(angle)) * zoom / depth
    v = (x * math.sin(angle) + y * math.cos(angle)) * zoom / depth
    u, v = (a + between(-0.05, 0.05) * np.sin(b * between(1, 3) + between(0, 6)) for a, b in ((u, v), (v, u)))

    paper = np.pad(np.asarray(page.filter(ImageFilter.GaussianBlur(0.5)), np.float32), 1, constant_values=240)
    columns = np.clip((u * max(page.size) + page.width) / 2 + 1, 0, page.width + 1).astype(int)
    rows = np.clip((v * max(page.size) + page.height) / 2 + 1, 0, page.height + 1).astype(int)
    shadow = np.tanh((x * between(-1, 1) + y * between(-1, 1) - between(-0.5, 0.5)) * between(2, 25))
    lit = (between(30, 110) + paper[rows, columns] * 0.55) * (1 - between(0, 0.27) * (1 + shadow))
    blurred = Image.fromarray(lit.astype(np.uint8)).filter(ImageFilter.GaussianBlur(between(0.5, 1.4)))
    grain = np.random.default_rng(random.getrandbits(32)).normal(0, between(1, 5), (side, side))
    return Image.fromarray(np.clip(np.asarray(blurred) + grain, 0, 255).astype(np.uint8))
