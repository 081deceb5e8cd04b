"""Starts the real server on a free loopback port, and talks to it."""

import http.client
import json
import re
import select
import signal
import socket
import subprocess
import sys
import time
import unittest
from contextlib import contextmanager
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))
import program  # noqa: E402

PATIENCE = 60
CODES = {
    400: ["malformed", "usage", "limit"],
    **dict.fromkeys([403, 404, 405], ["usage"]),
    **dict.fromkeys([408, 413, 431, 503], ["limit"]),
}


def written(*arguments, stdin=""):
    """The program's JSON, with keys for the flags that its advice names."""
    text = program.run(*arguments, "--format", "json", stdin=stdin).stdout
    return re.sub(r"(?<=[ (])--([a-z-]+)", lambda flag: flag[1].replace("-", "_"), text)


def board_of(line):
    return [
        [0 if cell == "." else int(cell) for cell in line[start : start + 9]] for start in range(0, 81, 9)
    ]


BODY = json.dumps({"board": board_of(program.SEVERAL)}).encode()
SOLVED = {"board": board_of(program.SMALLEST), "status": "multiple"}


def message(path="/", body=b"", method="POST", headers=None):
    """A request as bytes. A header whose value is None is left out."""
    fields = {"Host": "localhost", "Content-Length": len(body), **(headers or {})}
    lines = [f"{name}: {value}\r\n" for name, value in fields.items() if value is not None]
    return f"{method} {path} HTTP/1.1\r\n{''.join(lines)}\r\n".encode() + body


def endless(headers=None, **options):
    """A count that only a time limit ends."""
    body = json.dumps({"puzzle": program.BLANK, "limit": 0, **options}).encode()
    return message("/api/v1/count", body, headers=headers)


def chunks(body, size):
    parts = [body[start : start + size] for start in range(0, len(body), size)]
    return b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in [*parts, b""])


def readable(clients, seconds):
    ready = select.select([client.socket for client in clients], [], [], seconds)[0]
    return [client for client in clients if client.socket in ready]


class Reply:
    def __init__(self, stream, method="POST"):
        line = stream.readline()
        assert re.fullmatch(rb"HTTP/1\.1 \d{3} [A-Za-z ]+\r\n", line), line
        self.status = int(line.split()[1])
        self.headers = http.client.parse_headers(stream)
        self.body = b"" if method == "HEAD" else stream.read(int(self.headers.get("Content-Length", 0)))

    @property
    def json(self):
        return json.loads(self.body.decode())


class Client:
    """One connection."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = self.socket.makefile("rb")

    def send(self, data):
        self.socket.sendall(data)
        return self

    def reply(self, method="POST"):
        return Reply(self.stream, method)

    def ended(self):
        return self.stream.read() == b""

    def close(self):
        self.stream.close()
        self.socket.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Server:
    def __init__(self, *options):
        command = [program.PROGRAM, "serve", "--port", "0", *map(str, options)]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        line = self.process.stderr.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)", line)
        if not found:
            self.process.kill()
            raise AssertionError(f"the server did not start: {line}")
        self.url, self.port = found[0], int(found[1])

    def connect(self):
        return Client(self.port)

    def ask(self, method, path, body=b"", headers=None):
        with self.connect() as client:
            return client.send(message(path, body, method, headers)).reply(method)

    def get(self, path):
        return self.ask("GET", path)

    def post(self, path, value):
        return self.ask("POST", path, json.dumps(value).encode(), {"Content-Type": "application/json"})

    @contextmanager
    def paused(self):
        """Requests sent meanwhile pile up, for the server to find all at once."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def stop(self):
        """Also fails on anything that a sanitizer has reported."""
        if self.process.stderr.closed:
            return
        self.process.terminate()
        self.wait()

    def wait(self):
        try:
            said = self.process.communicate(timeout=PATIENCE)[1]
        finally:
            self.process.kill()
        assert (self.process.returncode, said) == (0, ""), (self.process.returncode, said)


class ServerTest(unittest.TestCase):
    """The tests of a class share one server, which must answer normally after each."""

    options = ()

    @classmethod
    def setUpClass(cls):
        cls.server = Server(*cls.options)
        cls.addClassCleanup(cls.server.stop)

    def tearDown(self):
        self.answers(self.server)

    def answers(self, server):
        self.assertEqual(server.ask("POST", "/", BODY).json, SOLVED)

    def quick_answer(self, server, path, value):
        """For a server whose slow threads are full. A request that misses its quick turn is sent again."""
        end = time.monotonic() + PATIENCE
        while (reply := server.post(path, value)).status == 503 and time.monotonic() < end:
            pass
        self.assertEqual(reply.status, 200, reply.body)
        return reply.json

    def start(self, *options):
        server = Server(*options)
        self.addCleanup(server.stop)
        return server

    def connect(self, server=None):
        client = (server or self.server).connect()
        self.addCleanup(client.close)
        return client

    def refused(self, reply, status, cause="", code=""):
        self.assertEqual(reply.status, status, reply.body)
        self.assertEqual(reply.headers["Content-Type"], "application/json")
        self.assertIn(list(reply.json), (["error", "code"], ["error", "code", "cause"]))
        self.assertIn(reply.json["code"], code.split() or CODES[status])
        self.assertIn(cause, reply.json["error"])
