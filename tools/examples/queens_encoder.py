#!/usr/bin/env python3
"""The textbook formula for N-Queens, as a start for an encoding of your own:

    puzzlesat compare queens:8 --engines picosat,picosat/mine \\
        --encoder 'mine=python3 queens_encoder.py {n}'
"""

import sys
from itertools import combinations, product

size = int(sys.argv[1])


def variable(row: int, column: int) -> int:
    return row * size + column + 1


clauses = [[variable(row, column) for column in range(size)] for row in range(size)]
for (row, column), (below, beside) in combinations(product(range(size), repeat=2), 2):
    if row == below or column == beside or below - row == abs(beside - column):
        clauses.append([-variable(row, column), -variable(below, beside)])

print("p cnf", size * size, len(clauses))
for clause in clauses:
    print(*clause, 0)
