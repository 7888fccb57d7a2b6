# solve gets each cell's region, counted from 0, and the number
# of stars in each row, column and region. It returns the stars
# as (row, column) pairs, or None if there is no solution.

Grid = list[list[int]]
Cells = list[tuple[int, int]]


def fits(regions: Grid, stars: int, placed: Cells,
         row: int, column: int) -> bool:
    for step in (-1, 0, 1):
        if (row - 1, column + step) in placed:
            return False
    region = regions[row][column]
    return (sum(c == column for _, c in placed) < stars and
            sum(regions[r][c] == region for r, c in placed) < stars)


def extend(regions: Grid, stars: int, placed: Cells) -> bool:
    row, in_row = divmod(len(placed), stars)
    if row == len(regions):
        return True
    first = placed[-1][1] + 2 if in_row else 0
    for column in range(first, len(regions)):
        if fits(regions, stars, placed, row, column):
            placed.append((row, column))
            if extend(regions, stars, placed):
                return True
            placed.pop()
    return False


def solve(regions: Grid, stars: int) -> Cells | None:
    placed: Cells = []
    return placed if extend(regions, stars, placed) else None
