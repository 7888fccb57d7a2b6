#!/usr/bin/env python3
"""A plain backtracker for N-Queens, which speaks the protocol of `puzzlesat audit`:

    puzzlesat audit queens -- python3 queens_solver.py {n}
"""

import sys


def is_safe(columns: list[int], column: int) -> bool:
    row = len(columns)
    return all(
        other != column and abs(other - column) != row - other_row
        for other_row, other in enumerate(columns)
    )


def solve(size: int, columns: list[int]) -> bool:
    if len(columns) == size:
        return True
    for column in range(1, size + 1):
        if is_safe(columns, column):
            columns.append(column)
            if solve(size, columns):
                return True
            columns.pop()
    return False


if __name__ == "__main__":
    placed: list[int] = []
    print(placed if solve(int(sys.argv[1]), placed) else "no solution")
