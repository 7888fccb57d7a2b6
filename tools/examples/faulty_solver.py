#!/usr/bin/env python3
"""A backtracker for binary puzzles with one real mistake. docs/verifying.md finds it."""

import sys


def line_is_valid(line: list[str]) -> bool:
    text = "".join(line)
    half = len(line) // 2
    return "000" not in text and "111" not in text and max(map(text.count, "01")) <= half


def is_valid(rows: list[list[str]], row: int, column: int) -> bool:
    across = rows[row]
    down = [line[column] for line in rows]
    if not (line_is_valid(across) and line_is_valid(down)):
        return False
    if "." not in across and rows.count(across) > 1:
        return False
    return "." in down or [list(line) for line in rows].count(across) == 1


def solve(rows: list[list[str]], open_cells: list[tuple[int, int]]) -> bool:
    if not open_cells:
        return True
    row, column = open_cells[0]
    for value in "01":
        rows[row][column] = value
        if is_valid(rows, row, column) and solve(rows, open_cells[1:]):
            return True
    rows[row][column] = "."
    return False


if __name__ == "__main__":
    board = [list(line) for line in sys.stdin.read().split()[1:]]
    cells = [(r, c) for r, line in enumerate(board) for c, cell in enumerate(line) if cell == "."]
    print("\n".join(map("".join, board)) if solve(board, cells) else "no solution")
