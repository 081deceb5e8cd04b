"""Draws single cells as cameras and screens show them, each with what it holds."""

import io
import math
import random
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

import typefaces
from handwriting import written

Pixels = NDArray[np.float32]

SIDE = 32
# The classes are a blank, the nine digits, and anything else: a letter, or a digit that is not upright.
BLANK, OTHER = 0, 10
# A cell is drawn at twice the network's size, with a margin.
CELL, MARGIN = 64, 12
CANVAS = CELL + 2 * MARGIN
LOW, HIGH, MIDDLE = MARGIN, MARGIN + CELL, CANVAS / 2

# Each way to turn or mirror a digit, with the digits that then look like none.
TURNS = {
    Image.ROTATE_90: "123456789",
    Image.ROTATE_270: "123456789",
    Image.TRANSPOSE: "123456789",
    Image.TRANSVERSE: "123456789",
    Image.ROTATE_180: "23457",
    Image.FLIP_LEFT_RIGHT: "2345679",
    Image.FLIP_TOP_BOTTOM: "245679",
}


class Example(NamedTuple):
    pixels: Pixels
    label: int
    caged: bool


@cache
def glyph(font: Path, text: str, hollow: bool = False) -> Image.Image:
    image, face = Image.new("L", (160, 160)), ImageFont.truetype(str(font), 72)
    style = {"fill": 0, "stroke_fill": 255, "stroke_width": 2} if hollow else {"fill": 255}
    ImageDraw.Draw(image).text((30, 110), text, font=face, anchor="ls", **style)
    return image.crop(image.getbbox())


def normalised(patch: Pixels, least_contrast: float) -> Pixels:
    """Paper is 0 and ink 1, whichever is darker. This must agree with `normalised` in patches.cpp."""
    ink = np.float32(np.median(patch[3:-3, 3:-3])) - patch
    if (ink[7:-7, 8:-8] ** 3).sum() < 0:
        ink = -ink
    scaled: Pixels = np.clip(ink / max(ink[7:-7, 8:-8].max(), least_contrast), -1, 1.5)
    return scaled


class Painter:
    def __init__(self, fonts: Path, seed: int) -> None:
        self.random = random.Random(seed)
        self.between = self.random.uniform
        self.grain = np.random.default_rng(seed).standard_normal((512, 512), np.float32)
        self.families = [typefaces.files_of(package, fonts) for package in typefaces.SHARES]
        self.upright = [typefaces.upright(files) or files for files in self.families]

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def example(self) -> Example:
        families = self.families if self.chance(0.15) else self.upright
        self.font = self.random.choice(self.random.choices(families, list(typefaces.SHARES.values()))[0])
        self.is_photo = self.chance(0.65)
        self.paper, self.ink = self.between(150, 250), self.between(0, 90)
        if not self.is_photo and self.chance(0.3):
            self.paper, self.ink = self.between(0, 90), self.between(150, 255)
        self.canvas = Image.new("L", (CANVAS, CANVAS), int(self.paper))
        self.pen = ImageDraw.Draw(self.canvas)

        label = self.random.choices(range(11), [3.5, *[1] * 9, 1.8])[0]
        self.draw_grid()
        if self.is_photo and self.chance(0.3):
            self.draw_reverse_side()
        if self.chance(0.3 if label == BLANK else 0.07):
            self.draw_clutter()
        caged = self.chance(0.08)
        if caged:
            self.draw_cage()
        height = self.random.triangular(0.3, 0.88, 0.5) * CELL
        shape = self.shape_of(label)
        if label != BLANK:
            self.draw_digit(shape, height)
        if self.chance(0.45 if label == BLANK else 0.03):
            self.draw_marks(anywhere=label == BLANK)

        # Blur takes contrast from thin strokes, and the other cells of a grid show how much.
        stroke = np.asarray(shape).mean() / 255 * shape.width / shape.height * height / 2 / 2.4
        patch, blur = self.viewed(height / 2)
        contrast = abs(self.paper - self.ink) * min(1, stroke / (2.5 * blur))
        least = contrast * (self.between(0.3, 0.7) if self.chance(0.9) else self.between(0.7, 1.6))
        if label == BLANK and caged and self.chance(0.5):
            least *= self.between(0.15, 1)
        return Example(normalised(self.worn(patch, contrast), max(least, 4)), label, caged)

    def shade(self, strength: float) -> int:
        """From paper at 0 to ink at 1."""
        return int(min(255, max(0, self.paper + strength * (self.ink - self.paper))))

    def shape_of(self, label: int) -> Image.Image:
        if label != OTHER:
            digit = label or self.random.randint(1, 9)
            if self.is_photo and self.chance(0.14):
                return written(digit, self.random)
            return glyph(self.font, str(digit), not self.is_photo and self.chance(0.05))
        if self.chance(0.2):
            return glyph(self.font, self.random.choice("ACDEFHKMNPRUVWXY"))
        turn, digits = self.random.choice(list(TURNS.items()))
        return glyph(self.font, self.random.choice(digits)).transpose(turn)

    def stamp(self, shape: Image.Image, x: float, y: float, size: float, strength: float) -> None:
        scale = size / max(shape.size)
        width = max(1, round(shape.width * scale * self.between(0.82, 1.18)))
        mask = shape.resize((width, max(1, round(shape.height * scale))), Image.BILINEAR)
        self.canvas.paste(self.shade(strength), (round(x - mask.width / 2), round(y - mask.height / 2)), mask)

    def draw_digit(self, shape: Image.Image, height: float) -> None:
        spread = 5 if self.chance(0.2) else 2.5
        x, y = (MIDDLE + self.random.gauss(0, spread) for _ in range(2))
        if not self.is_photo and self.chance(0.1):
            # Apps set givens, or the chosen digit, on a disc or a tile.
            radius = self.between(min(height * 0.65, 30), 32)
            box, strength = (x - radius, y - radius, x + radius, y + radius), self.between(0.05, 0.9)
            self.pen.rounded_rectangle(box, int(self.random.choice((radius - 2, 6))), self.shade(strength))
            return self.stamp(shape, x, y, height, float(strength < 0.5))
        self.stamp(shape, x, y, height, 1)
        if self.is_photo and self.chance(0.15):
            # Ink spreads, and plates slip.
            self.stamp(shape, x + self.between(-2, 2), y + self.between(-2, 2), height, self.between(0.8, 1))

    def draw_grid(self) -> None:
        thin, strength = self.between(0.8, 3), self.between(0.1, 1.2) if self.chance(0.9) else -0.3
        dashed, tiled = self.chance(0.04), not self.is_photo and self.chance(0.1)
        for across in (False, True):
            for at, outside in ((LOW, 0), (HIGH, CANVAS)):
                if self.chance(0.15):
                    self.band(across, at, outside, self.between(-0.5, 0.7))
                if self.chance(0.35):
                    width = self.between(2.5, 9)
                    self.band(across, at - width / 2, at + width / 2, self.between(0.6, 1.5))
                elif dashed:
                    self.dashes(across, at, 0, CANVAS, self.between(5, 10), round(thin), strength)
                elif self.chance(0.95):
                    self.band(across, at - thin / 2, at + thin / 2, strength)
        if tiled:
            gap = self.between(1, 5)
            self.canvas.paste(self.shade(self.between(-0.5, 0.8)), (0, 0, CANVAS, CANVAS))
            box, edge = (LOW + gap, LOW + gap, HIGH - gap, HIGH - gap), self.shade(self.random.random() ** 2)
            self.pen.rounded_rectangle(box, self.random.randint(0, 14), self.shade(0), edge, round(thin))

    def band(self, across: bool, start: float, end: float, strength: float) -> None:
        low, high = sorted((round(start), round(end)))
        high = max(high, low + 1)
        self.canvas.paste(self.shade(strength), (0, low, CANVAS, high) if across else (low, 0, high, CANVAS))

    def dashes(
        self, across: bool, at: float, start: float, end: float, period: float, width: int, strength: float
    ) -> None:
        while start < end:
            stop = min(start + period * 0.55, end)
            ends = (start, at, stop - 1, at) if across else (at, start, at, stop - 1)
            self.pen.line(ends, self.shade(strength), width)
            start += period

    def draw_cage(self) -> None:
        inset, period = self.between(4, 9), self.between(4.5, 12)
        width, strength = self.random.randint(1, 2), self.between(0.4, 1)
        left, top, right, bottom = closed = [self.chance(0.65) for _ in range(4)]
        if not any(closed):
            left = top = True
        xs = (LOW + inset if left else 0, HIGH - inset if right else CANVAS)
        ys = (LOW + inset if top else 0, HIGH - inset if bottom else CANVAS)
        for is_closed, across, at in (
            (left, 0, xs[0]),
            (right, 0, xs[1]),
            (top, 1, ys[0]),
            (bottom, 1, ys[1]),
        ):
            if is_closed:
                self.dashes(bool(across), at, *(xs if across else ys), period, width, strength)
        if left and top and self.chance(0.8):
            total, size = glyph(self.font, str(self.random.randint(3, 35))), self.between(10, 15)
            size *= max(total.size) / total.height
            self.pen.rectangle((LOW + 3, LOW + 3, LOW + 6 + size, LOW + 18), self.shade(0))
            self.stamp(total, LOW + 5 + size / 2, LOW + 11, size, 1)

    def draw_marks(self, anywhere: bool) -> None:
        """Pencil marks, each at its digit's place, in the corners, or in a row."""
        digits = sorted(self.random.sample(range(1, 10), min(9, 1 + int(self.random.expovariate(0.35)))))
        size, strength, style = self.between(8, 18), self.between(0.4, 1), self.random.random()
        if anywhere and style < 0.6:
            step = self.between(16, 21)
            places = [((digit - 1) % 3 * step - step, (digit - 1) // 3 * step - step) for digit in digits]
        elif anywhere and style < 0.85:
            size, y = min(size, 16, 70 / len(digits)), self.random.choice((0.0, 0.0, -21.0, 21.0))
            places = [((i - (len(digits) - 1) / 2) * size * 0.8, y) for i in range(len(digits))]
        else:
            places = self.random.sample([(-21, -21), (21, -21), (-21, 21), (21, 21)], min(4, len(digits)))
        for digit, (x, y) in zip(digits, places):
            small = size if (x, y) != (0, 0) else min(size, 16)
            if not self.is_photo and self.chance(0.08):
                box = (MIDDLE + x - 9, MIDDLE + y - 9, MIDDLE + x + 9, MIDDLE + y + 9)
                self.pen.rectangle(box, self.shade(strength * self.between(0.1, 0.6)))
            self.stamp(glyph(self.font, str(digit)), MIDDLE + x, MIDDLE + y, small, strength)

    def draw_reverse_side(self) -> None:
        """Print shows through newspaper."""
        strength, size = self.between(0.02, 0.16), self.between(12, 60)
        for _ in range(self.random.randint(1, int(200 / size))):
            shape = glyph(self.font, self.random.choice("123456789aenrsSE")).transpose(Image.FLIP_LEFT_RIGHT)
            self.stamp(shape, self.between(LOW, HIGH), self.between(LOW, HIGH), size, strength)

    def draw_clutter(self) -> None:
        """A crease or a speck, or something that a variant or an app draws."""
        kind, strength = self.random.randrange(6), self.between(0.1, 0.5)
        radius = self.between(20, 30)
        disc = (MIDDLE - radius, MIDDLE - radius, MIDDLE + radius, MIDDLE + radius)
        if kind == 0:
            ends = [self.between(0, CANVAS), 0, self.between(0, CANVAS), CANVAS]
            self.pen.line(
                ends[:: self.random.choice((1, -1))], self.shade(strength), self.random.randint(1, 3)
            )
        elif kind == 1:
            for _ in range(self.random.randint(1, 4)):
                x, y, size = self.between(LOW, HIGH), self.between(LOW, HIGH), self.between(1, 7)
                self.pen.ellipse((x, y, x + size, y + size), self.shade(2 * strength))
        elif kind == 2:
            self.pen.ellipse(disc, None, self.shade(2 * strength), self.random.randint(1, 3))
        elif kind == 3:
            inset = self.between(1, 5)
            box = (LOW + inset, LOW + inset, HIGH - inset, HIGH - inset)
            self.pen.rectangle(box, None, self.shade(2 * strength), self.random.randint(2, 6))
        else:
            width = self.random.choice((2, 3, 8, 14, 20))
            for angle in self.random.sample(range(8), self.random.randint(kind - 4, 2)):
                x, y = (MIDDLE + CANVAS * side(angle * math.pi / 4) for side in (math.cos, math.sin))
                self.pen.line((MIDDLE, MIDDLE, x, y), self.shade(strength), width)
            if kind == 4:
                self.pen.ellipse(disc, self.shade(strength))

    def viewed(self, digit_height: float) -> tuple[Pixels, float]:
        """The cell as it is cut out, never quite in place, and the radius of its blur in those pixels."""
        slack = 1.0 if self.is_photo else 0.5
        a, b, c, d = (self.random.gauss(0, 0.035 * slack) for _ in range(4))
        x, y = (MIDDLE + self.random.gauss(0, 1.8 * slack) for _ in range(2))
        matrix = (1 + a, b, x - (1 + a + b) * CELL / 2, c, 1 + d, y - (1 + c + d) * CELL / 2)
        image = self.canvas.transform((CELL, CELL), Image.AFFINE, matrix, Image.BILINEAR)
        blur = digit_height * self.between(0, 0.13) * self.random.random() ** 0.4 * self.is_photo
        if self.is_photo and self.chance(0.22):
            image, blur = self.shaken(image, 2 * digit_height * self.between(0.08, 0.42)), blur * 0.45
        image = image.filter(ImageFilter.GaussianBlur(2 * blur))
        # No digit is given fewer than 8 pixels.
        side = min(CELL, round(SIDE / digit_height * self.between(8, 26)))
        image = image.resize((side, side), Image.BOX if self.chance(0.5) else Image.BILINEAR)
        if self.chance(0.25):
            image = image.filter(ImageFilter.UnsharpMask(self.between(1, 3), self.random.randint(40, 160), 0))
        if self.chance(0.35):
            file = io.BytesIO()
            image.save(file, "JPEG", quality=self.random.randint(20, 80))
            image = Image.open(file)
        patch = np.asarray(image.resize((SIDE, SIDE), Image.BILINEAR), np.float32)
        return patch, math.hypot(blur, 0.5 * max(1, SIDE / side))

    def shaken(self, image: Image.Image, distance: float) -> Image.Image:
        """A smear, or a double image."""
        angle = self.between(0, 2 * math.pi)
        for step in (distance * 0.55, -distance * 0.28, -distance * 0.14)[: self.random.randint(1, 3)]:
            shift = (1, 0, step * math.cos(angle), 0, 1, step * math.sin(angle))
            moved = image.transform(image.size, Image.AFFINE, shift, fillcolor=self.shade(0))
            image = Image.blend(image, moved, self.between(0.3, 0.5))
        return image

    def worn(self, patch: Pixels, contrast: float) -> Pixels:
        """With grain, and with uneven light or the edge of a shadow."""
        if not self.is_photo:
            return patch
        x, y = self.random.randrange(400), self.random.randrange(400)
        grain = self.grain[y : y + SIDE + 2, x : x + SIDE + 2]
        if self.chance(0.6):
            grain = (grain[:-2] + grain[1:-1] + grain[2:]) / 1.7
            grain = (grain[:, :-2] + grain[:, 1:-1] + grain[:, 2:]) / 1.7
        angle, steps = self.between(0, 2 * math.pi), np.linspace(-1, 1, SIDE, dtype=np.float32)
        slope = steps * math.cos(angle) + steps[:, None] * math.sin(angle)
        light = slope * self.between(0, 0.15)
        if self.chance(0.15):
            light = np.tanh((slope - self.between(-1, 1)) * self.between(1, 6)) * self.between(0.3, 0.95) ** 2
        worn: Pixels = patch + contrast * (light + grain[:SIDE, :SIDE] * 0.13 * self.random.random() ** 2)
        return worn
