"""Makes a benchmark of 1,000 puzzles by level, and scores a solver on it."""

from __future__ import annotations

import itertools
from collections.abc import Callable

import pandas

import puzzlesat

LEVELS = {"easy": 400, "medium": 300, "hard": 300}


def solver(rows: list[list[int | None]]) -> str:
    """The subject, which might be a language model. It deduces a little, and then guesses."""
    lines = [[(i, j) for j in range(len(rows))] for i in range(len(rows))]
    lines += [[(j, i) for i, j in line] for line in lines]
    for _, line in itertools.product(range(len(rows) ** 2 // 4), lines):
        groups = [(line[start : start + 3], 2) for start in range(len(line) - 2)]
        for (group, most), value in itertools.product([*groups, (line, len(line) // 2)], (0, 1)):
            if sum(rows[i][j] == value for i, j in group) == most:
                for i, j in group:
                    rows[i][j] = 1 - value if rows[i][j] is None else rows[i][j]
    return "My answer:\n" + "\n".join(" ".join(str(cell or 0) for cell in row) for row in rows)


def score(subject: Callable[[list[list[int | None]]], str] = solver) -> pandas.DataFrame:
    records = []
    # A seed for each level, since the levels of one seed often share their solutions.
    for seed, (level, count) in enumerate(LEVELS.items()):
        # Each has exactly one solution, and a seed gives the same ones on every machine.
        for puzzle in puzzlesat.generate("binary:8", count, seed=seed, level=level):
            try:
                outcome = dict(puzzlesat.check(puzzle, subject(puzzle.tolist())))
            except puzzlesat.InputError as unread:
                # A miss: left out, such replies would raise the score of a solver that rambles.
                outcome = {"puzzle": str(puzzle), "valid": False, "message": str(unread)}
            records.append({"level": level, **outcome})
    return pandas.DataFrame(records)


if __name__ == "__main__":
    frame = score()
    print(frame.groupby("level", sort=False)["valid"].mean())
    print(frame["rule"].value_counts())
