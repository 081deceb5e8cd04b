"""The recorded HTTP requests, sent to a server of their own on loopback."""

import http.client
import json
import re
import subprocess
from contextlib import closing, contextmanager

import inputs
from inputs import EASY, FILES, board
from matching import unworded
from recordings import PATIENCE

FRIEND = "https://friend.example"
OPTIONS = f"--host 127.0.0.1 --port 0 --cors {FRIEND} -j 2 --time-limit 600 --idle-limit 600"
OPTIONS += " --connections 50 --queue 8"
HEADERS = ["Content-Type", "Access-Control-Allow-Origin"]
READING = "solve count marks check hint explain rate convert minimize canon".split()
BOARDS = {name: getattr(inputs, name.upper()) for name in "almost several unsolvable clashing solved".split()}
# What a seed gives may change.
GENERATED = re.compile(r'"(puzzle|solution|er|ep|ed|effort|technique)":("[^"]*"|[\d.]+)')


def post(path, body, **headers):
    return "POST", path, body if isinstance(body, str) else json.dumps(body), headers


def call(command, **body):
    if command in ("hint", "explain"):
        body["ladder"] = "se"
    return post(f"/api/v1/{command}", body)


def preflight(origin):
    return "OPTIONS", "/", None, {"Origin": origin, "Access-Control-Request-Method": "POST"}


def reading_requests(command):
    texts = {
        "short": inputs.SHORT,
        "grid": inputs.grid(inputs.ALMOST),
        "marks": inputs.sukaku(inputs.OPEN_PAIR),
    }
    return {
        **{f"{command} {name}": call(command, board=board(puzzle)) for name, puzzle in BOARDS.items()},
        **{f"{command} {name}": call(command, puzzle=text, time_limit=600) for name, text in texts.items()},
        f"{command} nothing": call(command),
        f"{command} unknown key": call(command, puzzle=EASY, frobnicate=1),
    }


PLAIN = {"board": board(EASY)}
REQUESTS = {
    **{f"/ {name}": post("/", {"board": board(puzzle)}) for name, puzzle in BOARDS.items()},
    "/ other keys": post("/", {"id": [1], **PLAIN}, **{"Content-Type": "text/plain"}),
    "/ whole floats": post("/", {"board": [list(map(float, row)) for row in board(EASY)]}),
    "/ 60 KB": post("/", json.dumps(PLAIN) + " " * 60_000),
    **{name: request for command in READING for name, request in reading_requests(command).items()},
    "solve unique": call("solve", puzzle=inputs.SEVERAL, unique=True),
    "solve not unique": call("solve", puzzle=inputs.SEVERAL, unique=False),
    "solve nulls": call("solve", puzzle=EASY, board=None, unique=None, time_limit=None),
    "solve time-limit": call("solve", puzzle=EASY, **{"time-limit": 600.5}),
    "solve rows as puzzle": call("solve", puzzle=board(EASY)),
    "solve table": call("solve", puzzle=FILES["kaggle.csv"]),
    "count limit": call("count", puzzle=inputs.BLANK, limit=100),
    "count limit 2.0": call("count", puzzle=inputs.SEVERAL, limit=2.0),
    "count no limit": call("count", puzzle=inputs.SEVERAL, limit=0),
    **{f"hint detail {n}": call("hint", puzzle=inputs.STUCK, detail=n) for n in (1, 2, 3)},
    "hint givens": call("hint", puzzle=inputs.UNSOLVABLE, givens=EASY),
    "hint givens as rows": call("hint", puzzle=inputs.UNSOLVABLE, givens=board(EASY)),
    "solve a size": call("solve", puzzle=inputs.FOUR, size=4),
    "marks true": call("marks", puzzle=inputs.SEVERAL, true=True),
    "score": call("score", puzzle=EASY, answers=inputs.SOLVED),
    "batch of text": call("batch/count", puzzles=FILES["many.txt"], limit=2),
    "batch of items": call("batch/solve", puzzles=[board(EASY), "", inputs.SEVERAL], all=True, limit=2),
    "batch dedupe": call("batch/canon", puzzles=FILES["many.csv"], dedupe=True, against=inputs.HARD),
    "batch too large": call("batch/generate", count=10_001),
    "rate hard": call("rate", puzzle=inputs.HARD),
    "rate timeout": call("rate", puzzle=inputs.HARDEST, time_limit=0.001),
    "generate level": call("generate", seed=1, level="hard", symmetry="mirror", clues="24-32", count=1),
    "generate rating": call("generate", seed=str(2**64 - 1), rating=1.2, level="easy", clues=36, n=1),
    "generate technique": call("generate", seed=2, technique="xy-wing", rating="4.2-5", level="extreme"),
    "generate impossible": call("generate", level="easy", technique="x-wing"),
    "generate bad level": call("generate", level="nonsense"),
    "both inputs": call("solve", puzzle=EASY, **PLAIN),
    "no puzzle in the text": call("solve", puzzle=""),
    "a flag as text": call("solve", puzzle=EASY, unique="yes"),
    "a negative limit": call("count", puzzle=EASY, limit=-1),
    "a file's name": call("hint", puzzle=EASY, givens="easy.txt"),
    "malformed JSON": post("/", '{"board": ['),
    "no body": post("/", ""),
    "no object": post("/", "[]"),
    "eight rows": post("/", {"board": board(EASY)[:8]}),
    "a ten": post("/", {"board": [[10] * 9] * 9}),
    "a repeated key": post("/api/v1/solve", f'{{"puzzle": "{EASY}", "puzzle": "{EASY}"}}'),
    "deep nesting": post("/", json.dumps(PLAIN)[:-1] + ', "a": ' + "[" * 100 + "]" * 100 + "}"),
    "too large": post("/", "", **{"Content-Length": str(2**30)}),
    "no such route": post("/api/v1/frobnicate", PLAIN),
    "wrong method": ("GET", "/api/v1/solve", None, {}),
    "health": ("GET", "/healthz", None, {}),
    "health, head": ("HEAD", "/healthz", None, {}),
    "page": ("GET", "/", None, {}),
    "openapi": ("GET", "/openapi.json", None, {}),
    "from loopback": post("/", PLAIN, Origin="http://localhost:5173"),
    "from a friend": post("/", PLAIN, Origin=FRIEND),
    "preflight from a friend": preflight(FRIEND),
    "preflight from a stranger": preflight("https://stranger.example"),
}


@contextmanager
def serving(program):
    """Yields the port."""
    with subprocess.Popen([program, "serve", *OPTIONS.split()], stderr=subprocess.PIPE, text=True) as server:
        try:
            line = server.stderr.readline()
            found = re.search(r"http://127\.0\.0\.1:(\d+)", line)
            assert found, f"the server did not start: {line}"
            yield int(found[1])
            server.terminate()
            said = server.communicate(timeout=PATIENCE)[1]
            assert server.returncode == 0, said
        finally:
            server.kill()


def outline(document):
    """Each operation of an OpenAPI document, and each key of its request."""

    def resolved(node):
        if "$ref" not in node:
            return node
        target = document
        for name in node["$ref"].split("/")[1:]:
            target = target[name]
        return resolved(target)

    found = []
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            found.append(f"{method} {path} is {operation['operationId']}")
            content = resolved(operation["requestBody"])["content"] if "requestBody" in operation else {}
            if "application/json" in content:
                schema = resolved(content["application/json"]["schema"])
                found += [f"{method} {path} takes {key}" for key in schema["properties"]]
    return found


def ask(port, name):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        connection.request(*REQUESTS[name])
        reply = connection.getresponse()
        body = reply.read().decode()
    seen = {"status": reply.status, **{key: reply.headers[key] for key in HEADERS if key in reply.headers}}
    if reply.status >= 400:
        return {**seen, "complains": json.loads(body)["error"] != ""}
    if name == "openapi":
        return {**seen, "outline": outline(json.loads(body))}
    if name == "page":
        return {**seen, "start": body[:15].lower()}
    if name.startswith("generate"):
        body = GENERATED.sub(lambda m: f'"{m[1]}":' + ('"text"' if m[2][0] == '"' else "0"), body)
    return {**seen, "body": unworded(body)}


def observe(program):
    with serving(program) as port:
        return {name: ask(port, name) for name in REQUESTS}
