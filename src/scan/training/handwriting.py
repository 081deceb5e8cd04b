"""Digits as a pen draws them, since a puzzle is often photographed when it is partly done."""

from random import Random

import numpy as np
from PIL import Image, ImageDraw

# The ways to write each digit. A point is its x and y, from 0 to 9, and a comma lifts the pen or turns it.
STROKES = {
    1: ["50 59", "23 60,60 59", "05 60,60 69", "32 50,50 59,29 89"],
    2: ["12 30 70 83 47 19,19 99", "12 40 81 75 29 08 26 69 98", "11 60 82 19,19 58 99"],
    3: ["11 50 81 73 34,34 85 88 49 18", "10 80,80 34,34 85 88 49 08"],
    4: ["20 15 06,06 96,72 69", "60 06,06 96,60 69", "10 14 45 84,80 79", "50 16 27 96,64 59"],
    5: ["90 20,20 14,14 53 85 88 49 08", "90 31,30 23 34 74 87 59 18"],
    6: ["70 31 15 18 49 88 85 54 16", "60 24 18 49 87 75 45 38"],
    7: ["00 90,90 55 39", "10 80,80 49,25 95", "02 00,00 90,90 59"],
    8: ["81 50 11 23 76 88 49 18 26 73 81", "54 22 30 70 82 54 16 29 79 86 54"],
    9: ["81 50 11 14 45 82,81 79", "81 50 11 14 55 82,81 86 69 29 18", "80 31 13 35 73 80,80 49"],
}


def written(digit: int, random: Random) -> Image.Image:
    image = Image.new("L", (160, 160))
    width, slant, nib = random.uniform(4, 7.5), random.gauss(-0.8, 1.2), random.randint(4, 9)
    wobble: dict[str, tuple[float, float]] = {}
    for stroke in random.choice(STROKES[digit]).split(","):
        places = []
        for name in stroke.split():
            x, y = wobble.setdefault(name, (random.gauss(int(name[0]), 0.6), random.gauss(int(name[1]), 0.4)))
            places.append((80 + (x - 4.5) * width + (y - 4.5) * slant, 80 + (y - 4.5) * 9))
        points = np.array(places)
        # Cutting the corners, twice over, makes a curve.
        for _ in range(2):
            cuts = np.stack((3 * points[:-1] + points[1:], points[:-1] + 3 * points[1:]), 1).reshape(-1, 2)
            points = np.concatenate((points[:1], cuts / 4, points[-1:]))
        ImageDraw.Draw(image).line(points.ravel().tolist(), 255, nib)
    return image.crop(image.getbbox())
