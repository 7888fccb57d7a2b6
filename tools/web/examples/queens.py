# solve(n) returns each row's column, counted from 0,
# or None if there is no solution.


def is_safe(columns: list[int], column: int) -> bool:
    for row, other in enumerate(columns):
        if other == column:
            return False
        if abs(other - column) == len(columns) - row:
            return False
    return True


def extend(n: int, columns: list[int]) -> bool:
    if len(columns) == n:
        return True
    for column in range(n):
        if is_safe(columns, column):
            columns.append(column)
            if extend(n, columns):
                return True
            columns.pop()
    return False


def solve(n: int) -> list[int] | None:
    columns: list[int] = []
    return columns if extend(n, columns) else None
