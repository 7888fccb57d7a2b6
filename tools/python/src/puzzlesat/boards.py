"""Puzzles, their solutions and their formulas. Rows and columns are counted from 0."""

from __future__ import annotations

import importlib
import os
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Union

from . import _core, _drawing
from .errors import InputError, UsageError
from .records import Check, run_job

Path = Union[str, "os.PathLike[str]"]
Cell = tuple[int, int]
Sign = tuple[Cell, Cell, str]

_OPEN = 2
_EVENTS = ("try", "refuse", "place", "undo", "solution")


class Step(NamedTuple):
    """A step of the textbook search. Only a refusal has a rule."""

    event: str
    depth: int
    row: int
    column: int
    value: int
    rule: str | None


def _rectangle(rows: Iterable[Iterable[Any]], noun: str) -> list[list[Any]]:
    table = [list(row) for row in rows]
    for number, row in enumerate(table):
        if len(row) != len(table[0]):
            raise InputError(
                f"{noun}[{number}] has {len(row)} cells, but the first has {len(table[0])}"
            )
    return table


def _cell_value(value: Any, row: int, column: int) -> int:
    if value is None or value != value or value in (-1, "."):
        return _OPEN
    if value in (0, 1, "0", "1"):
        return int(value)
    raise InputError(
        f"rows[{row}][{column}] is {value!r}; a cell is 0, 1, or open as None, -1 or NaN"
    )


def _pack_signs(signs: Iterable[Sign], width: int, height: int) -> bytes:
    edges = bytearray(b" " * (2 * width * height))
    for first, second, sign in signs:
        (row, column), other = sorted((tuple(first), tuple(second)))
        below = other == (row + 1, column)
        if not (
            0 <= row < height and 0 <= column < width and (below or other == (row, column + 1))
        ):
            raise InputError(f"the cells {first} and {second} are no neighbours on the board")
        edge = 2 * (row * width + column) + below
        if sign not in ("=", "x") or chr(edges[edge]) not in (" ", sign):
            raise InputError(f"the cells {first} and {second} need one sign, '=' or 'x'")
        edges[edge] = ord(sign)
    return bytes(edges)


def _limit(most: int | None) -> int:
    if most is not None and most < 1:
        raise UsageError(f"a limit is at least 1, or None; not {most}")
    return most or 0


class _Grid:
    __slots__ = ()

    def _shape(self) -> tuple[Puzzle, bytes]:
        raise NotImplementedError

    def tolist(self, open: Any = None) -> list[list[Any]]:
        """The rows, of 0, 1 and `open`."""
        puzzle, cells = self._shape()
        values = [(0, 1, open)[cell] for cell in cells]
        return [
            values[start : start + puzzle.width] for start in range(0, len(values), puzzle.width)
        ]

    def __iter__(self) -> Iterator[list[Any]]:
        return iter(self.tolist())

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        """An open cell is -1."""
        return importlib.import_module("numpy").array(self.tolist(-1), dtype)

    def _repr_html_(self) -> str | None:
        puzzle, cells = self._shape()
        if max(puzzle.width, puzzle.height) > _drawing.LARGEST_SIDE:
            return None
        markings = _core.markings(puzzle._handle)
        return _drawing.draw(puzzle.kind, puzzle.width, cells, puzzle._cells, markings)


class Puzzle(_Grid):
    """A puzzle, which never changes. A `timeout` is in seconds, and raises TimeLimitError."""

    __slots__ = ("_cells", "_handle", "allow_repeats", "height", "kind", "stars", "width")

    def __init__(
        self,
        kind: str,
        rows: Iterable[Iterable[Any]] | None = None,
        *,
        signs: Iterable[Sign] = (),
        regions: Iterable[Iterable[Hashable]] | None = None,
        stars: int | None = None,
        allow_repeats: bool = False,
    ) -> None:
        """`rows` and `regions` are nested lists or arrays. A cell of no region is None."""
        areas = _rectangle(() if regions is None else regions, "regions")
        table = _rectangle(([None] * len(row) for row in areas) if rows is None else rows, "rows")
        width, height = len(table[0]) if table else 0, len(table)
        if areas and (len(areas[0]), len(areas)) != (width, height):
            raise InputError("the rows and the regions differ in size")
        cells = bytes(
            _cell_value(each, i, j) for i, row in enumerate(table) for j, each in enumerate(row)
        )
        numbers: dict[Hashable, int] = {None: -1}
        names = [numbers.setdefault(name, len(numbers) - 1) for row in areas for name in row]
        edges = _pack_signs(signs, width, height)
        self._hold(_core.make(kind, width, height, cells, edges, names, stars or 0, allow_repeats))

    def _hold(self, handle: _core.Handle) -> Puzzle:
        self._handle = handle
        self.kind, self.width, self.height, self.stars, self.allow_repeats, self._cells = (
            _core.describe(handle)
        )
        return self

    @classmethod
    def _of(cls, handle: _core.Handle) -> Puzzle:
        return cls.__new__(cls)._hold(handle)

    def _shape(self) -> tuple[Puzzle, bytes]:
        return self, self._cells

    @property
    def signs(self) -> list[Sign]:
        found = []
        for cell, (right, below, _) in enumerate(_core.markings(self._handle)):
            row, column = divmod(cell, self.width)
            for sign, other in (right, (row, column + 1)), (below, (row + 1, column)):
                if sign:
                    found.append(((row, column), other, chr(sign)))
        return found

    @property
    def regions(self) -> list[list[int | None]] | None:
        if not self.stars:
            return None
        names = [None if each[2] < 0 else each[2] for each in _core.markings(self._handle)]
        return [names[start : start + self.width] for start in range(0, len(names), self.width)]

    def to_text(self, format: str = "one-line") -> str:
        """In a form that `convert --to` writes."""
        return _core.to_text(self._handle, format).rstrip("\n")

    def solve(self, engine: str = "native", *, timeout: float | None = None) -> Solution | None:
        """A checked solution, or None if there is none."""
        cells = _core.solve(self._handle, engine, timeout or 0)
        return None if cells is None else Solution(self, cells)

    def solutions(
        self, engine: str = "native", *, limit: int | None = None, timeout: float | None = None
    ) -> list[Solution]:
        found = _core.solutions(self._handle, engine, _limit(limit) or -1, timeout or 0)
        return [Solution(self, cells) for cells in found]

    def count(
        self,
        engine: str = "native",
        *,
        limit: int | None = None,
        threads: int = 1,
        timeout: float | None = None,
    ) -> int:
        return _core.count(self._handle, engine, _limit(limit), threads, timeout or 0)

    def check(self, answer: object) -> bool:
        """Whether the answer is right. `puzzlesat.check` also says why not."""
        return check(self, answer).valid

    def explain(self, *, timeout: float | None = None) -> Puzzle | None:
        """The puzzle with only clues that conflict, or None if it has a solution."""
        conflict = _core.explain(self._handle, timeout or 0)
        return None if conflict is None else Puzzle._of(conflict)

    def trace(self, *, solutions: int | None = 1, steps: int | None = 100_000) -> list[Step]:
        """The textbook search, up to that many solutions or steps."""
        found = _core.trace(self._handle, _limit(solutions), _limit(steps) or -1)
        return [Step(_EVENTS[step[0]], *step[1:]) for step in found]

    def to_cnf(self, encoding: str | None = None) -> Cnf:
        """Cell (r, c) is variable r * width + c + 1."""
        return Cnf(*_core.to_cnf(self._handle, encoding), self, encoding)

    def export(self, path: Path, encoding: str | None = None) -> None:
        """Writes DIMACS that `puzzlesat decode` understands, compressed if it ends in .gz."""
        _core.export_dimacs(self._handle, encoding, os.fsencode(path))

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return f"puzzlesat.parse({self.to_text()!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self.to_text() == other.to_text()

    def __hash__(self) -> int:
        return hash(self.to_text())

    def __getstate__(self) -> str:
        return self.to_text()

    def __setstate__(self, line: str) -> None:
        self._hold(_core.read(line.encode(), False, None, 0, False, -1, None)[0][0])


class Solution(_Grid):
    """A full board that has passed the checker."""

    __slots__ = ("_cells", "puzzle")

    def __init__(self, puzzle: Puzzle, cells: bytes) -> None:
        self.puzzle = puzzle
        self._cells = cells

    def _shape(self) -> tuple[Puzzle, bytes]:
        return self.puzzle, self._cells

    @property
    def ones(self) -> list[Cell]:
        """Where the queens, the stars or the 1s are."""
        return [divmod(cell, self.puzzle.width) for cell, value in enumerate(self._cells) if value]

    def __repr__(self) -> str:
        return "\n".join(" ".join(map(str, row)) for row in self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Solution) and self._shape() == other._shape()

    def __hash__(self) -> int:
        return hash(self._cells)


@dataclass
class Cnf:
    """A formula. Its clauses are lists of integers, as PySAT takes them, and may be changed."""

    variables: int
    clauses: list[list[int]] = field(repr=False)
    puzzle: Puzzle | None = None
    encoding: str | None = None

    def __iter__(self) -> Iterator[list[int]]:
        return iter(self.clauses)

    def _literals(self) -> list[int]:
        if any(0 in clause for clause in self.clauses):
            raise InputError("0 is no literal")
        return [literal for clause in self.clauses for literal in (*clause, 0)]

    def solve(self, *, timeout: float | None = None) -> list[int] | None:
        """A verified model by PicoSAT, or None if there is none."""
        model = _core.solve_cnf(self._literals(), timeout or 0)
        return (
            None if model is None else model + [-1 - i for i in range(len(model), self.variables)]
        )

    def decode(self, model: Iterable[int]) -> Solution:
        """The checked solution that a model of any solver stands for."""
        if self.puzzle is None:
            raise UsageError("only a formula from to_cnf can be decoded")
        return Solution(self.puzzle, _core.decode(self.puzzle._handle, self.encoding, list(model)))

    def save(self, path: Path) -> None:
        """Writes the clauses as DIMACS, compressed if it ends in .gz."""
        _core.save_dimacs(self._literals(), os.fsencode(path))


def _plain(value: Any) -> Any:
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, (list, tuple)):
        return [_plain(each) for each in value]
    return int(value) if isinstance(value, (bool, float)) and value in (0, 1) else value


def check(puzzle: Puzzle, answer: object, **options: object) -> Check:
    """Judges a solution, a nested list or array, a list of columns, or a program's output.

    None says that there is no solution. `task` is what was asked for: "solve", the default,
    "count" or "all". A text that holds no answer to that task raises InputError.
    """
    text = "no solution" if answer is None else str(_plain(answer))
    return run_job(Check, "check", puzzle._handle, text, options)
