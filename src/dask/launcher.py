#!/usr/bin/env python3
"""Runs a pencilmark command in shards on a Dask cluster."""

import importlib.util
import os
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
SYSTEM_PYTHON = "/usr/bin/python3"

if __name__ == "__main__":
    # A distribution's Dask is visible only to its own Python, which need not be the first on PATH.
    if not importlib.util.find_spec("distributed") and os.path.exists(SYSTEM_PYTHON):
        if not os.environ.pop("PENCILMARK_DASK_RELAUNCHED", ""):
            os.execve(
                SYSTEM_PYTHON, [SYSTEM_PYTHON, *sys.argv], {**os.environ, "PENCILMARK_DASK_RELAUNCHED": "1"}
            )
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(HERE / "@dask_folder@"))
    from pencilmark_dask.main import main

    sys.exit(main(sys.argv[1:], HERE))
