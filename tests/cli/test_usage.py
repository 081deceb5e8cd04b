"""The command line as a new user types it."""

import json

from program import SOLUTION, UNIQUE, ProgramTest, lines, run


class Forgiving(ProgramTest):
    def test_a_slip_runs_nothing_and_names_what_was_meant(self) -> None:
        path = self.file("p.txt", lines(UNIQUE))
        for words, hint in (
            (["slove", path], "did you mean solve?"),
            (["-j", "1", "Rate", path], "did you mean rate?"),
            (["--uniqe", path], "did you mean --unique?"),
            (["--fromat=csv", path], "did you mean --format?"),
            (["-f", "jsno", path], "did you mean json?"),
            (["generate", "--level", "hrad"], "did you mean hard?"),
            (["--dedupe", path], "it belongs to canon"),
        ):
            with self.subTest(words=words):
                self.expect(run(*words), 2, "", hint)

    def test_a_file_wins_over_a_guess(self) -> None:
        self.file("slove", lines(UNIQUE))
        self.expect(run("slove", cwd=self.folder), 0, lines(SOLUTION), "")
        self.file("1" * 81, lines(UNIQUE))
        self.expect(run("1" * 81, cwd=self.folder), 0, lines(SOLUTION), "")
        self.expect(run("puzzles-2026-03-03.txt", cwd=self.folder), 2, "", "No such file")

    def test_a_puzzle_may_stand_for_a_file(self) -> None:
        self.expect(run(UNIQUE.replace(".", "0")), 0, lines(SOLUTION), "")
        self.expect(run("solve", UNIQUE[1:]), 2, "invalid\n", "found 80")
        by_file = run("hint", "--givens", self.file("givens", UNIQUE), "-p", UNIQUE)
        self.expect(run("hint", "--givens", UNIQUE, UNIQUE), 0, by_file.stdout, "")

    def test_choices_take_any_case_and_hyphens(self) -> None:
        for option, spellings in (
            ("--level", ["hard", "Hard"]),
            ("--technique", ["x-wing", "xwing", "X-Wing"]),
        ):
            made = {run("generate", "--seed", 1, option, each).stdout for each in spellings}
            self.assertEqual(len(made), 1)
            self.assertNotIn("", made)


class Endings(ProgramTest):
    def written(self, name: str, *args: object, stdin: str = "") -> str:
        self.expect(run(*args, "-o", self.folder / name, stdin=stdin), 0, "", "")
        return (self.folder / name).read_text()

    def test_an_ending_chooses_the_format(self) -> None:
        table = lines("puzzle,solution,status,error", f"{UNIQUE},{SOLUTION},unique,")
        for name in ("out.csv", "OUT.CSV", "a.pdf.Csv"):
            self.assertEqual(self.written(name, "-p", UNIQUE), table)
        for name in ("out.json", "out.jsonl", "out.ndjson", "out.JSON"):
            record = json.loads(self.written(name, "-p", UNIQUE))
            self.assertEqual(record, {"status": "unique", "puzzle": UNIQUE, "solution": SOLUTION})
        made = ("generate", "-n", 2, "--seed", 1)
        self.assertEqual(self.written("new.csv", *made), run(*made, "-f", "csv").stdout)
        kept = self.written("kept.csv", "count", "--keep", stdin=lines("id,puzzle", f"7,{UNIQUE}"))
        self.assertEqual(kept, lines("id,puzzle,count,complete,status,error", f"7,{UNIQUE},1,true,unique,"))

    def test_other_endings_and_a_named_format_give_text(self) -> None:
        (self.folder / "folder.csv").mkdir()
        for name in ("out", "out.txt", "out.tsv", "out.sdm", "out.csv.003", "csv", "folder.csv/out"):
            self.assertEqual(self.written(name, "-p", UNIQUE), lines(SOLUTION))
        self.assertEqual(self.written("out.csv", "-p", UNIQUE, "-f", "line"), lines(SOLUTION))

    def test_shards_take_the_format_too(self) -> None:
        path = self.file("in.txt", lines(UNIQUE) * 4)
        parts = [self.written(f"{part}.csv", "--shard", f"{part}/2", path) for part in (1, 2)]
        self.assertEqual("".join(parts), run("-f", "csv", path).stdout)

    def test_an_ending_that_cannot_be_written_is_refused(self) -> None:
        for name in ("x.pdf", "x.PNG", "x.svg", "x.jpg", "x.csv.gz", "x.zip", "x.xlsx", "x.xml"):
            path = self.file(name, "old")
            for args in (["solve"], ["convert", "-f", "csv"], ["filter"], ["generate"]):
                result = run(*args, "-o", path, stdin=lines(UNIQUE))
                self.expect(result, 2, "", f"{args[0]} cannot write a {path.suffix.lower()} file")
                self.assertEqual(path.read_text(), "old")

    def test_a_filter_writes_only_the_format_that_it_reads(self) -> None:
        table, objects = lines("id,puzzle", f"7,{UNIQUE}"), lines(json.dumps({"id": 7, "puzzle": UNIQUE}))
        for name, text in ("a.csv", table), ("b.csv", lines(f"{UNIQUE},{SOLUTION}")), ("c.jsonl", objects):
            self.assertEqual(self.written(name, "filter", stdin=text), text)
        for name, text in ("x.json", table), ("x.csv", objects), ("x.csv", UNIQUE), ("x.json", UNIQUE):
            self.expect(run("filter", "-o", self.folder / name, stdin=text), 2, "", "as they came")
            self.assertFalse((self.folder / name).exists())
