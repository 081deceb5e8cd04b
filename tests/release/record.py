#!/usr/bin/env python3
"""Writes testdata/release from a build of the release, commit 58755d1, and never from a later one."""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import commands
import ratings
import routes
from recordings import load, output_of, save

HERE = Path(__file__).parent


def record_library(checkout):
    needs = output_of(
        "pkg-config", "--libs", "tbb", "pangocairo", "pangoft2", "expat", "yaml-0.1", "uchardet", "zlib"
    )
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "library")
        sources = ["-I", checkout / "include", HERE / "library.cpp", checkout / "build/src/libpencilmark.a"]
        subprocess.run(["c++", "-std=c++20", *sources, *shlex.split(needs), "-o", program], check=True)
        os.environ["PYTHONPATH"] = str(checkout / "build/python")
        return {
            "c++": {"stdout": output_of(program)},
            "python": {"stdout": output_of(sys.executable, "-B", HERE / "bindings.py")},
        }


def main():
    suites = {
        "commands": lambda: commands.record(program),
        "http": lambda: routes.observe(program),
        "ratings": lambda: ratings.observe(program, load("ratings")),
        "library": lambda: record_library(options.checkout.resolve()),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="of the release, with everything built in build/")
    parser.add_argument("--only", choices=suites, action="append", help="default: every recording")
    options = parser.parse_args()
    program = str(options.checkout.resolve() / "build/pencilmark")
    for name in options.only or suites:
        save(name, suites[name]())


if __name__ == "__main__":
    main()
