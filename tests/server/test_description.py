"""/openapi.json against what the routes take and answer. The jsonschema package is the judge."""

from jsonschema import Draft202012Validator
from samples import NEEDS, PUZZLES, READERS, SOLUTION, UNIQUE, UNSOLVABLE, WITH_PROSE, spoiled
from serving import ServerTest, board_of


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

    def test_lists_the_routes(self):
        routes = ["/", "/healthz", "/openapi.json"]
        self.assertCountEqual(
            self.document["paths"],
            routes
            + [f"/api/v1/{batch}{n}" for batch in ("", "batch/") for n in [*READERS, *NEEDS, "generate"]],
        )
        names = [each["operationId"] for path in self.document["paths"].values() for each in path.values()]
        self.assertEqual(len(names), len(set(names)))
        for path in routes:
            self.conforms(path, "get", self.server.get(path))

    def test_describes_every_reply_and_no_field_besides(self):
        for line in UNIQUE, UNSOLVABLE:
            self.exchange("/", {"board": board_of(line)})
        endless = {"clues": 17, "time_limit": 0.01}
        for name in [*READERS, *NEEDS, "generate"]:
            requests = [{"puzzle": puzzle, **NEEDS.get(name, {})} for puzzle in PUZZLES]
            requests += [{"puzzle": f"{UNIQUE},{SOLUTION}"}] * (name == "shuffle")
            requests += [{"puzzle": WITH_PROSE, "input_format": "fpuzzles", **NEEDS.get(name, {})}]
            if name == "generate":
                requests = [{"seed": 1}, endless]
            requests += [{"puzzle": UNIQUE, "detail": detail} for detail in (1, 2) if name == "hint"]
            seen = {key for request in requests for key in self.exchange(f"/api/v1/{name}", request)}
            self.assertCountEqual(
                seen, self.document["components"]["schemas"][f"{name.title()}Record"]["properties"]
            )

    def test_describes_refusals(self):
        for path, operations in self.document["paths"].items():
            if "post" in operations:
                self.exchange(path, spoiled(10), 400)
                self.conforms(
                    path, "post", self.server.ask("POST", path, headers={"Content-Length": 2**21})
                )
                self.conforms(
                    path, "post", self.server.ask("POST", path, headers={"Sec-Fetch-Site": "cross-site"})
                )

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

    def test_every_described_option_is_taken(self):
        samples = {"limit": 3, "givens": UNIQUE, "detail": 2, "time_limit": 5.5, "count": 1, "seed": 3}
        samples.update(
            rating="1-3", technique="pointing", clues="28-36", column="1", size="9", answers=UNIQUE
        )
        samples.update(against=UNIQUE, variant="diagonal", answer_column="1")
        beside = {("solve", "limit"): "all", ("hint", "technique"): "all", ("canon", "by"): "dedupe"}
        beside["canon", "against"] = "dedupe"
        for name in [*READERS, *NEEDS, "generate"]:
            for path, puzzles in (f"/api/v1/{name}", "puzzle"), (f"/api/v1/batch/{name}", "puzzles"):
                for key, schema in self.request_schema(path)["properties"].items():
                    if key in ("board", puzzles):
                        continue
                    request = {**NEEDS.get(name, {}), **({} if name == "generate" else {puzzles: UNIQUE})}
                    request[key] = samples.get(key) or schema.get("enum", [True])[0]
                    if (name, key) in beside:
                        request[beside[name, key]] = True
                    with self.subTest(path=path, key=key):
                        self.exchange(path, request)
