"""Which work runs, on which threads, and for how long."""

import json
import socket
import struct
import time
from itertools import cycle, islice

from samples import STUBBORN, UNIQUE
from serving import BODY, PATIENCE, SOLVED, ServerTest, board_of, endless, message, program, readable

SOLVE = message("/", BODY)
QUICK = ["solve", "marks", "check", "convert"]
# With one place in their queue, and a limit that no test outlasts.
FOUR_SLOW_THREADS = ("--threads", 1, "--queue", 1, "--time-limit", 600)


def post(route, request):
    return message(f"/api/v1/{route}", json.dumps(request).encode())


class Leaving(ServerTest):
    def test_a_client_that_only_stops_sending_is_answered(self):
        slow = endless(time_limit=0.4)
        alone, ahead = self.connect().send(slow), self.connect().send(slow + SOLVE + slow)
        for client in alone, ahead:
            client.socket.shutdown(socket.SHUT_WR)
        self.assertEqual(alone.reply().json["status"], "timeout")
        self.assertEqual([ahead.reply().json["status"] for _ in range(3)], ["timeout", "multiple", "timeout"])
        self.assertTrue(alone.ended() and ahead.ended())

    def test_requests_sent_during_slow_work_are_answered_in_order(self):
        client = self.connect().send(endless(time_limit=0.5))
        self.assertEqual(readable([client], 0.1), [])
        client.send(SOLVE * 250)
        self.assertEqual(client.reply().json["status"], "timeout")
        for _ in range(250):
            self.assertEqual(client.reply().json, SOLVED)

    def test_work_stops_when_its_client_leaves(self):
        server = self.start(*FOUR_SLOW_THREADS)
        batch = {"puzzles": [program.BLANK] * 100, "limit": 0}
        for request, reset in [
            (endless(), False),
            (endless(), True),
            (endless() + SOLVE, False),
            (endless().replace(b"HTTP/1.1", b"HTTP/1.0"), False),
            (post("generate", {"clues": 17}), False),
            (post("batch/count", batch), False),
            (endless(variant="diagonal"), False),
            (post("generate", {"size": 25, "clues": 30}), False),
        ]:
            leaving = [self.connect(server).send(request) for _ in range(4)]
            self.assertEqual(readable(leaving, 0.1), [])
            waiting = self.connect(server).send(post("count", {"puzzle": UNIQUE}))
            self.assertEqual(readable([waiting], 0.1), [])
            for client in leaving:
                client.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", reset, 0))
                client.close()
            self.assertEqual(waiting.reply().json["count"], 1)
            self.await_idleness(server)

    def await_idleness(self, server):
        """Returns once five slow requests are taken at the same time, so that none from before is left."""
        end = time.monotonic() + PATIENCE
        while True:
            clients = [self.connect(server).send(endless(time_limit=0.1)) for _ in range(5)]
            if {client.reply().status for client in clients} == {200}:
                return
            self.assertLess(time.monotonic(), end)

    def test_a_waiting_request_gives_up_its_place(self):
        server = self.start(*FOUR_SLOW_THREADS)
        running = [self.connect(server).send(endless()) for _ in range(4)]
        self.answers(server)
        with server.connect() as leaving:
            leaving.send(endless())
            self.answers(server)
            self.refused(self.connect(server).send(endless()).reply(), 503, "queue")
        # The threads stay busy, so a request that is not refused has taken the place.
        end = time.monotonic() + PATIENCE
        while readable([waiting := self.connect(server).send(post("count", {"puzzle": UNIQUE}))], 0.5):
            self.refused(waiting.reply(), 503, "queue")
            self.assertLess(time.monotonic(), end)
            time.sleep(0.05)
        running[0].close()
        self.assertEqual(waiting.reply().json["count"], 1)


class Hints(ServerTest):
    def test_slow_requests_keep_no_hint_waiting(self):
        server = self.start(*FOUR_SLOW_THREADS)
        clients = [self.connect(server).send(endless()) for _ in range(6)]
        self.refused(readable(clients, PATIENCE)[0].reply(), 503, "queue")
        self.assertTrue(server.post("/api/v1/hint", {"puzzle": UNIQUE}).json["steps"])

    def test_nor_do_slow_hints(self):
        server = self.start("--threads", 1, "--time-limit", 600)
        # Backtracking alone serves a puzzle with a sum, and finds no solution of this one in any time.
        slow = post("hint", {"puzzle": "size 25\nnonconsecutive\ncage 50 r1c1 r1c2 r1c3 r1c4\n"})
        clients = [self.connect(server).send(slow) for _ in range(8)]
        self.assertTrue(server.post("/api/v1/hint", {"puzzle": UNIQUE}).json["steps"])
        self.assertEqual(len(readable(clients, 0)), 0)


class QuickThreads(ServerTest):
    options = ("--time-limit", 600)

    def test_slow_work_never_stays_on_them(self):
        server = self.start(*FOUR_SLOW_THREADS)
        clients = [self.connect(server).send(endless()) for _ in range(6)]
        self.refused(readable(clients, PATIENCE)[0].reply(), 503, "queue")
        # The slow threads and their queue are now full for good, so only a quick thread can answer.
        slow = [post(name, {"puzzle": STUBBORN}) for name in QUICK] * 3
        slow += [
            post("canon", {"puzzle": "123456789".ljust(81, ".")}),
            post("batch/solve", {"puzzles": UNIQUE}),
        ]
        moved = [self.connect(server).send(request) for request in slow]
        self.answers(server)
        for name in QUICK:
            answer = self.quick_answer(server, f"/api/v1/{name}", {"puzzle": UNIQUE})
            self.assertEqual(answer["status"], "unique")
        for client in moved:
            self.refused(client.reply(), 503, "queue")

    def test_work_that_moves_gets_its_whole_answer(self):
        clients = {name: self.connect().send(post(name, {"puzzle": STUBBORN})) for name in QUICK}
        for name, client in clients.items():
            expected = program.run(name, "--format", "json", "-p", STUBBORN).stdout
            self.assertEqual(client.reply().body.decode(), expected)

    def test_a_short_time_limit_is_a_timeout(self):
        request = {"puzzle": STUBBORN, "time_limit": 0.001}
        self.assertEqual(self.server.post("/api/v1/solve", request).json["status"], "timeout")
        server = self.start("--time-limit", 0.001)
        self.assertEqual(server.post("/api/v1/solve", {"puzzle": STUBBORN}).json["status"], "timeout")

    def test_boards_that_outlast_their_shared_turn_are_still_answered(self):
        rows = (program.DATA / "climbed-grids.txt").read_text().splitlines()
        lines = [row.split()[0] for row in rows if not row.startswith("#")] + [UNIQUE]
        written = program.run("--format", "json", stdin=program.lines(*lines)).stdout.splitlines()
        cases = list(islice(cycle(zip(lines, map(json.loads, written))), 60))
        clients = [self.connect() for _ in cases]
        self.answers(self.server)
        with self.server.paused():
            for client, (line, _) in zip(clients, cases):
                client.send(message("/", json.dumps({"board": board_of(line)}).encode()))
        for client, (line, record) in zip(clients, cases):
            expected = {"board": board_of(record.get("solution", line)), "status": record["status"]}
            self.assertEqual(client.reply().json, expected)
