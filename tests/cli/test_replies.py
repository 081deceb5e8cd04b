"""score on what a model really writes."""

import csv
import io
import itertools
import json
import math
import re

from program import ROOT, SOLUTION, UNIQUE, ProgramTest, lines, run


def rows(grid):
    side = math.isqrt(len(grid))
    cells = [str(int(c, 36)) if c != "." else c for c in grid]
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def each_row(pattern, between=" "):
    return lambda grid: "\n".join(
        pattern.format(n=i + 1, row=between.join(row), letter=chr(65 + i)) for i, row in enumerate(rows(grid))
    )


def table(corner, heading, label):
    def write(grid):
        side = len(rows(grid))
        head = f"|{corner}" + "".join(f" {heading}{i + 1} |" for i in range(side))
        return f"{head}\n|{'---|' * (side + bool(label))}\n" + each_row(f"|{label} {{row}} |", " | ")(grid)

    return write


def banded(grid):
    text = each_row("{row}")(grid).split("\n")
    return "\n".join(line + ("\n" if i % 3 == 2 else "") for i, line in enumerate(text)).strip()


FORMS = [
    lambda grid: grid,
    lambda grid: json.dumps([[int(c) if c != "." else 0 for c in row] for row in rows(grid)]),
    lambda grid: json.dumps([[int(c) if c != "." else 0 for c in row] for row in rows(grid)], indent=1),
    lambda grid: each_row("Row {n}: {row}")(grid).replace("\n", "; "),
    lambda grid: "<table>" + each_row("<tr><td>{row}</td></tr>", "</td><td>")(grid) + "</table>",
    lambda grid: "\\begin{array}{|c|c|}\\hline\n"
    + each_row("{row} \\\\ \\hline", " & ")(grid)
    + "\\end{array}",
    each_row("{row}"),
    each_row("{n}. {row}", ", "),
    each_row("**Row {n}:** [{row}] ✓", ", "),
    each_row("│ {row} │", " │ "),
    banded,
    table("", "C", ""),
    table(" |", "C", " R{n} |"),
    table(" |", "", " **{n}** |"),
    table("", "", ""),
]
SETTINGS = [
    "{final}",
    "<answer>{final}</answer>",
    "The puzzle:\n{puzzle}\n\nThe solution:\n```\n{final}\n```\nDone, in 12 steps.",
    "<think>Try\n{draft}\nNo, r1c2 repeats. Row 1 is {row}.</think>\n{final}",
    "{puzzle}\n\n{draft}\n\n{final}",
    "Row 1: {row}\nSo the answer is:\n{final}\nCheck row 1: {row}, which is fine.",
    "{final}\n\n{row}",
    "{final}\n\nThe columns:\n{columns}\nAll have every digit. The puzzle was\n{puzzle}",
]


def replies(puzzle, draft, final):
    columns = lines(*(" ".join(column) for column in zip(*rows(final))))
    for form, setting in itertools.product(FORMS, SETTINGS):
        grids = {"puzzle": form(puzzle), "draft": form(draft), "final": form(final)}
        yield setting.format(**grids, row=" ".join(rows(final)[0]), columns=columns)


def wrong(solution):
    return solution.translate(str.maketrans("12", "21"))


class Replies(ProgramTest):
    def verdicts(self, puzzle, count, text, *options):
        result = run("score", "--answers", self.file("answers", text), *options, stdin=lines(puzzle) * count)
        return [line.split()[0] for line in result.stdout.splitlines()], result.returncode

    def test_the_last_full_grid_is_the_attempt(self):
        made = [run("generate", "--size", size, "--seed", 1, "-f", "json").stdout for size in (4, 6, 12)]
        pairs = [(UNIQUE, SOLUTION), *((each["puzzle"], each["solution"]) for each in map(json.loads, made))]
        for (puzzle, right), verdict in itertools.product(pairs, ("correct", "wrong")):
            draft, final = (wrong(right), right) if verdict == "correct" else (right, wrong(right))
            texts = list(replies(puzzle, draft, final))
            table_text = io.StringIO()
            csv.writer(table_text).writerows([("id", "response"), *enumerate(texts)])
            for file in (
                lines(*(json.dumps({"id": i, "response": t}) for i, t in enumerate(texts))),
                table_text.getvalue(),
            ):
                found, code = self.verdicts(puzzle, len(texts), file)
                self.assertEqual((len(found), code), (len(texts), 0), file[:50])
                self.assertEqual(
                    [text for text, each in zip(texts, found) if each != verdict][:1], [], file[:50]
                )

    def test_one_puzzles_reply_may_be_the_whole_file(self):
        for text in list(replies(UNIQUE, wrong(SOLUTION), SOLUTION))[::3]:
            self.assertEqual(self.verdicts(UNIQUE, 1, f"Here we go.\n{text}\n"), (["correct"], 0), text)
        [example] = re.findall(r"    <think>.*?\n\n", (ROOT / "docs/datasets.md").read_text(), re.S)
        self.assertEqual(self.verdicts("1...2..3..4.....", 1, example), (["correct"], 0))

    def test_each_line_is_an_attempt(self):
        bad = wrong(SOLUTION)
        cases = [
            ("", "malformed"),
            (f"<answer>{SOLUTION}</answer>", "correct"),
            ("", "malformed"),
            ("", "malformed"),
            (f"<think>maybe {bad}</think><answer>{SOLUTION}</answer>", "correct"),
            (f"From {UNIQUE} I get {SOLUTION}, no wait: {bad}.", "wrong"),
            ("I give up", "malformed"),
            (f"The grid is {json.dumps(rows(SOLUTION))}, I think.", "correct"),
            (f"\\boxed{{{SOLUTION}}}", "correct"),
            (f"**{bad}**", "wrong"),
            (SOLUTION, "correct"),
            ("", "malformed"),
        ]
        found = self.verdicts(UNIQUE, len(cases), lines(*(text for text, _ in cases)))
        self.assertEqual(found, ([verdict for _, verdict in cases], 0))

    def test_the_key_is_not_marked_beside_an_attempt_that_looks_like_none(self):
        files = []
        for name, value in itertools.chain(
            itertools.product(
                ["comment", "step", "label", "version", "mode", "gpt"], ["I give up", "", "42", 0]
            ),
            itertools.product(["source", "model_name", "status", "score", "model_id"], ["I give up"]),
        ):
            files += [json.dumps({"solution": SOLUTION, name: value}), f"solution,{name}\n{SOLUTION},{value}"]
        for value in "I give up", "42", "no":
            files += [f"{SOLUTION} {value}", f"{UNIQUE} {SOLUTION} {value}", f"{SOLUTION},{value}"]
            for key in SOLUTION, [[int(c) for c in row] for row in rows(SOLUTION)]:
                files += [json.dumps(row) for row in ([key, value], ["No idea", key], [UNIQUE, key, value])]
                files += [json.dumps([[UNIQUE, key, value]], indent=1)]
        files += [json.dumps({"gold": SOLUTION}), json.dumps([SOLUTION, None])]
        for text in files:
            self.assertEqual(self.verdicts(UNIQUE, 1, text), (["invalid"], 2), text)
        for row in f"{SOLUTION} I give up", json.dumps([SOLUTION, "I give up"]):
            self.assertEqual(self.verdicts(UNIQUE, 2, lines(row, row)), (["invalid"] * 2, 2), row)
            self.assertEqual(
                self.verdicts(UNIQUE, 2, lines(row, row), "--answer-column", 2), (["malformed"] * 2, 0)
            )
        later = lines(json.dumps({"solution": SOLUTION}), json.dumps({"solution": SOLUTION, "gpt": SOLUTION}))
        self.assertEqual(self.verdicts(UNIQUE, 2, later), (["invalid"] * 2, 2))

    def test_one_array_may_list_the_attempts(self):
        text = json.dumps([SOLUTION, "I give up", f"<a>{wrong(SOLUTION)}</a> or <a>{SOLUTION}</a>"])
        self.assertEqual(self.verdicts(UNIQUE, 3, text), (["correct", "malformed", "correct"], 0))

    def test_the_header_of_a_lone_column_is_no_attempt(self):
        text = lines("response", SOLUTION, f"<a>{SOLUTION}</a>")
        self.assertEqual(self.verdicts(UNIQUE, 2, text), (["correct"] * 2, 0))

    def test_the_assistants_last_message_is_the_reply(self):
        said = [("user", f"Solve {UNIQUE}"), ("assistant", SOLUTION), ("user", f"Sure? I have {SOLUTION}")]
        chats = [[*said, ("assistant", last)] for last in (f"Yes: {SOLUTION}", wrong(SOLUTION), "No")]
        rows = [{"messages": [{"role": role, "content": text} for role, text in chat]} for chat in chats]
        found = self.verdicts(UNIQUE, 3, lines(*map(json.dumps, rows)))
        self.assertEqual(found, (["correct", "wrong", "malformed"], 0))
