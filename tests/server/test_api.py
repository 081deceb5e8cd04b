"""What the routes answer."""

import json
import random
import re

from samples import CANDIDATES, CHAINED, CLASHING, PUZZLES, READERS, SEVERAL, UNIQUE, UNSOLVABLE, WITH_PROSE
from samples import spoiled
from serving import BODY, SOLVED, ServerTest, board_of, message, program, written


class Board(ServerTest):
    def test_solves(self):
        reply = self.server.post("/", {"board": board_of(UNIQUE)})
        self.assertEqual((reply.status, reply.headers["Content-Type"]), (200, "application/json"))
        self.assertEqual(reply.json, {"board": board_of(program.SOLUTION), "status": "unique"})

    def test_returns_the_input_when_there_is_no_solution(self):
        for line, status in (UNSOLVABLE, "unsolvable"), (CLASHING, "invalid"):
            reply = self.server.post("/", {"board": board_of(line)})
            self.assertEqual((reply.status, reply.json), (200, {"board": board_of(line), "status": status}))

    def test_boards_that_arrive_together_get_their_own_answers(self):
        lines = [UNIQUE, SEVERAL, UNSOLVABLE, CLASHING, CHAINED, program.BLANK]
        bodies = [json.dumps({"board": board_of(line)}).encode() for line in lines] + [b"{}"]
        alone = {body: self.server.ask("POST", "/", body).body for body in bodies}
        clients = [(self.connect(), body) for body in random.Random(1).choices(bodies, k=200)]
        self.answers(self.server)
        with self.server.paused():
            for client, body in clients:
                client.send(message("/", body))
        for client, body in clients:
            self.assertEqual(client.reply().body, alone[body])

    def test_any_spelling_of_the_json(self):
        board = board_of(SEVERAL)
        for body in [
            json.dumps({"board": board}, separators=(",", ":")),
            json.dumps({"board": board}, indent="\t") + "\r\n",
            json.dumps({"note": {"a": ["[[", '":\\']}, "board": board}),
            json.dumps({"board": [[float(cell) for cell in row] for row in board]}),
            "\ufeff" + BODY.decode().replace("board", "\\u0062oard"),
        ]:
            self.assertEqual(self.server.ask("POST", "/?v=1", body.encode()).json, SOLVED, body)

    def test_malformed_json(self):
        bodies = [b"{", b"board=1", BODY[:-1], BODY + b"}", BODY + b"\0x", b'{"a":"\xff"}', b'{"a":1e999}']
        for path in "/", "/api/v1/solve", "/api/v1/generate":
            for body in bodies:
                self.refused(self.server.ask("POST", path, body), 400, "malformed JSON")
            self.refused(self.server.ask("POST", path, b"[" * 30000 + b"]" * 30000), 400, "nests")
            self.refused(self.server.ask("POST", path, BODY[:-1] + b"," + BODY[1:]), 400, "repeats a key")
        self.refused(self.server.ask("POST", "/"), 400, "empty")

    def test_wrong_shapes(self):
        rows = board_of(UNIQUE)
        cases = [
            (rows, "must be a JSON object"),
            (None, "must be a JSON object"),
            ({}, "needs board"),
            ({"board": UNIQUE}, "expected an array of 9 rows"),
            ({"board": rows[:8]}, "9 rows, found 8"),
            ({"board": rows + rows[:1]}, "9 rows, found 10"),
            ({"board": sum(rows, [])}, "9 rows, found 81"),
            (
                {"board": rows[:3] + [rows[3] + [0]] + rows[4:]},
                "row 4: expected an array of 9 cells, found 10",
            ),
            *[
                (spoiled(cell), "r2c3")
                for cell in (10, -1, 1.5, "5", None, True, [1], 2**32 + 1, 2**64, "é" * 99)
            ],
        ]
        for path in "/", "/api/v1/solve":
            for value, cause in cases:
                self.refused(self.server.post(path, value), 400, cause)

    def test_a_damaged_body_is_read_as_python_reads_it(self):
        chance = random.Random(1)
        solved = 0
        for _ in range(600):
            body = bytearray(BODY)
            at = chance.choice(
                [chance.randrange(len(body)), chance.randrange(14), len(body) - chance.randrange(4)]
            )
            body[at : at + chance.randrange(2)] = chance.choices(b' 019,[]{}":\0', k=chance.randrange(2))
            reply = self.server.ask("POST", "/", bytes(body))
            try:
                board = json.loads(body.decode())["board"]
                valid = [len(row) for row in board] == [9] * 9 and set(sum(board, [])) <= set(range(10))
            except (ValueError, KeyError):
                valid = False
            if valid:
                solved += 1
                self.assertEqual(reply.json, self.server.post("/", {"parser": 1, "board": board}).json)
            else:
                self.refused(reply, 400)
        self.assertGreater(solved, 100)


class Records(ServerTest):
    def same(self, name, request, *arguments):
        expected = written(name, *arguments)
        reply = self.server.post(f"/api/v1/{name}", request)
        self.assertEqual((reply.status, reply.body.decode()), (200, expected))
        return reply.json

    def test_records_are_the_programs(self):
        for name in READERS:
            for puzzle in PUZZLES:
                with self.subTest(name=name, puzzle=puzzle):
                    self.same(name, {"puzzle": puzzle}, "-p", puzzle)
            self.same(name, {"board": board_of(UNIQUE)}, "-p", UNIQUE)

    def test_any_input_form(self):
        for name in "forum-frame.txt", "full-width-digits.txt", "spreadsheet-paste.tsv", "board.json":
            record = self.server.post(
                "/api/v1/solve", {"puzzle": (program.CASES / name).read_text("utf-8")}
            ).json
            self.assertEqual(record["solution"], program.SOLUTION, name)

    def test_options(self):
        self.assertIn(
            "error", self.same("solve", {"puzzle": SEVERAL, "unique": True}, "--unique", "-p", SEVERAL)
        )
        self.same(
            "solve", {"puzzle": SEVERAL, "unique": False, "time-limit": 5, "board": None}, "-p", SEVERAL
        )
        self.assertEqual(
            self.same("count", {"puzzle": SEVERAL, "limit": 1}, "--limit=1", "-p", SEVERAL)["count"], 1
        )
        self.same("hint", {"puzzle": UNIQUE, "detail": 1}, "--detail=1", "-p", UNIQUE)
        wing = "..37546927..896513956123748.71935.863..647.5156.218.37697481325.3.569174..5372869"
        for name in ("hint", "explain"):
            self.assertEqual(self.same(name, {"puzzle": wing}, "-p", wing)["steps"][0]["technique"], "w-wing")
        self.same("generate", {"seed": 7, "level": "medium", "n": 1}, "--seed=7", "--level=medium")
        self.same("generate", {"seed": str(2**64 - 1), "clues": 30}, f"--seed={2**64 - 1}", "--clues=30")
        self.same(
            "generate",
            {"seed": 1, "rating": "2.5-4", "symmetry": "none"},
            "--seed=1",
            "--rating=2.5-4",
            "--symmetry=none",
        )
        self.assertEqual(self.server.ask("POST", "/api/v1/generate").json["status"], "unique")

    def test_givens_are_text_and_never_a_file(self):
        cell = UNIQUE.index(".")
        wrong = UNIQUE[:cell] + str(int(program.SOLUTION[cell]) % 9 + 1) + UNIQUE[cell + 1 :]
        for givens in UNIQUE, board_of(UNIQUE):
            record = self.server.post("/api/v1/hint", {"puzzle": wrong, "givens": givens}).json
            self.assertEqual(record["mistakes"], [f"r{cell // 9 + 1}c{cell % 9 + 1}"])
        file = str(program.DATA / "test1.txt")
        self.refused(self.server.post("/api/v1/hint", {"puzzle": SEVERAL, "givens": file}), 400, "givens")
        self.assertNotIn("solution", self.server.post("/api/v1/solve", {"puzzle": file}).json)

    def test_refusals(self):
        one = {"puzzle": UNIQUE}
        for name, request, cause in [
            ("solve", {**one, "board": board_of(UNIQUE)}, "only one of"),
            ("solve", {"puzzle": ""}, "no puzzle"),
            ("solve", {"puzzle": 5}, "puzzle takes"),
            ("solve", {"puzzle": f"{UNIQUE}\n{SEVERAL}"}, "line 2: a second puzzle"),
            ("solve", {"puzzle": f"{UNIQUE}\n{SEVERAL[1:]}"}, "line 2: "),
            ("solve", {**one, "unique": 1}, "unique takes true or false"),
            ("solve", {**one, "time_limit": 0}, "time_limit takes a number of seconds"),
            *[
                ("solve", {**one, key: 1}, f"no '{key}'")
                for key in ("all", "expect", "output", "threads", "")
            ],
            ("canon", {**one, "dedupe": True}, "no 'dedupe'"),
            ("count", {**one, "shard": "1/2"}, "no 'shard'"),
            *[("count", {**one, "limit": limit}, "limit takes") for limit in (-1, 1.5, "5", [], 2**64)],
            ("hint", {**one, "detail": 4}, "detail takes a whole number from 1 to 3"),
            ("generate", {"count": 2}, "count takes"),
            ("generate", {"level": "evil\r\n"}, "level takes one of"),
            ("generate", {"rating": "high"}, "rating"),
            ("generate", one, "no 'puzzle'"),
        ]:
            self.refused(self.server.post(f"/api/v1/{name}", request), 400, cause)

    def test_a_refusal_has_a_code_and_its_cause_apart_from_advice(self):
        for request, code in [
            ({"puzzle": ""}, "malformed"),
            ({"puzzle": UNIQUE, "detail": 0}, "usage"),
            ({"puzzle": UNIQUE, "givens": board_of(CLASHING)}, "broken-rule"),
            ({"puzzle": UNIQUE, "givens": CANDIDATES}, "unsupported"),
        ]:
            self.refused(self.server.post("/api/v1/hint", request), 400, code=code)
        refusal = self.server.ask("POST", "/", BODY, {"Sec-Fetch-Site": "cross-site"}).json
        self.assertTrue(refusal["error"].startswith(refusal["cause"] + "; --cors "), refusal)
        record = self.server.post("/api/v1/solve", {"puzzle": json.loads(WITH_PROSE)}).json
        self.assertEqual(record["code"], "unsupported-rule")
        self.assertTrue(record["error"].startswith(record["cause"] + "; ignore_rules "), record)

    def test_routes_and_methods(self):
        for path in "/api/v1/print", "/api/v1/serve", "/api/v2/solve", "/assets/", "/../README.md", '/"é':
            self.refused(self.server.get(path), 404)
        for method, path, allowed in [
            ("GET", "/api/v1/solve", "POST, OPTIONS"),
            ("POST", "/healthz", "GET, HEAD, OPTIONS"),
            ("DELETE", "/", "GET, HEAD, POST, OPTIONS"),
        ]:
            reply = self.server.ask(method, path)
            self.refused(reply, 405)
            self.assertEqual(reply.headers["Allow"], allowed)

    def test_the_page_and_its_files(self):
        page = self.server.get("/")
        self.assertEqual(page.headers["Content-Type"], "text/html; charset=utf-8")
        self.assertIn("default-src 'none'", page.headers["Content-Security-Policy"])
        links = re.findall(r'(?:src|href)="([^"]+)"', page.body.decode())
        types = {link.rpartition(".")[2]: self.server.get(link).headers.get_content_type() for link in links}
        self.assertIn("js", types)
        known = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
        self.assertLessEqual(types.items(), known.items())
