"""pencilmark-dask on loopback. The oracle is one pencilmark process."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

from program import PROGRAM, SEVERAL, UNIQUE, UNSOLVABLE, ProgramTest, lines, run

DRIVER = Path(PROGRAM).with_name("pencilmark-dask")
FINDS_DASK = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('distributed'))"
PYTHONS = [each for each in ("/usr/bin/python3", sys.executable) if os.path.exists(each)]
PYTHON = next((each for each in PYTHONS if subprocess.run([each, "-c", FINDS_DASK]).returncode == 0), None)
if PYTHON is None:
    print("skipped: no Python has Dask distributed")
    sys.exit(77)

# Stands in for the program. It logs each shard, and obeys a file that names one: kill-N ends the worker that
# started it, once; fail-N fails for as long as it exists; and hang-N never ends.
STAND_IN = """#!/bin/sh
here=$(dirname "$0")
if [ "$1 $3" = "--threads --shard" ]; then
  shard=${4%/*}
  echo "$shard $PPID" >>"$here/log"
  if rm "$here/kill-$shard" 2>/dev/null; then kill -KILL "$PPID"; exit; fi
  if [ -e "$here/fail-$shard" ]; then echo "the disk is full" >&2; exit 2; fi
  if [ -e "$here/hang-$shard" ]; then echo $$ >"$here/pid"; mv "$here/pid" "$here/hung"; exec sleep 600; fi
fi
"""


def listening_addresses(pid):
    """As /proc writes them."""
    own = {os.path.realpath(link).rpartition("/")[2] for link in Path(f"/proc/{pid}/fd").iterdir()}
    rows = [row.split() for table in Path("/proc/net").glob("tcp*") for row in table.read_text().splitlines()]
    return {row[1].partition(":")[0] for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in own}


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


class DriverTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.program = self.file("stand-in", f'{STAND_IN}exec {shlex.quote(PROGRAM)} "$@"\n')
        self.program.chmod(0o755)
        rotations = [UNIQUE[27 * band :] + UNIQUE[: 27 * band] for band in range(3)]
        self.text = lines(*rotations * 100, UNSOLVABLE, *rotations * 51, UNIQUE[:80], SEVERAL)
        self.input = self.file("it's a $file.txt", self.text)
        self.output = self.folder / "out.txt"

    def drive(self, *args):
        command = [DRIVER, "--program", self.program, "-o", self.output, *args]
        options = {"capture_output": True, "text": True, "timeout": 300, "cwd": self.folder}
        return subprocess.run(list(map(str, command)), stdin=subprocess.DEVNULL, **options)

    def expect_as_one_process(self, result, *args):
        single = run(*args, cwd=self.folder)
        self.assertEqual(result.returncode, single.returncode, result.stderr)
        self.assertEqual(self.output.read_text(), single.stdout)
        self.assertEqual(re.findall("^pencilmark: .*", result.stderr, re.M), single.stderr.splitlines())
        self.assertFalse((self.folder / "out.txt.shards").exists())

    def take_log(self):
        """Each attempt's shard and worker."""
        log = self.folder / "log"
        attempts = [tuple(map(int, line.split())) for line in log.read_text().splitlines()]
        log.unlink()
        return attempts

    def start(self, module, *args):
        command = [PYTHON, "-m", f"distributed.cli.{module}", "--host", "127.0.0.1", "--no-dashboard", *args]
        command += ["--dashboard-address", "127.0.0.1:0"]
        environment = {**os.environ, "DASK_TEMPORARY_DIRECTORY": str(self.folder)}
        process = subprocess.Popen(command, stderr=subprocess.DEVNULL, cwd="/", env=environment)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def start_cluster(self, workers, *worker_options):
        """Its workers are not restarted, and do not have the driver's package."""
        contact = self.folder / "scheduler.json"
        scheduler = self.start("dask_scheduler", "--port", "0", "--scheduler-file", contact)
        options = ("--scheduler-file", contact, "--nthreads", "1", "--no-nanny", *worker_options)
        processes = [self.start("dask_worker", *options) for _ in range(workers)]
        while scheduler.poll() is None:
            try:
                return json.loads(contact.read_text())["address"], processes
            except (FileNotFoundError, ValueError):
                time.sleep(0.1)
        self.fail("the scheduler did not start")

    def test_one_of_two_workers_is_killed(self):
        address, workers = self.start_cluster(2)
        self.file("kill-5", "")
        result = self.drive("--scheduler", address, "--shards", 12, "solve", "-f", "csv", self.input.name)
        self.expect_as_one_process(result, "solve", "-f", "csv", self.input.name)
        self.assertIn("12 of 12 shards done", result.stderr)
        killed, heir = (worker for shard, worker in self.take_log() if shard == 5)
        self.assertEqual({worker.pid: worker.poll() for worker in workers}, {killed: -9, heir: None})

    def test_a_worker_with_another_python_is_named(self):
        pose = self.file(
            "pose.py", "import platform\nplatform.python_version_tuple = lambda: ('3', '8', '0')\n"
        )
        address, [worker] = self.start_cluster(1, "--preload", pose)
        result = self.drive("--scheduler", address, "--shards", 2, self.input)
        self.expect(result, 2, "", "the worker has Python 3.8, but pencilmark-dask runs on 3.")
        self.assertFalse((self.folder / "log").exists() or self.output.exists())
        self.assertIsNone(worker.poll())

    def test_a_local_cluster_outlives_a_killed_worker(self):
        self.file("kill-3", "")
        words = ["generate", "-n", 20, "--seed", 5, "-f", "grid"]
        self.expect_as_one_process(self.drive("--workers", 2, "--shards", 6, *words), *words)
        self.assertEqual([shard for shard, _ in self.take_log()].count(3), 2)

    def test_a_local_cluster_stays_on_loopback_and_stops_cleanly(self):
        self.file("hang-2", "")
        command = [DRIVER, "--program", self.program, "--workers", "1", "-q", self.input, "-o", self.output]
        driver = subprocess.Popen(
            command,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.addCleanup(driver.kill)
        while not (self.folder / "hung").exists():
            self.assertIsNone(driver.poll())
            time.sleep(0.1)
        worker = self.take_log()[0][1]
        self.assertEqual(listening_addresses(driver.pid) | listening_addresses(worker), {"0100007F"})
        os.killpg(driver.pid, signal.SIGINT)
        messages = driver.communicate(timeout=120)[1]
        self.assertIn("pencilmark-dask: stopped", messages)
        self.assertNotIn("KeyboardInterrupt", messages)
        self.assertEqual(driver.returncode, 130)
        self.assertFalse(is_running(int((self.folder / "hung").read_text())))
        self.assertTrue(list(self.folder.glob("out.txt.shards/*/1.json")))

    def test_resuming(self):
        scheduler = ("--scheduler", self.start_cluster(1)[0])
        self.output.write_text("old")
        finished = self.stop_partway(*scheduler)

        self.expect(self.drive(*scheduler, "count", self.input), 2, stderr="another command")
        self.expect(self.drive(*scheduler, "--shards", 7, self.input), 2, stderr="another shard count")
        times = self.input.stat()
        self.input.write_text(self.text.replace(UNSOLVABLE, UNIQUE))
        os.utime(self.input, ns=(times.st_atime_ns, times.st_mtime_ns))
        self.expect(self.drive(*scheduler, self.input), 2, stderr="another input")
        self.assertEqual(self.output.read_text(), "old")

        self.input.write_text(self.text)
        cut_short = finished.pop()
        next(self.folder.glob(f"out.txt.shards/*/{cut_short}.out")).write_text("")
        self.expect_as_one_process(self.drive(*scheduler, self.input), self.input)
        redone = {shard for shard, _ in self.take_log()}
        self.assertFalse(redone & finished)
        self.assertLessEqual({cut_short, 4}, redone)

        self.stop_partway(*scheduler)
        result = self.drive(*scheduler, "--restart", "--shards", 3, "count", self.input)
        self.expect_as_one_process(result, "count", self.input)

    def stop_partway(self, *scheduler):
        """Returns the shards that are finished."""
        fault = self.file("fail-4", "")
        result = self.drive(*scheduler, "--shards", 8, self.input)
        self.expect(result, 2, stderr="shard 4 of 8 failed: the disk is full")
        fault.unlink()
        finished = {int(path.stem) for path in self.folder.glob("out.txt.shards/*/*.json")}
        self.take_log()
        self.assertGreaterEqual(len(finished), 2)
        return finished

    def test_the_outputs_ending_chooses_the_format(self):
        self.output = self.folder / "out.CSV"
        result = self.drive("--workers", 1, "--shards", 3, "--keep", self.input)
        self.expect_as_one_process(result, "-f", "csv", "--keep", self.input)

    def test_refusals_come_before_any_cluster(self):
        for args, reason in (
            (["--frobnicate", self.input], "no option --frobnicate"),
            (["--expect", self.input, self.input], "cannot go with --shard"),
            (["missing.txt"], "missing.txt: No such file"),
            ([], "not a regular file"),
            (["--shard", "1/2", self.input], "--shards N"),
            (["--shards", "0", self.input], "a whole number"),
            ([self.input, "-o", self.input], "is also the input"),
            ([self.input, "-o", self.folder / "out.gz"], "dask: out.gz: solve cannot write a .gz file"),
            ([self.input, "-o", self.folder], "must be a regular file"),
            ([self.input, "--program", self.folder / "absent"], "cannot find the program"),
        ):
            with self.subTest(reason):
                self.expect(self.drive(*args), 2, "", reason)
        self.assertEqual(sorted(self.folder.iterdir()), [self.input, self.program])

    def test_a_folder_of_other_files_is_left_alone(self):
        (self.folder / "out.txt.shards").mkdir()
        mine = self.file("out.txt.shards/notes", "mine")
        self.expect(self.drive("--restart", self.input), 2, "", "files that are not shards")
        self.assertEqual(mine.read_text(), "mine")
