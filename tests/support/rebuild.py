"""Builds the checkout again as a user would, without compiling the engine a second time.

Run as a compiler launcher, this preprocesses each source, which shows that its headers are found. Where the
build under test has the object of the same sources and definitions, it copies that. It compiles the rest.
"""

from __future__ import annotations

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def repository(folder: Path) -> str:
    """The URL of a new git repository of the working tree, so that what is not yet committed is tested."""
    for name in ("include", "src", "tests"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("node_modules", ".*"))
    shutil.copy(ROOT / "CMakeLists.txt", folder)
    git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false")
    clean = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    for words in ("init --initial-branch=main", "add .", "commit --no-verify --message=test"):
        subprocess.run([*git, *words.split()], env=clean, check=True, capture_output=True)
    return folder.as_uri()


def reusing(build: Path) -> list[str]:
    """Options for CMake."""
    unity = re.findall(r"^PENCILMARK_UNITY:\w+=(.*)", (build / "CMakeCache.txt").read_text(), re.M)[0]
    return [
        f"-DCMAKE_CXX_COMPILER_LAUNCHER={sys.executable};{__file__};{build}",
        f"-DPENCILMARK_UNITY={unity}",
    ]


def output_of(command: list[str]) -> str:
    return command[command.index("-o") + 1]


def identity(command: list[str], folder: Path) -> tuple[str, set[str], list[str]]:
    """The object's name, the definitions, and for a unity file, the sources that it joins."""
    source = folder / command[-1]
    joined = re.findall(r'#include ".*/src/(.*)"', source.read_text()) if source.suffix == ".cxx" else []
    definitions = {word for word in command if word.startswith("-D")} - {"-DNDEBUG"}
    return output_of(command).rpartition("CMakeFiles/")[2], definitions, joined


def built_already(build: Path, command: list[str]) -> Path | None:
    wanted = identity(command, Path.cwd())
    for entry in json.loads((build / "compile_commands.json").read_text()):
        if wanted[0] in entry["command"]:
            theirs, folder = shlex.split(entry["command"]), Path(entry["directory"])
            if identity(theirs, folder) == wanted and (folder / output_of(theirs)).exists():
                return folder / output_of(theirs)
    return None


def launch(build: Path, command: list[str]) -> None:
    built = built_already(build, command)
    if built is None:
        os.execvp(command[0], command)
    subprocess.run(["-E" if word == "-c" else word for word in command], check=True)
    shutil.copy(built, output_of(command))


if __name__ == "__main__":
    launch(Path(sys.argv[1]), sys.argv[2:])
