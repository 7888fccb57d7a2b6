"""Marking a class of ordinary Python submissions from its zip."""

import itertools
import random
import zipfile
from typing import Iterator

from measure import Row, Setting, require, run_once
from waiting import wall_row

STUDENTS = 100
SEARCH = """
def is_safe(columns, column):
    for row, other in enumerate(columns):
        if other == column or {diagonal} == len(columns) - row:
            return False
    return True

def place(n, columns, found):
    if len(columns) == n:
        found.append(columns[:])
        return {stops}
    for column in range({width}):
        if is_safe(columns, column):
            columns.append(column)
            if place(n, columns, found):
                return True
            {undo}
    return False

def draw(columns):
    return ["." * c + "Q" + "." * (len(columns) - c - 1) for c in columns]
"""
RIGHT = {"diagonal": "abs(other - column)", "width": "n", "undo": "columns.pop()"}
SLIPS = [{"diagonal": "other - column"}, {"width": "n - 1"}]
# Each way to hand it in, and whether its search stops at the first solution.
FRAMES = [
    ("n = int(input('N? '))\nfound = []\nplace(n, [], found)\nprint('Total:', len(found))", False),
    ("class Solution:\n    def solveNQueens(self, n):\n        found = []\n"
     "        place(n, [], found)\n        return [draw(each) for each in found]", False),
    ("def solve(n):\n    found = []\n    place(n, [], found)\n"
     "    print(*(draw(found[0]) if found else ['No solution']), sep='\\n')\nsolve(8)", True),
    ("N = 8\nfound = []\nplace(N, [], found)\nfor each in found:\n"
     "    print(*draw(each), '', sep='\\n')\nprint(len(found), 'solutions')", False),
]


def marking(setting: Setting) -> Iterator[Row]:
    chance = random.Random(setting.seed)
    is_right = [chance.random() < 0.75 for _ in range(STUDENTS)]
    with zipfile.ZipFile("class.zip", "w") as archive:
        for student, (frame, stops) in zip(range(STUDENTS), itertools.cycle(FRAMES)):
            parts = RIGHT if is_right[student] else RIGHT | chance.choice(SLIPS)
            archive.writestr(f"student{student:03}/queens.py",
                             SEARCH.format(stops=stops, **parts) + frame + "\n")
    runs = [run_once(each, "grade", "queens", "class.zip", "--jobs", 2, "--json")
            for each in ["puzzlesat", *setting.releases]]
    verdicts = [each["verdict"] for each in runs[0].objects()]
    require([each == "pass" for each in verdicts] == is_right, "the class's verdicts")
    yield wall_row(f"grade {STUDENTS} Python submissions, 2 jobs", runs[0], runs[1:],
                   f"{verdicts.count('pass')} pass, {verdicts.count('fail')} fail")
