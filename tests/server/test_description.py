"""/openapi.json against what the routes take and answer. The jsonschema package is the judge."""

import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft202012Validator
from samples import NEEDS, PUZZLES, READERS, SOLUTION, UNIQUE, UNSOLVABLE, WITH_PROSE, spoiled
from serving import ServerTest, board_of, program

SCAN = "/api/v1/scan"
READS_PICTURES = all(Path(f"{program.PROGRAM}-{helper}").exists() for helper in ("print", "scan"))


def closed(node):
    """A copy in which an object may have only the members that are described."""
    if isinstance(node, list):
        return [closed(item) for item in node]
    if not isinstance(node, dict):
        return node
    extra = {"additionalProperties": False} if "properties" in node else {}
    return {**extra, **{key: closed(item) for key, item in node.items()}}


class Description(ServerTest):
    def setUp(self):
        self.document = self.server.get("/openapi.json").json

    def faults(self, schema, value):
        # References start at the root, so the schema is given the document's components.
        whole = closed({**schema, "components": self.document["components"]})
        return [error.message for error in Draft202012Validator(whole).iter_errors(value)]

    def conforms(self, path, method, reply):
        response = self.document["paths"][path][method]["responses"][str(reply.status)]
        if "$ref" in response:
            response = self.document["components"]["responses"][response["$ref"].rpartition("/")[2]]
        described = response["content"][reply.headers.get_content_type()]
        value = reply.json if path != "/" or method == "post" else reply.body.decode()
        self.assertEqual(self.faults(described["schema"], value), [], path)

    def request_schema(self, path):
        return self.document["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]

    def exchange(self, path, request, status=200):
        reply = self.server.post(path, request)
        self.assertEqual(reply.status, status, (path, reply.body))
        self.assertEqual(not self.faults(self.request_schema(path), request), status == 200)
        self.conforms(path, "post", reply)
        return reply.json

    def test_the_schemas_are_valid(self):
        posts = [path for path, operations in self.document["paths"].items() if "post" in operations]
        posts.remove(SCAN)
        for schema in [*self.document["components"]["schemas"].values(), *map(self.request_schema, posts)]:
            Draft202012Validator.check_schema(schema)

    def test_a_wrong_record_does_not_conform(self):
        schema = {"$ref": "#/components/schemas/SolveRecord"}
        self.assertEqual(self.faults(schema, {"status": "unique"}), [])
        for record in (
            {},
            {"status": "solved"},
            {"status": "unique", "solution": "1"},
            {"status": "unique", "x": 1},
        ):
            self.assertEqual(len(self.faults(schema, record)), 1, record)

    def commands(self):
        return [path.rpartition("/")[2] for path in self.document["paths"] if "/batch/" in path]

    def test_lists_the_routes(self):
        routes = ["/", "/healthz", "/openapi.json"]
        self.assertLessEqual({*READERS, *NEEDS, "generate"}, set(self.commands()))
        self.assertCountEqual(
            self.document["paths"],
            [*routes, SCAN]
            + [f"/api/v1/{batch}{name}" for batch in ("", "batch/") for name in self.commands()],
        )
        names = [each["operationId"] for path in self.document["paths"].values() for each in path.values()]
        self.assertEqual(len(names), len(set(names)))
        for path in routes:
            self.conforms(path, "get", self.server.get(path))

    def flags(self, path):
        members = self.request_schema(path)["properties"]
        return [key for key, schema in members.items() if schema.get("type") == "boolean"]

    def test_describes_every_reply_and_no_field_besides(self):
        for line in UNIQUE, UNSOLVABLE:
            self.exchange("/", {"board": board_of(line)})
        killer = self.exchange("/api/v1/generate", {"seed": 1, "size": 4, "variant": "killer"})
        for name in [*READERS, *NEEDS, "generate"]:
            path, needs = f"/api/v1/{name}", NEEDS.get(name, {})
            puzzles = [*PUZZLES, f"{UNIQUE},{SOLUTION}", WITH_PROSE, killer["definition"]]
            requests = [{"puzzle": puzzle} for puzzle in puzzles] + [{"definition": killer["definition"]}]
            requests += [{"puzzle": WITH_PROSE, "ignore_rules": True}]
            requests += [{"puzzle": UNIQUE, flag: True} for flag in self.flags(path) if flag != "keep"]
            requests += [{"puzzle": UNIQUE, "detail": detail} for detail in (1, 2) if name == "hint"]
            if name == "generate":
                requests = [{"seed": 1}, {"seed": 1, "size": 4}, {"clues": 17, "time_limit": 0.01}]
            seen = {key for request in requests for key in self.exchange(path, {**needs, **request})}
            described = self.document["components"]["schemas"][f"{name.title()}Record"]["properties"]
            self.assertEqual(seen | {"cause", "note"}, described.keys() | {"note"}, name)

    def test_a_wrong_definition_does_not_conform(self):
        right = {"size": 4, "givens": [0] * 16, "rules": [{"kind": "cage", "cells": ["r1c1"], "value": 3}]}
        self.assertEqual(self.exchange("/api/v1/count", {"definition": right})["count"], 72)
        for wrong in {"size": 3}, {"rules": [{"kind": "fortress"}]}, {"cages": []}, {"grids": ["a1"]}:
            self.assertTrue(self.faults({"$ref": "#/components/schemas/Definition"}, right | wrong), wrong)

    def test_describes_refusals(self):
        for path, operations in self.document["paths"].items():
            if "post" in operations:
                if path != SCAN:
                    self.exchange(path, spoiled(26), 400)
                self.conforms(
                    path, "post", self.server.ask("POST", path, headers={"Content-Length": 2**24})
                )
                self.conforms(
                    path, "post", self.server.ask("POST", path, headers={"Sec-Fetch-Site": "cross-site"})
                )

    @unittest.skipUnless(READS_PICTURES, "the helpers for printing and pictures are not built")
    def test_describes_the_reading_of_a_picture(self):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "page.png")
            program.run("print", "--dpi", "72", "-o", file, stdin=UNIQUE)
            page = file.read_bytes()
        # The bytes after its end take it past the limit of every other route.
        for body, reading in (page + bytes(2**21), UNIQUE), (page[:300], None), (b"", None):
            reply = self.server.ask("POST", SCAN, body)
            self.conforms(SCAN, "post", reply)
            self.assertEqual((reply.json.get("reading"), "error" in reply.json), (reading, not reading))

    def test_describes_batches(self):
        for name in READERS:
            records = self.exchange(f"/api/v1/batch/{name}", {"puzzles": [*PUZZLES, board_of(UNIQUE)]})[
                "records"
            ]
            self.assertEqual(len(records), len(PUZZLES) + 1)
        self.exchange("/api/v1/batch/solve", {"puzzles": [UNIQUE] * 10_001}, 400)
        for path, count, status in (
            ("generate", 2, 400),
            ("batch/generate", 2, 200),
            ("batch/generate", 10_001, 400),
        ):
            self.exchange(f"/api/v1/{path}", {"count": count}, status)

    def test_every_described_option_is_known(self):
        """A value that fits no option is refused for its type, and a key that is not known for its name."""
        for name in self.commands():
            for path in f"/api/v1/{name}", f"/api/v1/batch/{name}":
                members = self.request_schema(path)["properties"]
                for key in members.keys() - {"board", "puzzle", "puzzles", "definition"}:
                    wrong = 1 if members[key].get("type") == "boolean" else True
                    self.refused(self.server.post(path, {key: wrong}), 400, f"{key} takes", "usage")
                    self.assertNotIn("--", members[key]["description"])

    def test_each_type_of_option_is_as_described(self):
        for name, request in [
            ("generate", {"seed": "3", "clues": [28, None], "rating": "1-3", "symmetry": "none", "count": 1}),
            (
                "count",
                {"puzzle": "." * 16, "size": "2x2", "variant": ["diagonal"], "limit": 3, "time_limit": 5.5},
            ),
            ("count", {"puzzle": [0] * 153, "layout": "twodoku", "limit": 1}),
            ("hint", {"puzzle": UNIQUE, "givens": board_of(UNIQUE), "all": True, "technique": "pointing"}),
            ("draw", {"puzzle": UNIQUE, "svg": True, "kinds": True}),
            ("batch/score", {"puzzles": [UNIQUE] * 2, "answers": [None, board_of(SOLUTION)]}),
            ("batch/canon", {"puzzles": UNIQUE, "dedupe": True, "against": [UNIQUE], "by": "solution"}),
        ]:
            self.exchange(f"/api/v1/{name}", request)
