#!/usr/bin/env python3
"""Loads `POST /` with wrk beside idle connections, and compares its rate with that of /healthz.

It needs Linux, wrk and a built server. It fails on any error, on growing memory, or below half the rate.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from serving import BODY, SOLVED, Server, message


def resident_mib(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def load(server: Server, path: str, seconds: int, script: str) -> tuple[float, list[float]]:
    """The requests per second, and the server's memory after each second."""
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as file:
        file.write(script)
        file.flush()
        command = ["wrk", "-t1", "-c256", f"-d{seconds}s", "--latency", "-s", file.name, server.url + path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as wrk:
            memory = []
            for _ in range(seconds):
                time.sleep(1)
                memory.append(resident_mib(server))
            report = wrk.communicate()[0]
    print(report)
    rate = re.search(r"Requests/sec:\s+([\d.]+)", report)
    if not rate or "Socket errors" in report or "Non-2xx" in report:
        sys.exit("wrk met errors")
    return float(rate[1]), memory


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30, help="for POST /; /healthz gets a fifth of it")
    seconds = parser.parse_args().seconds
    server = Server("--idle-limit", 2 * seconds + 10)
    try:
        idle = [server.connect() for _ in range(300)]
        assert server.ask("POST", "/", BODY).json == SOLVED
        health, _ = load(server, "/healthz", max(1, seconds // 5), "")
        solves, memory = load(server, "/", seconds, f"wrk.method = 'POST'\nwrk.body = '{BODY.decode()}'\n")
        for client in idle:
            with client:
                assert client.send(message("/", BODY)).reply().json == SOLVED
    finally:
        server.stop()
    print(f"/healthz {health:.0f}/s, POST / {solves:.0f}/s, ratio {solves / health:.2f}")
    print(f"resident MiB: first {memory[0]:.1f}, most {max(memory):.1f}, last {memory[-1]:.1f}")
    return 0 if solves >= health / 2 and memory[-1] < memory[0] + 2 else 1


if __name__ == "__main__":
    sys.exit(main())
