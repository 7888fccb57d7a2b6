# puzzlesat contract
from tango_board import Board

MARKS = ["sun", "moon"]
Pairs = list[list[list[int]]]


def solve(grid: list[list[int | None]], same: Pairs, opposite: Pairs) -> list[list[int]] | None:
    n = len(grid)
    marks = {(r, c): MARKS[v] for r in range(n) for c, v in enumerate(grid[r]) if v is not None}
    signs = {((a, b), (c, d)): sign
             for sign, pairs in (("=", same), ("x", opposite)) for (a, b), (c, d) in pairs}
    board = Board(n, marks, signs)
    if not board.fill():
        return None
    return [[MARKS.index(board.marks[r, c]) for c in range(n)] for r in range(n)]
