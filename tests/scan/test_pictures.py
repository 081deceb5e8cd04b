"""Pictures through the program. They are in Karla, a font that training does not use."""

import functools
import json
import os
import resource
import shutil
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageOps

from pictures import App, photographed
from program import PROGRAM, ROOT, SANITIZED, SOLUTION, UNIQUE, ProgramTest, run

FONT = next(Path("/usr/share/fonts").rglob("Karla-Regular.*"), None)
PHOTO = ROOT / "docs/images/photo.jpg"
ROUNDS = 2 if SANITIZED else 8


def generated(*options):
    return run("generate", "--seed", 1, *options).stdout


@functools.cache
def printed(text, *options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "page.png")
        run("print", "--font", FONT, "--dpi", 60, *options, "-o", path, stdin=text)
        return Image.open(path).convert("L")


@unittest.skipUnless(FONT, "the font Karla is not installed")
class PictureTest(ProgramTest):
    def saved(self, image, name="picture.png", **options):
        image.save(self.folder / name, **options)
        return self.folder / name

    def record(self, path):
        return json.loads(run("-f", "json", path).stdout)

    def expect_read(self, path, puzzle=UNIQUE):
        record = self.record(path)
        self.assertEqual((record["status"], record.get("puzzle")), ("unique", puzzle), record)
        return record

    def expect_refused(self, path, code, cause):
        result = run("-f", "json", path)
        self.expect(result, 2, stderr=cause)
        record = json.loads(result.stdout)
        self.assertEqual((record["status"], record["code"]), ("invalid", code))
        self.assertNotIn("solution", record)
        self.assertEqual("reading" in record, code == "ambiguous")
        return record


class Reading(PictureTest):
    def test_screenshots(self):
        for seed, puzzle in enumerate(generated("-n", ROUNDS, "-f", "line").split()):
            with self.subTest(seed=seed):
                self.expect_read(self.saved(App(FONT, Random(seed)).show(puzzle), compress_level=1), puzzle)

    def test_photos(self):
        for seed in range(ROUNDS):
            with self.subTest(seed=seed):
                photo = photographed(printed(UNIQUE, "--dpi", "100"), Random(seed), 1200)
                self.expect_read(self.saved(photo, "photo.jpg"))

    def test_pencil_marks_are_passed_over(self):
        self.expect_read(self.saved(printed(UNIQUE, "--marks")))

    def test_a_solved_grid(self):
        self.expect_read(self.saved(printed(SOLUTION)), SOLUTION)

    def test_the_largest_of_several_grids(self):
        page = Image.new("L", (900, 720), 255)
        page.paste(printed(UNIQUE))
        page.paste(printed(SOLUTION, "--dpi", "40"), (520, 0))
        note = "of the 2 grids in the picture, the largest was read"
        self.assertEqual(self.expect_read(self.saved(page))["note"], note)
        for command in ("solve", "hint", "explain", "convert", "rate"):
            self.expect(run(command, self.folder / "picture.png"), 0, stderr=note)

    def test_kinds_of_file(self):
        page = printed(UNIQUE)
        ink = ImageOps.invert(page)
        for name, image, options in (
            ("lossy.webp", page, {}),
            ("lossless.webp", Image.merge("LA", (ink.point(lambda _: 0), ink)), {"lossless": True}),
            ("dark-on-nothing.png", Image.merge("LA", (ink.point(lambda _: 0), ink)), {}),
            ("light-on-nothing.png", Image.merge("RGBA", (*[ink.point(lambda _: 255)] * 3, ink)), {}),
            ("palette.png", page.convert("RGB").quantize(8), {}),
            ("sixteen-bits.png", page.convert("I").point(lambda value: value * 257), {}),
            ("progressive.jpg", page.convert("RGB"), {"progressive": True}),
            ("press.jpg", page.convert("CMYK"), {}),
        ):
            with self.subTest(name):
                self.expect_read(self.saved(image, name, **options))

    def test_a_jpeg_with_a_harmless_flaw(self):
        path = self.saved(printed(UNIQUE), "a.jpg")
        path.write_bytes(path.read_bytes().replace(b"\xff\xda", b"padding\xff\xda", 1))
        self.expect_read(path)

    def test_every_orientation_of_a_photo(self):
        turns = "FLIP_LEFT_RIGHT ROTATE_180 FLIP_TOP_BOTTOM TRANSPOSE ROTATE_90 TRANSVERSE ROTATE_270".split()
        for orientation, turn in enumerate(turns, 2):
            with self.subTest(turn):
                tags = Image.Exif()
                tags[0x112] = orientation
                self.expect_read(
                    self.saved(printed(UNIQUE).transpose(getattr(Image, turn)), "a.jpg", exif=tags)
                )


class Refusing(PictureTest):
    def test_a_missing_given_is_not_made_up(self):
        puzzle = run("minimize", "-f", "line", stdin=UNIQUE).stdout.strip()
        first = len(puzzle) - len(puzzle.lstrip("."))
        lacking = puzzle[:first] + "." + puzzle[first + 1 :]
        path = self.saved(App(FONT, Random(1)).show(lacking))
        self.assertEqual(self.expect_refused(path, "ambiguous", lacking)["reading"], lacking)

    def test_a_players_digits_count_and_a_wrong_one_is_named(self):
        blank = UNIQUE.index(".")
        entries = SOLUTION[:40] + "." * 41
        self.expect_read(self.saved(App(FONT, Random(2)).show(UNIQUE, entries)), SOLUTION[:40] + UNIQUE[40:])
        entries = entries[:blank] + str(int(SOLUTION[blank]) % 9 + 1) + entries[blank + 1 :]
        path = self.saved(App(FONT, Random(2)).show(UNIQUE, entries))
        record = self.expect_refused(path, "ambiguous", "no solution")
        self.assertIn(f"r{blank // 9 + 1}c{blank % 9 + 1}", record["doubtful"])

    def test_other_puzzles(self):
        for option, value, code, cause in (
            ("--variant", "killer", "unsupported-rule", "a killer"),
            ("--variant", "jigsaw", "unsupported-rule", "a jigsaw"),
            ("--variant", "diagonal", "ambiguous", "further rules"),
            ("--size", "6", "unsupported", "6x6"),
            ("--size", "12", "unsupported", "12x12"),
            ("--layout", "twodoku", "unsupported", "overlapping grids"),
        ):
            with self.subTest(value):
                self.expect_refused(self.saved(printed(generated(option, value), "--dpi", "80")), code, cause)

    def test_a_solution_beside_an_unreadable_grid(self):
        page = Image.new("L", (900, 720), 255)
        page.paste(printed("." * 81))
        page.paste(printed(SOLUTION, "--dpi", "40"), (520, 0))
        self.expect_refused(self.saved(page), "unsupported", "hardly any legible digits")

    def test_no_puzzle(self):
        page = Image.new("L", (500, 400), 255)
        ImageDraw.Draw(page).text((10, 10), "Nothing to solve here, in 1234 or 56789 words.\n" * 24)
        self.expect_refused(self.saved(page), "malformed", "no Sudoku was found")
        self.expect_refused(self.saved(Image.new("L", (1, 50_000))), "malformed", "too small or too narrow")

    def test_damaged_files(self):
        for name in ("a.png", "a.jpg", "a.webp"):
            whole = self.saved(printed(UNIQUE), name).read_bytes()
            for size in (16, len(whole) * 3 // 4):
                with self.subTest(name, size=size):
                    (self.folder / name).write_bytes(whole[:size])
                    self.expect_refused(self.folder / name, "malformed", "damaged or cut short")

    def test_other_formats(self):
        self.expect_refused(
            self.saved(printed(UNIQUE), "a.gif"), "unsupported", "save it as PNG, JPEG or WebP"
        )
        (self.folder / "a.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(100))
        self.expect_refused(self.folder / "a.heic", "unsupported", "save it as PNG, JPEG or WebP")

    def test_too_many_pixels_are_refused_from_the_header(self):
        png = self.saved(Image.new("L", (8, 8))).read_bytes()
        header = b"IHDR" + struct.pack(">II", 10_001, 10_000) + png[24:29]
        jpeg = self.saved(Image.new("L", (8, 8)), "a.jpg").read_bytes()
        at = jpeg.index(b"\xff\xc0") + 5

        def cap():
            resource.setrlimit(resource.RLIMIT_DATA, (80 << 20, 80 << 20))

        for data in (
            png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:],
            jpeg[:at] + struct.pack(">HH", 10_000, 10_001) + jpeg[at + 4 :],
        ):
            (self.folder / "huge").write_bytes(data)
            result = run("-j", 1, "-f", "json", self.folder / "huge", preexec_fn=None if SANITIZED else cap)
            self.expect(result, 2, stderr="10001x10000 pixels, and the limit is 100 megapixels")
            self.assertEqual(json.loads(result.stdout)["code"], "limit")


class Commands(ProgramTest):
    def test_each_answers_as_for_the_text(self):
        text = self.file("puzzle.txt", UNIQUE + "\n")
        for command in ("solve", "count", "check", "marks", "hint", "explain", "rate", "canon", "convert"):
            with self.subTest(command):
                expected = json.loads(run(command, "-f", "json", text).stdout) | {"doubtful": []}
                self.assertEqual(json.loads(run(command, "-f", "json", PHOTO).stdout), expected)
        self.expect(run("filter", PHOTO), 0, UNIQUE + "\n")
        self.expect(run("hint", "--givens", PHOTO, text), 0, run("hint", text).stdout)

    def test_stdin_and_a_text_beside_it(self):
        command = [PROGRAM, "-f", "line", "-", self.file("puzzle.txt", UNIQUE)]
        result = subprocess.run(command, input=PHOTO.read_bytes(), capture_output=True, check=True)
        self.assertEqual(result.stdout.decode().split(), [SOLUTION] * 2)

    def test_the_picture_is_never_replaced(self):
        for name, words in (
            ("a", ["convert"]),
            ("a", ["filter"]),
            ("a.png", ["print"]),
            ("a.jpg", ["solve"]),
        ):
            with self.subTest(words):
                path = shutil.copy(PHOTO, self.folder / name)
                self.expect(run(*words, path, "-o", path), 2)
                self.assertEqual(path.read_bytes(), PHOTO.read_bytes())

    def test_without_its_helper_the_program_says_so(self):
        alone = shutil.copy(PROGRAM, self.folder)
        result = subprocess.run(
            [alone, PHOTO], env=os.environ | {"PATH": "/nowhere"}, capture_output=True, text=True
        )
        self.expect(result, 2, "", "pencilmark-scan, which reads those, is not installed")
