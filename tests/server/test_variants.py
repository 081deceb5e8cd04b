"""Other sizes and variants over HTTP."""

import json
from typing import Any

from jsonschema import Draft202012Validator
from samples import READERS, UNIQUE
from serving import ServerTest, endless, program, readable, written
from test_description import closed
from variant_oracle import Puzzle, boxes, fpuzzles

FOUR = "1.....2..3.....4"
LINKS = {"input_format": "fpuzzles"}
PUZZLES = [
    fpuzzles(FOUR),
    fpuzzles("." * 16, ruleset="Cages hold primes.", killercage=[{"cells": ["R1C1", "R1C2"], "value": "3"}]),
    fpuzzles("." * 142 + "CC"),
    fpuzzles("1....1" + "." * 10, **{"diagonal-": True}),
    fpuzzles("." * 16, antiking=True),
    fpuzzles(UNIQUE),
]


class Variants(ServerTest):
    def described(self, path: str, request: dict[str, Any]) -> Any:
        """The reply to a request, once both are seen to fit the OpenAPI description."""
        document = self.server.get("/openapi.json").json
        reply = self.server.post(path, request)
        self.assertEqual(reply.status, 200, reply.body)
        post = document["paths"][path]["post"]
        for part, value in (post["requestBody"], request), (post["responses"]["200"], reply.json):
            schema = {**part["content"]["application/json"]["schema"], "components": document["components"]}
            self.assertEqual(
                [error.message for error in Draft202012Validator(closed(schema)).iter_errors(value)], []
            )
        return reply.json

    def written(self, *args: object, stdin: str = "") -> list[Any]:
        return [json.loads(line) for line in written(*args, stdin=stdin).splitlines()]

    def test_records_are_the_programs(self) -> None:
        for name, flags in [*((name, []) for name in READERS), ("marks", ["true"]), ("solve", ["unique"])]:
            options = {**LINKS, **{flag: True for flag in flags}}
            dashed = [f"--{flag}" for flag in flags]
            expected = self.written(
                name, *dashed, "--input-format", "fpuzzles", stdin=program.lines(*PUZZLES)
            )
            with self.subTest(name=name, flags=flags):
                self.assertEqual(len(expected), len(PUZZLES))
                self.assertEqual(
                    self.described(f"/api/v1/batch/{name}", {"puzzles": PUZZLES, **options})["records"],
                    expected,
                )
                self.assertEqual(
                    self.described(f"/api/v1/{name}", {"puzzle": PUZZLES[1], **options}), expected[1]
                )

    def test_size_and_variant(self) -> None:
        for size in 4, "4", "2x2":
            self.assertEqual(
                self.described("/api/v1/solve", {"puzzle": FOUR, "size": size})["solution"],
                "1243342143122134",
            )
        both = len(list(Puzzle([0] * 16, boxes(4), {"diagonal-", "diagonal+", "antiknight"}).solutions()))
        for variant, count in (
            ("diagonal", 48),
            (["diagonal"], 48),
            ("anti-knight", 24),
            ("diagonal,anti-knight", both),
            ([], 288),
        ):
            self.assertEqual(
                self.described("/api/v1/count", {"puzzle": "." * 16, "size": 4, "variant": variant})["count"],
                count,
            )
        for key, value in ("size", 26), ("size", [4]), ("variant", "killer"), ("variant", ["diagonal", 1]):
            self.refused(self.server.post("/api/v1/solve", {"puzzle": FOUR, key: value}), 400, f"{key} takes")

    def test_generate(self) -> None:
        made = self.described(
            "/api/v1/batch/generate", {"count": 2, "seed": 1, "size": 6, "variant": "killer", "level": "easy"}
        )
        self.assertEqual(
            made["records"],
            self.written(*"generate -n 2 --seed 1 --size 6 --variant killer --level easy".split()),
        )
        self.assertEqual(
            self.described("/api/v1/generate", {"size": 25, "time_limit": 0.001})["status"], "timeout"
        )
        self.refused(self.server.post("/api/v1/generate", {"size": 6, "rating": 3}), 400, code="usage")

    def test_a_variant_never_takes_a_quick_thread(self) -> None:
        server = self.start("--threads", 1, "--queue", 0, "--time-limit", 600)
        # One of these five finds the four slow threads taken.
        [refused] = readable([self.connect(server).send(endless()) for _ in range(5)], 60)
        self.refused(refused.reply(), 503)
        self.refused(server.post("/api/v1/solve", {"puzzle": FOUR, "size": 4}), 503)
        self.assertIn("drawing", self.quick_answer(server, "/api/v1/draw", {"puzzle": FOUR, "size": 4}))
        classic = {"puzzle": f"size 9\n{UNIQUE}"}
        self.assertEqual(self.quick_answer(server, "/api/v1/solve", classic)["status"], "unique")
