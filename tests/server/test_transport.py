"""Connections, limits, starting and stopping."""

import json
import signal
import socket
import struct
import time
from concurrent.futures import ThreadPoolExecutor

from serving import BODY, PATIENCE, SOLVED, ServerTest, chunks, endless, message, program, readable

SOLVE = message("/", BODY)
HEALTH = message("/healthz", method="GET")
CHUNKED = message(headers={"Content-Length": None, "Transfer-Encoding": "chunked"})
LARGEST = 64 * 1024


def old(request):
    return request.replace(b"HTTP/1.1", b"HTTP/1.0")


class Framing(ServerTest):
    def ends_with(self, data, status, cause=""):
        client = self.connect().send(data)
        reply = client.reply()
        self.refused(reply, status, cause)
        self.assertEqual(reply.headers["Connection"], "close")
        self.assertTrue(client.ended())

    def test_pipelined_requests_are_answered_in_order(self):
        client = self.connect().send((SOLVE + b"\r\n" + message("/", method="HEAD") + HEALTH) * 50)
        for _ in range(50):
            self.assertEqual(client.reply().json, SOLVED)
            self.assertGreater(int(client.reply("HEAD").headers["Content-Length"]), 0)
            self.assertEqual(client.reply().json, {"status": "ok"})

    def test_a_client_that_is_done_still_gets_its_reply(self):
        for data in old(SOLVE), message("/", BODY, headers={"Connection": "close"}):
            client = self.connect().send(data)
            self.assertEqual(client.reply().json, SOLVED)
            self.assertTrue(client.ended())
        client = self.connect().send(SOLVE)
        client.socket.shutdown(socket.SHUT_WR)
        self.assertEqual(client.reply().json, SOLVED)

    def test_a_request_in_single_bytes(self):
        for data in SOLVE, CHUNKED + chunks(BODY, 100):
            client = self.connect()
            for byte in data:
                client.send(bytes([byte]))
                time.sleep(0.0002)
            self.assertEqual(client.reply().json, SOLVED)

    def test_expect_continue(self):
        client = self.connect().send(message(headers={"Content-Length": len(BODY), "Expect": "100-continue"}))
        self.assertEqual(client.reply().status, 100)
        self.assertEqual(client.send(BODY).reply().json, SOLVED)
        self.ends_with(message(headers={"Content-Length": LARGEST + 1, "Expect": "100-continue"}), 413)

    def test_oversized_bodies(self):
        self.assertEqual(self.server.ask("POST", "/", BODY.ljust(LARGEST)).json, SOLVED)
        for size in LARGEST + 1, 4_000_000:
            self.ends_with(message("/", BODY.ljust(size)), 413, "64 KiB")
        self.ends_with(message(headers={"Content-Length": 2**60}), 413)

    def test_chunked_bodies(self):
        for size in 7, 5000, LARGEST + 1:
            self.assertEqual(
                self.connect().send(CHUNKED + chunks(BODY.ljust(LARGEST), size)).reply().json, SOLVED
            )
            self.ends_with(CHUNKED + chunks(BODY.ljust(LARGEST + 1), size), 413)
        self.ends_with(CHUNKED + b"zz\r\n", 400, "malformed HTTP")
        self.ends_with(CHUNKED + b"1;" + b"x" * 100_000, 431)
        self.ends_with(CHUNKED + b"0\r\n" + b"Trailer: x\r\n" * 10_000, 431)

    def test_oversized_headers(self):
        self.assertEqual(self.server.ask("POST", "/", BODY, {"Cookie": "x" * 15_000}).json, SOLVED)
        self.ends_with(message("/", BODY, headers={"Cookie": "x" * 17_000}), 431, "16 KiB")
        self.ends_with(message("/", BODY, headers={f"X-{i}": "x" for i in range(2000)}), 431)
        self.ends_with(message("/" + "x" * 100_000), 431)

    def test_malformed_http(self):
        for data in [
            b"hello\r\n\r\n",
            b"\x16\x03\x01\x02\x00\x01\x00\x01\xfc\r\n\r\n",
            message(headers={"Content-Length": -1}),
            message(headers={"Content-Length": 1, "content-length": 2}),
            message(headers={"Content-Length": 5, "Transfer-Encoding": "chunked"}),
            message(headers={"Content-Length": None, "Transfer-Encoding": "gzip"}),
        ]:
            self.ends_with(data, 400, "malformed HTTP")

    def test_host(self):
        for host in "", "example.com", "a_b.example:", "10.0.0.1:80", "[::1]", "[fe80::1%25eth0]:3002":
            self.assertEqual(self.server.ask("POST", "/", BODY, {"Host": host}).json, SOLVED, host)
        self.ends_with(message("/", BODY, headers={"Host": None}), 400, "needs a Host")
        self.ends_with(message("http://localhost/", BODY, headers={"Host": None}), 400, "needs a Host")
        twice = message("/", BODY, headers={"host": "localhost"})
        for data in twice, old(twice):
            self.ends_with(data, 400, "Host header is repeated")
        for host in "a, b", "a b", "a/b", "user@a", "a:b", "a:1:2", "::1", "[::1", "é":
            self.ends_with(message("/", BODY, headers={"Host": host}), 400, "Host header is not")

    def test_http_1_0(self):
        client = self.connect().send(
            old(message("/", BODY, headers={"Host": None, "Connection": "keep-alive"}))
        )
        self.assertEqual(client.reply().json, SOLVED)
        # It is not sent `100 Continue`, which it would take for the reply.
        client.send(old(message(headers={"Content-Length": len(BODY), "Expect": "100-continue"})))
        self.assertEqual(readable([client], 0.2), [])
        self.assertEqual(client.send(BODY).reply().json, SOLVED)
        self.assertTrue(client.ended())
        self.ends_with(old(CHUNKED) + chunks(BODY, 100), 400, "HTTP/1.0 has no Transfer-Encoding")

    def test_the_whole_server_as_a_target(self):
        reply = self.server.ask("OPTIONS", "*")
        self.assertEqual((reply.status, reply.headers["Allow"]), (204, "GET, HEAD, POST, OPTIONS"))
        self.ends_with(message("*", method="GET"), 400, "only OPTIONS")

    def test_disconnects_in_mid_request(self):
        server = self.start("--connections", 30)
        for data in [b"", SOLVE[:9], SOLVE[:-9], CHUNKED + b"ff\r\n{", SOLVE, endless(time_limit=0.02)] * 10:
            for reset in 0, 1:
                with server.connect() as client:
                    client.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", reset, 0))
                    client.send(data)
        # Every place is given back.
        end = time.monotonic() + PATIENCE
        while True:
            clients = [self.connect(server).send(SOLVE) for _ in range(30)]
            if all(client.reply().json == SOLVED for client in clients):
                break
            self.assertLess(time.monotonic(), end)
            for client in clients:
                client.close()
            time.sleep(0.05)

    def test_many_clients_get_their_own_answers(self):
        def converse(limit):
            request = json.dumps({"puzzle": program.BLANK, "limit": limit}).encode()
            with self.server.connect() as client:
                for _ in range(10):
                    self.assertEqual(
                        client.send(message("/api/v1/count", request)).reply().json["count"], limit
                    )
                    self.assertEqual(client.send(SOLVE).reply().json, SOLVED)

        idle = [self.connect() for _ in range(300)]
        with ThreadPoolExecutor(16) as pool:
            list(pool.map(converse, range(1, 33)))
        self.assertEqual(idle[0].send(SOLVE).reply().json, SOLVED)


class Limits(ServerTest):
    options = ("--idle-limit", 1, "--time-limit", 1)

    def test_idle_connections_and_slow_senders_are_dropped(self):
        silent, used = self.connect(), self.connect()
        self.assertEqual(used.send(SOLVE).reply().json, SOLVED)
        stalled = [self.connect().send(data) for data in (SOLVE[:9], SOLVE[:-9], CHUNKED)]
        dripping = self.connect()
        self.answers(self.server)
        # Its limit is on the whole request, so a steady drip does not renew it.
        for byte in SOLVE[:-1]:
            if readable([dripping.send(bytes([byte]))], 0.1):
                break
        else:
            self.fail("the drip was never cut off")
        for client in [dripping, *stalled]:
            self.refused(client.reply(), 408)
            self.assertTrue(client.ended())
        self.assertTrue(silent.ended() and used.ended())

    def test_a_client_that_does_not_read_is_dropped(self):
        client = self.connect()
        with self.assertRaises(ConnectionError):
            while True:
                client.send(message("/openapi.json", method="GET") * 1000)

    def test_every_request_has_a_time_limit(self):
        requests = [endless(), endless(time_limit=1e300), message("/api/v1/generate", b'{"clues": 17}')]
        for client in [self.connect().send(request) for request in requests]:
            reply = client.reply()
            self.assertEqual((reply.status, reply.json["status"]), (200, "timeout"))

    def test_slow_work_fills_its_own_queue_and_holds_up_nothing(self):
        server = self.start("--threads", 1, "--queue", 2, "--time-limit", 600)
        # Four threads and two places in the queue.
        clients = [self.connect(server).send(endless(time_limit=2)) for _ in range(7)]
        (refused,) = readable(clients, PATIENCE)
        reply = refused.reply()
        self.refused(reply, 503, "queue")
        self.assertEqual(reply.headers["Retry-After"], "1")
        self.assertEqual(refused.send(HEALTH).reply().status, 200)
        self.answers(server)
        answer = self.quick_answer(server, "/api/v1/solve", {"puzzle": program.UNIQUE})
        self.assertEqual(answer["status"], "unique")
        self.assertEqual(readable(clients, 0), [])
        clients.remove(refused)
        self.assertEqual([client.reply().json["status"] for client in clients], ["timeout"] * 6)
        self.assertEqual(server.post("/api/v1/count", {"puzzle": program.UNIQUE}).json["count"], 1)

    def test_too_many_connections(self):
        server = self.start("--connections", 2)
        held = [self.connect(server), self.connect(server)]
        self.refused(server.get("/healthz"), 503, "connections")
        self.refused(self.connect(server).reply(), 503, "connections")
        self.assertEqual(held[1].send(SOLVE).reply().json, SOLVED)


class Lifetime(ServerTest):
    def signalled(self, server, number):
        """Returns once the server has taken the signal, which it shows by closing an idle connection."""
        idle = self.connect(server)
        idle.send(HEALTH).reply()
        server.process.send_signal(number)
        self.assertTrue(idle.ended())

    def test_a_signal_lets_requests_in_flight_finish(self):
        for number in signal.SIGTERM, signal.SIGINT:
            server = self.start()
            with server.connect() as working, server.connect() as sending:
                working.send(endless(time_limit=0.7))
                sending.send(SOLVE[:-9])
                self.signalled(server, number)
                reply = sending.send(SOLVE[-9:]).reply()
                self.assertEqual((reply.json, reply.headers["Connection"]), (SOLVED, "close"))
                self.assertEqual(working.reply().json["status"], "timeout")
            server.wait()

    def test_a_second_signal_ends_it_at_once(self):
        server = self.start("--time-limit", 600)
        self.connect(server).send(endless())
        self.signalled(server, signal.SIGTERM)
        server.process.terminate()
        server.process.communicate(timeout=PATIENCE)
        self.assertEqual(server.process.returncode, -signal.SIGTERM)

    def test_a_busy_port_is_a_clear_error(self):
        result = program.run("serve", "--port", self.server.port)
        self.assertEqual(result.returncode, 2)
        self.assertIn(
            f"cannot listen on 127.0.0.1:{self.server.port}: the port is already in use", result.stderr
        )

    def test_bad_usage(self):
        for option, value in (
            ("--port", "70000"),
            ("--cors", "example.com"),
            ("--cors", "http://a/b"),
            ("--host", ""),
        ):
            result = program.run("serve", "--port", 0, option, value)
            self.assertEqual(result.returncode, 2)
            self.assertIn(f"{option} takes", result.stderr)
