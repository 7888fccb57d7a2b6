# solve gets rows of 0, 1 and None for an open cell, and the
# pairs of cells that are the same and that are opposite.
# A pair is [[row, column], [row, column]], counted from 0.
# It returns the rows filled in, or None if there is no solution.

Line = list[int | None]
Grid = list[Line]
Pairs = list[list[list[int]]]


def line_is_valid(line: Line) -> bool:
    text = "".join(map(str, line))
    if "000" in text or "111" in text:
        return False
    return 2 * max(line.count(0), line.count(1)) <= len(line) + 1


def is_valid(grid: Grid, row: int, column: int,
             same: Pairs, opposite: Pairs) -> bool:
    for (a, b), (c, d) in same:
        if {grid[a][b], grid[c][d]} == {0, 1}:
            return False
    for (a, b), (c, d) in opposite:
        if grid[a][b] is not None and grid[a][b] == grid[c][d]:
            return False
    down = [line[column] for line in grid]
    return line_is_valid(grid[row]) and line_is_valid(down)


def fill(grid: Grid, same: Pairs, opposite: Pairs) -> bool:
    for row, line in enumerate(grid):
        if None in line:
            column = line.index(None)
            for value in 0, 1:
                line[column] = value
                if is_valid(grid, row, column, same, opposite):
                    if fill(grid, same, opposite):
                        return True
            line[column] = None
            return False
    return True


def solve(grid: Grid, same: Pairs, opposite: Pairs) -> Grid | None:
    for i in range(len(grid)):  # The clues may break a rule.
        if not is_valid(grid, i, i, same, opposite):
            return None
    return grid if fill(grid, same, opposite) else None
