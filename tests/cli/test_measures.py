"""rate --depth and --backdoor."""

import json

from program import SEVERAL, SOLUTION, ProgramTest, lines, run

HARD = "4...5.3.......4.7...68....2.3..4.9..1.......5..2.6..1.8....32...9.5.......1.9...7"


class MeasuresTest(ProgramTest):
    def test_each_format_has_the_same_measures(self) -> None:
        record = json.loads(run("rate", "--depth", "--backdoor", "-f", "json", "-p", HARD).stdout)
        placements = " ".join(f"{each['cell']}={each['digit']}" for each in record.pop("backdoor"))
        self.assertEqual(record, {"status": "unique", "puzzle": HARD, "depth": 2})
        both = lines(HARD, SOLUTION)
        self.expect(run("rate", "--depth", stdin=both), 0, lines(2, 0), "")
        self.expect(run("rate", "--backdoor", stdin=both), 0, lines(placements, "none"), "")
        table = lines("puzzle,depth,backdoor,status,error", f"{HARD},2,{placements},unique,")
        self.expect(run("rate", "--depth", "--backdoor", "-f", "csv", "-p", HARD), 0, table)

    def test_they_can_stand_beside_the_rating(self) -> None:
        puzzle = "." + SOLUTION[1:]
        plain, both = (
            json.loads(run("rate", *options, "-f", "json", "-p", puzzle).stdout)
            for options in ([], ["--depth", "--with-rating"])
        )
        self.assertEqual(both, plain | {"depth": 0})
        self.expect(run("rate", "--depth", "--with-rating", "-p", puzzle), 0, lines("1.0/1.0/1.0 easy 0"))

    def test_a_plain_table_keeps_its_columns(self) -> None:
        header = run("rate", "-f", "csv", "-p", SOLUTION).stdout.split()[0]
        self.assertEqual(header, "puzzle,er,ep,ed,level,effort,technique,status,error")

    def test_only_a_classic_puzzle_with_one_solution_has_them(self) -> None:
        self.expect(run("rate", "--depth", "-p", SEVERAL), 1, lines("multiple"), "no depth or backdoor")
        six = run("generate", "--size", 6, "--seed", 1).stdout
        self.assertEqual(
            json.loads(run("rate", "--depth", "-f", "json", stdin=six).stdout)["code"], "unsupported"
        )
