"""Runs a case of cases.py, and says which part of the outcome is a promise."""

import csv
import io
import os
import re
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import cases
from inputs import FILES
from matching import ANY, WORDED, unworded
from recordings import PATIENCE, output_of

TITLE = "Weekend"
UNSTABLE = re.compile(r"^(pencilmark|kernels?:|seconds:|box tasks:|search tasks:|branches:|rounds:) .*")


def bytes_of(name):
    content = FILES[name]
    return content if isinstance(content, bytes) else content.encode()


def summary(path):
    """A document's drawing is free to change."""
    if path.suffix == ".pdf":
        facts = output_of("pdfinfo", path)
        pages = re.search(r"^Pages: +(\d+)", facts, re.M)[1]
        size = [round(float(side)) for side in re.search(r"Page size: +(\S+) x (\S+)", facts).groups()]
        return f"{pages} pages of {size} points, titled: {TITLE in output_of('pdftotext', path, '-')}"
    if path.suffix == ".svg":
        image = ElementTree.parse(path).getroot()
        pages = [node.get("id") for node in image.iter() if re.fullmatch(r"page-\d+", node.get("id", ""))]
        return f"{image.tag} with {pages}, titled: {TITLE in ''.join(image.itertext())}"
    return path.read_bytes().decode()


def without_words(case, text):
    """Leaves out the wording of messages: in JSON, in CSV, and after the first words of a line of `check`."""
    header = text.partition("\n")[0].split(",")
    if header[-2:] == ["status", "error"]:
        rows = list(csv.reader(io.StringIO(text)))
        free = [name in WORDED for name in header]
        kept = ([ANY if worded and cell else cell for worded, cell in zip(free, row)] for row in rows[1:])
        return "".join(",".join(row) + "\n" for row in [header, *kept])
    if case.startswith("pencilmark check") and not text.startswith("{"):
        return re.sub(r"(unique|multiple|no solution|invalid|timeout).*", r"\1", text)
    return unworded(text)


def observe(program, case):
    given = {name: bytes_of(name) for name in FILES if name in case.split()}
    with tempfile.TemporaryDirectory() as folder:
        for name, content in given.items():
            Path(folder, name).write_bytes(content)
        result = subprocess.run(
            ["sh", "-c", 'pencilmark() { "$PENCILMARK" "$@"; }; ' + case],
            cwd=folder,
            env={**os.environ, "PENCILMARK": program},
            input=b"",
            capture_output=True,
            timeout=PATIENCE,
        )
        present = {path.name: path for path in Path(folder).iterdir()}
        written = {
            name: without_words(case, summary(path))
            for name, path in present.items()
            if path.read_bytes() != given.get(name)
        }
    stdout, stderr = result.stdout.decode(), result.stderr.decode()
    seen = {"exit": result.returncode, "changed": " ".join(sorted({*written, *(given.keys() - present)}))}
    if case in cases.HELP:
        options = re.findall(r"(?<![\w-])--?[a-zA-Z][a-z-]*", stdout.partition("xamples:")[0])
        return {**seen, "listed": sorted({*options, *re.findall(r"^ +([a-z]+)  ", stdout, re.M)})}
    if case in cases.FIGURES:
        return {**seen, "lines": (stdout + stderr).splitlines()}
    seen.update(stdout=without_words(case, stdout), files=written)
    return {**seen, "complains": stderr != ""} if result.returncode != 0 else seen


def record(program):
    recording = {case: observe(program, case) for case in cases.ALL}
    for case in cases.FIGURES:
        recording[case]["lines"] = [UNSTABLE.sub(rf"\1 {ANY}", line) for line in recording[case]["lines"]]
    return recording
