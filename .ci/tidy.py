#!/usr/bin/env python3
"""Runs clang-tidy with each folder's sources joined into one translation unit.

Nearly all of clang-tidy's time goes on the library headers that a file includes, so a folder costs little
more than one of its files. Sources that do not compile together, say for two private functions of one
name, are split into smaller units until they do.
"""

import argparse
import json
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
Flags = tuple[str, ...]


@dataclass(frozen=True)
class Unit:
    files: list[Path]
    flags: Flags | None  # None for a file outside the build, whose flags clang-tidy infers from a neighbour


def read_flags(build: Path) -> dict[Path, set[Flags]]:
    """Each source's compiler flags: several sets for the kernel, which is compiled per instruction set.

    A folder's targets and files differ in little else than optimisation, so all get the flags of them all.
    """
    shared: dict[tuple[Path, str], dict[str, None]] = {}
    groups: dict[Path, set[tuple[Path, str]]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        source = Path(entry["file"]).resolve()
        group = source.parent, "".join(word for word in words if word.startswith("-DPENCILMARK_ISA"))
        kept = (word for word in words[1 : words.index("-o")] if not word.startswith(("-O", "-fPI")))
        shared.setdefault(group, {}).update(dict.fromkeys(kept))
        groups.setdefault(source, set()).add(group)
    return {source: {tuple(shared[group]) for group in its} for source, its in groups.items()}


def plan(files: list[Path], flags: dict[Path, set[Flags]]) -> list[Unit]:
    """A header is checked through the sources beside it, or with the other headers where there are none."""
    chosen = set()
    for file in files:
        beside = [source for source in flags if source.parent == file.parent]
        chosen.update(beside if file.suffix != ".cpp" and beside else [file])
    groups: dict[tuple[Path, Flags | None], list[Path]] = {}
    for file in sorted(chosen):
        for variant in flags.get(file, set()):
            groups.setdefault((file.parent, variant), []).append(file)
        if file not in flags:
            groups.setdefault((file if file.suffix == ".cpp" else file.parent, None), []).append(file)
    units = [Unit(sources, variant) for (_, variant), sources in groups.items()]
    return sorted(units, key=lambda unit: -sum(file.stat().st_size for file in unit.files))


def findings(unit: Unit, build: Path) -> str:
    """What clang-tidy has to say about a unit: nothing if it passes."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=build) as joined:
        # Several programs may be among them.
        for number, file in enumerate(unit.files):
            joined.write(f'#define main main_{number}\n#include "{file}"  // NOLINT\n#undef main\n')
        joined.flush()
        source = joined.name if len(unit.files) > 1 else str(unit.files[0])
        command = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", source]
        command += ["-p", str(build)] if unit.flags is None else ["--", *unit.flags]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode == 0:
        return ""
    if len(unit.files) > 1 and "[clang-diagnostic-" in result.stdout:
        half = len(unit.files) // 2
        parts = unit.files[:half], unit.files[half:]
        return "".join(findings(Unit(part, unit.flags), build) for part in parts)
    return result.stdout or result.stderr or f"clang-tidy ended with status {result.returncode}\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("build", type=Path, help="the folder with compile_commands.json")
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()
    build = options.build.resolve()

    def passes(unit: Unit) -> bool:
        start = time.monotonic()
        text = findings(unit, build)
        name = unit.files[0] if len(unit.files) == 1 else unit.files[0].parent
        seconds = time.monotonic() - start
        print(f"{text}clang-tidy {seconds:5.1f} s  {str(name).removeprefix(f'{ROOT}/')}", flush=True)
        return not text

    units = plan([file.resolve() for file in options.files], read_flags(build))
    with ThreadPoolExecutor(options.jobs) as pool:
        return 0 if all(list(pool.map(passes, units))) else 1


if __name__ == "__main__":
    sys.exit(main())
