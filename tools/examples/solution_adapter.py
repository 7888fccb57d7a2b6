#!/usr/bin/env python3
"""Lets `puzzlesat audit` reach a bare function, or a `Solution` class as coding sites have them:

    puzzlesat audit queens -- python3 solution_adapter.py queens solution.py
    puzzlesat grade queens submissions/*.py -- python3 solution_adapter.py queens {program}

For queens the function gets N. For a binary puzzle it gets the rows, as lists of 0, 1 and None, and
may return a grid or fill those in. Name the function after the file if the guess is wrong.
"""
import collections
import inspect
import runpy
import sys
import typing
from typing import Any, Callable


def find_entry(path: str, wanted: str | None) -> Callable[[Any], Any]:
    """The last public function of one argument; one with a telling name, if there is any."""
    preloaded = {**vars(collections), **vars(typing)}
    names = runpy.run_path(path, {k: v for k, v in preloaded.items() if k[0] != "_"}, "solution")
    if "Solution" in names:
        solution = names["Solution"]()
        names = {name: getattr(solution, name) for name in vars(names["Solution"])}
    functions = {
        name: value for name, value in names.items()
        if inspect.isroutine(value) and name[0] != "_" and value.__module__ == "solution"
        and wanted in (None, name) and len(inspect.signature(value).parameters) == 1
    }
    telling = [name for name in functions if name.lower().startswith(("solve", "total", "count"))]
    if not functions:
        sys.exit(f"{path} has no public function of one argument")
    return functions[(telling or list(functions))[-1]]


def main() -> None:
    if len(sys.argv) < 3 or sys.argv[1] not in ("queens", "binary"):
        sys.exit("usage: solution_adapter.py queens|binary FILE [FUNCTION]")
    takes_grid = sys.argv[1] == "binary"
    entry = find_entry(sys.argv[2], sys.argv[3] if len(sys.argv) > 3 else None)
    size, *rows = sys.stdin.read().split()
    grid = [[None if cell == "." else int(cell) for cell in row] for row in rows if takes_grid]
    answer = entry(grid if takes_grid else int(size))
    if inspect.isgenerator(answer):
        answer = list(answer)
    print(grid if takes_grid and (answer is None or answer is True) else answer)


if __name__ == "__main__":
    main()
