"""Uses what the release's docs/bindings.md shows of the Python package, but for NumPy."""

import pickle

from inputs import ALMOST, CLASHING, EASY, FOUR, SEVERAL, SOLVED, UNSOLVABLE, board, lines

import pencilmark as pm


def show(result, members):
    print(result.status, *(getattr(pickle.loads(pickle.dumps(result)), name) for name in members.split()))


for puzzle in EASY, board(SEVERAL), sum(board(UNSOLVABLE), []), CLASHING:
    show(pm.solve(puzzle, time_limit=600), "puzzle solution")
    show(pm.count(puzzle, limit=3), "count complete")
    show(pm.rate(puzzle), "er ep ed level effort technique")
    show(pm.check(puzzle), "conflicts suspects ambiguous repairs")
    show(pm.minimize(puzzle), "minimal")
show(pm.marks(SEVERAL, true=True), "marks")
show(pm.solve(FOUR, size=4), "solution")
show(pm.hint(UNSOLVABLE, givens=EASY, ladder="se", detail=3), "mistakes")
print([step.place for step in pm.explain(ALMOST, ladder="se").steps], pm.canon(EASY))
print(pm.read(lines(EASY, SEVERAL)), pm.read(lines("2x2:a2c1d1c3a").encode(), classic=False))
for made in pm.generate(2, seed=1, level="hard", symmetry="mirror", clues=(24, 32)):
    print(pm.rate(made.puzzle).level, pm.solve(made.puzzle).solution == made.solution)
print(pm.canon_many([each.shuffled for each in pm.shuffle([EASY], 2, seed=1)]))
print([(each.correct, each.malformed) for each in pm.score([EASY, EASY], [SOLVED, "I cannot solve this."])])
try:
    pm.solve(EASY[1:])
except pm.PuzzleError as error:
    print(isinstance(error, ValueError))
