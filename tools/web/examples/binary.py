# solve(grid) gets rows of 0, 1 and None for an open cell.
# It returns them filled in, or None if there is no solution.

Line = list[int | None]
Grid = list[Line]


def line_is_valid(line: Line) -> bool:
    text = "".join(map(str, line))
    if "000" in text or "111" in text:
        return False
    return 2 * max(line.count(0), line.count(1)) <= len(line) + 1


def is_valid(grid: Grid, row: int, column: int) -> bool:
    across, down = grid[row], [line[column] for line in grid]
    if not (line_is_valid(across) and line_is_valid(down)):
        return False
    if None not in across and across in grid[:row] + grid[row + 1:]:
        return False
    if None in down:
        return True
    columns = [list(line) for line in zip(*grid)]
    return down not in columns[:column] + columns[column + 1:]


def fill(grid: Grid) -> bool:
    for row, line in enumerate(grid):
        if None in line:
            column = line.index(None)
            for value in 0, 1:
                line[column] = value
                if is_valid(grid, row, column):
                    if fill(grid):
                        return True
            line[column] = None
            return False
    return True


def solve(grid: Grid) -> Grid | None:
    for i in range(len(grid)):  # The clues may break a rule.
        if not is_valid(grid, i, i):
            return None
    return grid if fill(grid) else None
