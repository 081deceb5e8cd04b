"""No command loses what a file held, or work that it has done."""

import json
import os
import resource
import subprocess
import unittest

from program import BLANK, CLASHING, PROGRAM, SANITIZED, SEVERAL, SOLUTION, UNIQUE, UNSOLVABLE
from program import ProgramTest, lines, run


class InPlace(ProgramTest):
    def expect_kept(self, text, code, reason, *args):
        path = self.file("f.txt", text)
        self.expect(run(*args, path, "-o", path), code, "", reason)
        self.assertEqual(path.read_text(), text)
        self.assertEqual(os.listdir(self.folder), ["f.txt"])

    def replaced(self, text, *args, name="f.txt"):
        path = self.file(name, text)
        self.expect(run(*args, path, "-o", path), 0, "")
        return path

    def test_results_alone_do_not_replace_their_puzzles(self):
        commands = "solve count rate check marks hint explain minimize shuffle canon".split()
        for args in [[command] for command in commands] + [["--echo", "-f", "grid"], ["-f", "fpuzzles"]]:
            with self.subTest(args):
                self.expect_kept(lines(UNIQUE, UNIQUE), 2, "its puzzles are not lost", *args)
        grid = run("convert", "-f", "grid", "-p", UNIQUE).stdout
        self.expect_kept(lines(UNIQUE) + grid, 2, "its puzzles are not lost", "--echo")

    def test_results_beside_their_puzzles_may_replace_them(self):
        killer = run("generate", "--variant", "killer", "--seed", 1, "-f", "line").stdout
        diagonal = run("generate", "--variant", "diagonal", "--seed", 1, "-f", "line").stdout
        for text in (lines(UNIQUE), killer, diagonal):
            for args in (["-f", "csv"], ["count", "-f", "json"], ["minimize", "-f", "csv"], ["convert"]):
                with self.subTest(text=text, args=args):
                    self.expect(run("convert", "-f", "line", self.replaced(text, *args)), 0, text)
            self.assertEqual(self.replaced(text, "count", "--echo").read_text(), text[:-1] + " 1\n")
        table = self.replaced(lines(UNIQUE), "solve", name="f.csv").read_text()
        self.assertEqual(table, lines("puzzle,solution,status,error", f"{UNIQUE},{SOLUTION},unique,"))

    def test_a_filter_may_replace_its_table(self):
        objects = [{"id": 7, "puzzle": UNIQUE, "by": "Łucja 🙂"}, {"id": 8, "puzzle": SEVERAL, "by": "x"}]
        first, second = (json.dumps(each, ensure_ascii=False) for each in objects)
        for name, kept, dropped in (
            ("f.csv", lines("id,puzzle,note", f'7,{UNIQUE},"so, so"'), lines(f"8,{SEVERAL},b", "9,12,c")),
            ("f.csv", lines(UNIQUE), lines(SEVERAL)),
            ("f.tsv", lines(f"{UNIQUE}\t1.2"), lines(f"{SEVERAL}\t0")),
            ("f.jsonl", lines(first), lines(second)),
        ):
            with self.subTest(kept):
                path = self.replaced(kept + dropped, "filter", "--status", "unique", name=name)
                self.assertEqual(path.read_text(), kept)
        path = self.replaced(json.dumps(objects, indent=1), "filter", "--status", "unique", name="f.json")
        self.assertEqual(json.loads(path.read_text()), objects[0])

    def test_a_filter_drops_nothing_but_records(self):
        document = json.dumps({"title": "Mine", "puzzles": [{"puzzle": UNIQUE}] * 2}, indent=1)
        for text in (
            lines("# from the newspaper", UNIQUE),
            lines("id,puzzle", f"7,{UNIQUE}", "# 1"),
            document,
        ):
            with self.subTest(text):
                self.expect_kept(text, 2, "notes or titles", "filter", "--status", "unique")

    def test_the_input_is_not_emptied(self):
        for text in (lines(UNIQUE), lines("id,puzzle", f"7,{UNIQUE}")):
            self.expect_kept(text, 2, "it is not emptied", "filter", "--status", "multiple")
        self.expect_kept(lines(UNIQUE), 2, "it is not emptied", "canon", "--dedupe", "--against", UNIQUE)

    def test_a_failed_puzzle_is_not_replaced(self):
        for puzzle, args in (
            (UNSOLVABLE, ["solve", "--echo"]),
            (SEVERAL, ["solve", "--unique", "-f", "csv"]),
            (SEVERAL, ["minimize", "-f", "json"]),
            (SEVERAL, ["rate", "--echo"]),
            (UNSOLVABLE, ["check", "--echo"]),
        ):
            with self.subTest(args):
                self.expect_kept(lines(UNIQUE, puzzle), 1, "its failed records are not lost", *args)
        self.expect_kept(lines(UNIQUE, CLASHING), 2, "its failed records are not lost", "--echo")

    def test_what_stands_beside_the_puzzles_is_not_dropped(self):
        for text in (
            lines("id,puzzle", f"7,{UNIQUE}"),
            lines(f"{UNIQUE},0"),
            lines(f"{UNIQUE},{SOLUTION}"),
            lines(f"{UNIQUE} hard"),
            lines(f"{UNIQUE};łatwe"),
            lines("# from the newspaper", UNIQUE),
            lines(json.dumps({"puzzle": UNIQUE, "author": "x"})),
        ):
            for args in (["canon", "--dedupe"], ["convert", "-f", "csv"], ["solve", "--echo"]):
                with self.subTest(text=text, args=args):
                    self.expect_kept(text, 2, "other columns, notes or titles", *args)

    def test_bare_puzzles_are_replaced(self):
        framed = run("convert", "-f", "pretty", "-p", UNIQUE).stdout
        for text in (lines(UNIQUE, UNIQUE), "\ufeff" + lines("puzzle", UNIQUE.replace(".", "0")), framed):
            path = self.file("f.txt", text)
            self.expect(run("canon", "--dedupe", "-f", "line", path, "-o", path), 0, "", "")
            self.assertEqual(path.read_text(), lines(UNIQUE))

    def test_another_name_for_the_input_is_seen(self):
        path, other = self.file("f.txt", lines(UNIQUE)), self.file("g.txt", lines(UNIQUE))
        (self.folder / "soft").symlink_to(path)
        os.link(path, self.folder / "hard")
        for inputs in ([path], ["soft"], ["hard"], [], ["-"], ["/dev/stdin"], [other, path]):
            for output in (path, "soft", "hard"):
                with self.subTest(inputs=inputs, output=output), path.open() as stdin:
                    options = {"stdin": stdin, "cwd": self.folder, "capture_output": True, "text": True}
                    result = subprocess.run([PROGRAM, *inputs, "-o", output], **options)
                    self.expect(result, 2, "", "its puzzles are not lost")
                    self.assertEqual((self.folder / output).read_text(), lines(UNIQUE))

    def test_an_input_that_is_read_twice_is_not_replaced(self):
        self.expect_kept(lines(f"{UNIQUE},1"), 2, "more than once", "convert", self.folder / "f.txt")

    def test_a_file_that_an_option_reads_is_not_replaced(self):
        for *command, option in (
            ("solve", "--expect"),
            ("hint", "--givens"),
            ("score", "--answers"),
            ("canon", "--dedupe", "--against"),
        ):
            path = self.file("e.txt", lines(SOLUTION))
            self.expect(run(*command, "-p", UNIQUE, option, path, "-o", path), 2, "", f"file of {option}")
            self.assertEqual(path.read_text(), lines(SOLUTION))

    @unittest.skipUnless(os.path.exists(PROGRAM + "-print"), "built without printing")
    def test_a_picture_does_not_replace_its_puzzles(self):
        path = self.file("grid-2.svg", lines(UNIQUE, UNIQUE))
        (self.folder / "link-1-answer.svg").symlink_to(path)
        for name in ("grid-2.svg", "grid-%d.svg", self.folder / "grid-%d.svg", "link-%d.svg"):
            self.expect(run("print", "--answers", path, "-o", name, cwd=self.folder), 2, "", "input")
            self.assertEqual(path.read_text(), lines(UNIQUE, UNIQUE))
            self.assertEqual(len(os.listdir(self.folder)), 2)


class Descriptors(ProgramTest):
    def shell(self, script):
        command = ["sh", "-c", script, PROGRAM]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=60)

    def test_appending_to_the_input_is_refused(self):
        for script in ('"$0" f >> f', '"$0" < f >> f', '"$0" f -o /dev/stdout >> f', '"$0" g f >> f'):
            self.file("g", lines(UNIQUE))
            path = self.file("f", lines(UNIQUE) * 2000)
            with self.subTest(script):
                self.expect(self.shell(f"ulimit -f 2000; {script}"), 2, "", "the input is also the output")
                self.assertEqual(path.read_text(), lines(UNIQUE) * 2000)

    def test_a_named_descriptor_shares_its_position(self):
        self.file("p", lines(UNIQUE))
        (self.folder / "link").symlink_to("/dev/stdout")
        for name in ("/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "link", "log", "/dev/fd/3 3>&1 >&2"):
            with self.subTest(name):
                self.expect(self.shell(f'{{ echo a; "$0" p -o {name}; echo b; }} > log'), 0, "", "")
                self.assertEqual((self.folder / "log").read_text(), lines("a", SOLUTION, "b"))


class Work(ProgramTest):
    def test_a_count_that_runs_out_of_time_is_reported(self):
        args = ("count", "--limit", 0, "--time-limit", 0.2, "-p", BLANK)
        result = run(*args, "-f", "json")
        record = json.loads(result.stdout)
        self.expect(result, 3, stderr=f"ran out after {record['count']} solutions")
        self.assertEqual((record["status"], record["complete"]), ("timeout", False))
        self.assertGreater(record["count"], 0)
        self.assertRegex(run(*args, "-f", "csv").stdout, r"\.,[1-9]\d*,false,timeout,")
        self.expect(run(*args), 3, "timeout\n", "ran out after ")

    @unittest.skipIf(SANITIZED, "the sanitizers need more address space")
    def test_threads_that_cannot_start_suggest_fewer(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (48 << 20, 48 << 20))

        result = run("count", "--limit", 0, "--time-limit", 20, "-j", 200, "-p", BLANK, preexec_fn=limit)
        self.expect(result, 2)
        self.assertIn("-j", result.stderr)
