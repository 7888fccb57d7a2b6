"""Writes wrong one-token slips of a solver that keeps the contract, and prints their names.

Usage: slips.py KIND SOURCE SEED COUNT. A slip is wrong if it crashes or errs on a small random
puzzle, whose solutions are found here by brute force. Nothing of puzzlesat is used.
"""
import copy
import io
import itertools
import random
import signal
import sys
import tokenize
from collections.abc import Iterator
from typing import Any

SWAPS = {"==": ["!=", "<="], "!=": ["=="], "<": ["<=", ">"], ">": [">=", "<"], "<=": ["<"],
         ">=": [">"], "+": ["-"], "-": ["+"], "and": ["or"], "or": ["and"], "not": [""],
         "True": ["False"], "False": ["True"], "0": ["1"], "1": ["0", "2"], "2": ["1", "3"],
         "row": ["column"], "column": ["row"], "return": [""], "all": ["any"], "any": ["all"]}
Case = tuple[tuple[Any, ...], list[Any]]  # The arguments, and all the right answers.


def grids(side: int, are_distinct: bool) -> list[Any]:
    lines = {line for line in itertools.product((0, 1), repeat=side) if 2 * sum(line) == side
             and all(0 < sum(line[i:i + 3]) < 3 for i in range(side - 2))}
    starts = {line[:i] for line in lines for i in range(side + 1)}
    found: list[Any] = [[]]
    for _ in range(side):
        found = [rows + [line] for rows in found for line in sorted(lines)
                 if starts >= {*zip(*rows, line)}]
    return [[list(row) for row in rows] for rows in found
            if not are_distinct or len({*rows}) == len({*zip(*rows)}) == side]


def grid_cases(chance: random.Random, has_signs: bool) -> Iterator[Case]:
    for side in 4, 6:
        boards = grids(side, not has_signs)
        cells = list(itertools.product(range(side), repeat=2))
        pairs = [[[r, c], [r + down, c + 1 - down]] for r, c in cells for down in (0, 1)
                 if max(r + down, c + 1 - down) < side]
        for _ in range(15):
            board = chance.choice(boards)
            clues = chance.sample(cells, side * side // 3)
            signs: list[list[Any]] = [[], []]
            for (a, b), (c, d) in chance.sample(pairs, 4 * has_signs):
                signs[board[a][b] ^ board[c][d]].append([[a, b], [c, d]])
            grid = [[board[r][c] if (r, c) in clues else None for c in range(side)]
                    for r in range(side)]
            yield (grid, *signs[:2 * has_signs]), [
                each for each in boards if all(each[r][c] == board[r][c] for r, c in clues)
                and all(each[a][b] ^ each[c][d] == sign for sign in (0, 1)
                        for (a, b), (c, d) in signs[sign])]


def cases(kind: str, chance: random.Random) -> Iterator[Case]:
    if kind in ("binary", "tango"):
        yield from grid_cases(chance, kind == "tango")
    for n in range(1, 8) if kind == "queens" else ():
        yield (n,), [list(p) for p in itertools.permutations(range(n))
                     if len({c + r for r, c in enumerate(p)}) == n
                     == len({c - r for r, c in enumerate(p)})]
    for n in [4, 5, 6] * 10 if kind == "stars" else ():
        names = chance.sample(list(range(n)) * n, n * n)
        regions = [names[r * n:r * n + n] for r in range(n)]
        yield (regions, 1), [[list(star) for star in enumerate(p)]
                             for p in itertools.permutations(range(n))
                             if len({regions[r][c] for r, c in enumerate(p)}) == n
                             and all(abs(a - b) > 1 for a, b in zip(p, p[1:]))]


def slips(text: str) -> Iterator[str]:
    lines = text.splitlines(keepends=True)
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        at = sum(map(len, lines[:token.start[0] - 1])) + token.start[1]
        for other in SWAPS.get(token.string, []):
            yield text[:at] + other + text[at + len(token.string):].lstrip("" if other else " ")


def interrupt(*_: object) -> None:
    raise TimeoutError


def is_wrong(kind: str, text: str, known: list[Case]) -> bool:
    """One that does not compile, or does not end, is of no use here."""
    names: dict[str, Any] = {}
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.5)
    try:
        exec(text, names)
        for arguments, answers in known:
            answer = names["solve"](*copy.deepcopy(arguments))
            if answer and kind == "stars":
                answer = sorted(map(list, answer))
            if answer not in (answers or [None]):
                return True
    except Exception as error:
        return not isinstance(error, (SyntaxError, TimeoutError, MemoryError)) and "solve" in names
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return False


def main(kind: str, path: str, seed: int, count: int) -> None:
    chance = random.Random(seed)
    signal.signal(signal.SIGVTALRM, interrupt)
    with open(path) as file:
        text = file.read()
    known = list(cases(kind, chance))
    assert not is_wrong(kind, text, known)
    every = list(slips(text))
    chance.shuffle(every)
    wrong = (each for each in every if is_wrong(kind, each, known))
    for number, each in enumerate(itertools.islice(wrong, count)):
        with open(f"{kind}{number}.py", "w") as file:
            print(file.name)
            file.write(each)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4]))
