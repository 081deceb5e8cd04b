"""Many puzzles in one request. The oracle is the program."""

import json

from samples import CANDIDATES, CHAINED, CLASHING, READERS, SEVERAL, UNIQUE, UNSOLVABLE
from serving import ServerTest, board_of, chunks, message, program, written

SOLVE = "/api/v1/batch/solve"
MOST = 10_000
LARGEST = 2**20


class Batches(ServerTest):
    options = ("--time-limit", 600)

    def records(self, name, request):
        reply = self.server.post(f"/api/v1/batch/{name}", request)
        self.assertEqual(reply.status, 200, reply.body)
        return reply.json["records"]

    def same(self, name, request, *arguments, stdin=""):
        lines = written(name, *arguments, stdin=stdin).splitlines()
        self.assertEqual(self.records(name, request), [json.loads(line) for line in lines], name)
        return len(lines)

    def test_records_are_the_programs(self):
        puzzles = [UNIQUE, SEVERAL, UNSOLVABLE, UNIQUE[:-1], CLASHING, CANDIDATES.strip(), CHAINED]
        text = program.lines(*puzzles)
        for name in READERS:
            self.assertEqual(self.same(name, {"puzzles": text}, stdin=text), len(puzzles))

    def test_options_that_change_the_number_of_records(self):
        text = program.lines(SEVERAL, UNIQUE, SEVERAL[::-1])
        every = {"puzzles": text, "all": True, "limit": 3}
        self.assertEqual(self.same("solve", every, "--all", "--limit=3", stdin=text), 7)
        # The copies lie further apart than the parts in which a batch is answered.
        text = program.lines(SEVERAL, *[UNIQUE] * 600, SEVERAL[::-1])
        self.assertEqual(self.same("canon", {"puzzles": text, "dedupe": True}, "--dedupe", stdin=text), 2)
        self.assertEqual(self.same("generate", {"count": 5, "seed": 3}, "-n", 5, "--seed=3"), 5)

    def test_an_item_that_is_not_one_puzzle_keeps_its_place(self):
        items = [board_of(UNIQUE), None, "", program.lines(UNIQUE, UNIQUE), [[1]], SEVERAL]
        records = self.records("solve", {"puzzles": items})
        self.assertEqual([record["status"] for record in records], ["unique", *["invalid"] * 4, "multiple"])
        self.assertEqual(
            (records[0]["solution"], records[5]["solution"]), (program.SOLUTION, program.SMALLEST)
        )
        for place in range(1, 5):
            self.assertIn(f"puzzles[{place}]", records[place]["error"])
        self.assertEqual(self.records("solve", {"puzzles": []}), [])

    def test_refusals(self):
        for request, cause in [
            ({}, "needs puzzles"),
            ({"puzzle": UNIQUE}, "no 'puzzle'"),
            ({"puzzles": 5}, "puzzles takes"),
            ({"puzzles": ""}, "no puzzle"),
            ({"puzzles": UNIQUE, "expect": UNIQUE}, "no 'expect'"),
        ]:
            self.refused(self.server.post(SOLVE, request), 400, cause)
        self.refused(self.server.post("/api/v1/solve", {"puzzles": [UNIQUE]}), 400, "no 'puzzles'")

    def test_the_most_puzzles(self):
        puzzles = [UNIQUE, UNSOLVABLE] * (MOST // 2)
        for form in list, "\n".join:
            records = self.records("solve", {"puzzles": form(puzzles)})
            self.assertEqual([record["status"] for record in records], ["unique", "unsolvable"] * (MOST // 2))
            self.refused(self.server.post(SOLVE, {"puzzles": form([*puzzles, UNIQUE])}), 400, "at most 10000")
        self.refused(self.server.post("/api/v1/batch/generate", {"count": MOST + 1}), 400, "at most 10000")

    def test_the_largest_body(self):
        body = json.dumps({"puzzles": [UNIQUE]}).encode()
        chunked = message(SOLVE, headers={"Content-Length": None, "Transfer-Encoding": "chunked"})
        for framed in (lambda data: message(SOLVE, data)), (lambda data: chunked + chunks(data, 50_000)):
            client = self.connect()
            self.assertEqual(len(client.send(framed(body.ljust(LARGEST))).reply().json["records"]), 1)
            # The larger limit does not carry over to the connection's next request.
            self.refused(client.send(message("/api/v1/solve", body.ljust(70_000))).reply(), 413, "64 KiB")
            self.refused(self.connect().send(framed(body.ljust(LARGEST + 1))).reply(), 413, "1 MiB")

    def test_the_largest_answer(self):
        self.refused(self.server.post(SOLVE, {"puzzles": program.BLANK, "all": True}), 400, "ask for less")

    def test_time_limit_is_for_each_puzzle(self):
        request = {"puzzles": [program.BLANK, UNIQUE, program.BLANK], "limit": 0, "time_limit": 0.3}
        records = self.records("count", request)
        self.assertEqual([record["status"] for record in records], ["timeout", "unique", "timeout"])

    def test_the_servers_limit_is_for_the_whole_request(self):
        # Each batch is many minutes of work.
        server = self.start("--time-limit", 0.2)
        one_row = "123456789".ljust(81, ".")
        for name, options in ("count", {"limit": 0}), ("canon", {}):
            records = server.post(f"/api/v1/batch/{name}", {"puzzles": [one_row] * MOST, **options}).json[
                "records"
            ]
            self.assertEqual(len(records), MOST)
            self.assertEqual({record["status"] for record in records[100:]}, {"timeout"})
