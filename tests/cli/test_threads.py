"""The same bytes on every thread count and kernel, through the tasks that the design calls for."""

from program import BLANK, CLASHING, DATA, SEVERAL, SMALLEST, SOLUTION, UNIQUE, UNSOLVABLE
from program import ProgramTest, lines, run


def stats_of(*args):
    return dict(line.split(": ") for line in run("--stats", "-q", *args).stderr.splitlines())


class Threads(ProgramTest):
    def test_stdout_never_varies(self):
        many = self.file("many.txt", lines(UNIQUE, SEVERAL, UNIQUE[1:], UNSOLVABLE, CLASHING) * 600)
        expected = lines(SOLUTION, SMALLEST, "invalid", "no solution", "invalid") * 600
        for kernel in run("--version").stdout.split("kernels:")[1].split():
            for threads in (1, 2, 8):
                with self.subTest(kernel=kernel, threads=threads):
                    result = run("--isa", kernel, "-j", threads, many)
                    self.expect(result, 2)
                    self.assertTrue(result.stdout == expected)

    def test_one_puzzle_takes_nine_box_tasks(self):
        stats = stats_of("-j", 3, DATA / "test1.txt")
        self.assertEqual([stats[name] for name in ("puzzles", "threads", "box tasks")], ["1", "3", "9"])

    def test_a_long_count_forks(self):
        self.assertGreater(int(stats_of("count", "-j", 2, "--limit", 50000, "-p", BLANK)["search tasks"]), 1)
