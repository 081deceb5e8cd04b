"""Full disks, signals, closed pipes, waiting callers and memory."""

import ctypes
import errno
import os
import platform
import resource
import select
import signal
import struct
import subprocess
import threading
import unittest
from pathlib import Path

from program import BLANK, DATA, PROGRAM, SANITIZED, SMALLEST, SOLUTION, UNIQUE, UNSOLVABLE
from program import ProgramTest, lines, run

PATIENCE = 30
FSYNC = {"x86_64": 74, "aarch64": 82}.get(platform.machine()) if platform.system() == "Linux" else None


def make_fsync_fail(error):
    """Stands in for a failing disk, with a seccomp filter on this process and the program that it becomes."""
    load_call_number, skip_unless_equal, answer = 0x20, 0x15, 0x06
    fail, allow = 0x0005_0000 | error, 0x7FFF_0000
    steps = [(load_call_number, 0, 0, 0), (skip_unless_equal, 0, 1, FSYNC), (answer, 0, 0, fail)]
    steps.append((answer, 0, 0, allow))
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    no_new_privileges, set_seccomp, filter_mode = 38, 22, 2
    prctl = ctypes.CDLL(None).prctl
    if prctl(no_new_privileges, 1, 0, 0, 0) != 0 or prctl(set_seccomp, filter_mode, program) != 0:
        raise OSError("cannot make fsync fail")


class Faults(ProgramTest):
    def start(self, *args, **options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = subprocess.Popen([PROGRAM, *map(str, args)], bufsize=0, **{**pipes, **options})
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def answer(self, process, text):
        process.stdin.write(text.encode())
        self.assertTrue(select.select([process.stdout], [], [], PATIENCE)[0], "no answer came")
        return process.stdout.readline().decode()

    def assert_untouched(self, old, text="old\n"):
        self.assertEqual(old.read_text(), text)
        self.assertEqual(list(self.folder.iterdir()), [old])

    def test_a_full_disk(self):
        with open("/dev/full", "w") as full:
            self.expect(run("-p", UNIQUE, stdout=full), 2, stderr="No space left")
            self.expect(run("--help", stdout=full), 2, stderr="No space left")
            waiting = self.start("-j", 4, stdout=full)
        waiting.stdin.write(lines(UNIQUE).encode())
        self.assertEqual(waiting.wait(PATIENCE), 2)

    def test_a_failed_write_keeps_the_old_file(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        old = self.file("out.txt", "old\n")
        self.expect(run("-o", old, stdin=lines(UNIQUE) * 100, preexec_fn=limit), 2, "", "File too large")
        self.assert_untouched(old)
        self.expect(run("-o", old, self.folder / "absent"), 2, "", "was not written")
        self.assert_untouched(old)
        self.expect(run("-o", self.folder / "absent/out.txt", "-p", UNIQUE), 2, "", "No such file")

    @unittest.skipUnless(FSYNC, "the number of fsync on this system is not known")
    def test_a_file_is_replaced_only_once_its_data_is_on_the_disk(self):
        old = self.file("out.txt", "old\n")
        result = run("-o", old, "-p", UNIQUE, preexec_fn=lambda: make_fsync_fail(errno.EIO))
        self.expect(result, 2, "", os.strerror(errno.EIO))
        self.assert_untouched(old)
        # This is the answer of a file system that has no way to sync.
        self.expect(run("-o", old, "-p", UNIQUE, preexec_fn=lambda: make_fsync_fail(errno.EINVAL)), 0, "", "")
        self.assertEqual(old.read_text(), lines(SOLUTION))

    def test_an_interrupted_run_keeps_the_old_file(self):
        old = self.file("out.txt", "old\n")
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            process = self.start("-o", old, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
            process.stdin.write(lines(UNIQUE, UNSOLVABLE).encode())
            self.assertIn(b"no solution", process.stderr.readline())
            process.send_signal(number)
            self.assertEqual(process.wait(PATIENCE), -number)
            self.assert_untouched(old)

    def test_the_output_may_be_the_input(self):
        both = self.file("both.txt", lines(UNIQUE) * 5000)
        both.chmod(0o640)
        link = self.folder / "link"
        link.symlink_to(both.name)
        self.expect(run(both, "--echo", "-o", link), 0, "", "")
        self.assertTrue(both.read_text() == lines(f"{UNIQUE} {SOLUTION}") * 5000)
        self.assertEqual((link.is_symlink(), both.stat().st_mode & 0o777), (True, 0o640))

    def test_an_input_with_a_bad_record_is_not_replaced(self):
        text = lines(UNIQUE, UNIQUE[1:])
        both = self.file("both.txt", text)
        self.expect(run("convert", both, "-o", both), 2, "", "left as it was")
        self.assert_untouched(both, text)

    def test_a_closed_stderr_sends_no_message_to_the_output(self):
        out = self.folder / "out.txt"
        self.expect(run("-o", out, stdin=lines(UNIQUE, UNSOLVABLE), preexec_fn=lambda: os.close(2)), 1)
        self.assertEqual(out.read_text(), lines(SOLUTION, "no solution"))

    def test_a_closed_pipe_ends_the_run_quietly(self):
        for ignoring in (False, True):
            process = self.start("--all", "-p", BLANK, restore_signals=not ignoring)
            process.stdout.readline()
            process.stdout.close()
            self.assertIn(process.wait(PATIENCE), (-signal.SIGPIPE, 128 + signal.SIGPIPE))
            self.assertEqual(process.stderr.read(), b"")

    def test_a_caller_that_waits_is_answered(self):
        for threads in (1, 2, 8):
            process = self.start("-q", "-j", threads, "-f", "line")
            for _ in range(100):
                self.assertEqual(self.answer(process, lines(UNIQUE)), lines(SOLUTION))
            self.assertEqual(self.answer(process, (DATA / "test1.txt").read_text()), lines(SMALLEST))
            counter = self.start("count", "-j", threads, "--limit", 50000)
            for _ in range(3):
                self.assertEqual(self.answer(counter, lines(BLANK)), "50000+\n")

    def test_endless_input_is_refused(self):
        self.expect(run("/dev/zero"), 2, stderr="/dev/zero")
        process = self.start()
        with self.assertRaises(BrokenPipeError):
            for _ in range(1 << 14):
                process.stdin.write(b"1" * (1 << 16))
        self.assertEqual(process.wait(PATIENCE), 2)

    def test_a_terminal_is_told_what_to_type(self):
        keyboard, terminal = os.openpty()
        self.addCleanup(os.close, keyboard)
        process = self.start(stdin=terminal)
        os.close(terminal)
        self.assertIn(b"type a puzzle", process.stderr.readline())
        os.write(keyboard, lines(UNIQUE).encode() + b"\x04")
        self.assertEqual(process.communicate(timeout=PATIENCE), (lines(SOLUTION).encode(), b""))

    @unittest.skipIf(SANITIZED, "a sanitizer's memory is not the program's")
    def test_memory_does_not_grow_with_the_input(self):
        process = self.start("-j", 2)
        block = lines(SOLUTION[:50] + UNIQUE[50:]).encode() * 10_000

        def peak_after(blocks):
            writer = threading.Thread(target=lambda: [process.stdin.write(block) for _ in range(blocks)])
            writer.start()
            left = blocks * len(block)
            while left:
                left -= len(process.stdout.read(min(left, 1 << 16))) or self.fail("the output ended early")
            writer.join()
            return int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0])

        half_million, five_million = peak_after(50), peak_after(450)
        self.assertLess(five_million, 64 * 1024)
        self.assertLess(five_million - half_million, 4 * 1024)
