"""A Tango solver with data types of its own. tango_adapter.py connects it to puzzlesat."""

from dataclasses import dataclass

Cell = tuple[int, int]


@dataclass
class Board:
    size: int
    marks: dict[Cell, str]  # "sun" or "moon".
    signs: dict[tuple[Cell, Cell], str]  # "=" or "x".

    def allows(self, row: int, column: int) -> bool:
        across = [self.marks.get((row, i), ".")[0] for i in range(self.size)]
        down = [self.marks.get((i, column), ".")[0] for i in range(self.size)]
        mark = self.marks[row, column][0]
        for line in "".join(across), "".join(down):
            if 3 * mark in line or 2 * line.count(mark) > self.size:
                return False
        return all((self.marks[a] == self.marks[b]) == (sign == "=")
                   for (a, b), sign in self.signs.items() if a in self.marks and b in self.marks)

    def fill(self, place: int = 0) -> bool:
        if place == self.size * self.size:
            return True
        cell = divmod(place, self.size)
        if cell in self.marks:
            return self.fill(place + 1)
        for mark in "sun", "moon":
            self.marks[cell] = mark
            if self.allows(*cell) and self.fill(place + 1):
                return True
        del self.marks[cell]
        return False
