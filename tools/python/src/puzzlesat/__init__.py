"""N-Queens, binary puzzles, Tango and Star Battle, by SAT and by backtracking.

Options are named as for the command, with _ for -.
"""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable
from typing import Any

from . import _core
from ._functions import source_of as _source_of
from .boards import Cnf, Path, Puzzle, Solution, Step, check
from .errors import (
    DoubtWarning,
    EngineError,
    Error,
    FileError,
    InputError,
    TimeLimitError,
    UsageError,
)
from .records import Audit, Check, Comparison, Record
from .records import run_job as _run_job

__all__ = [
    "Audit", "Check", "Cnf", "Comparison", "DoubtWarning", "EngineError", "Error", "FileError",
    "InputError", "Puzzle", "Record", "Solution", "Step", "TimeLimitError", "UsageError", "audit",
    "check", "compare", "generate", "load", "load_dimacs", "parse", "parse_all",
]  # fmt: skip
__version__ = _core.version

_BUILT_IN = ("textbook", "native", "picosat")


def _read(
    text: bytes,
    is_path: bool,
    format: str | None,
    stars: int | None = None,
    allow_repeats: bool = False,
    base: int | None = None,
    field: str | None = None,
) -> list[Puzzle]:
    if base not in (None, 0, 1):
        raise UsageError(f"a base is 0 or 1, not {base}")
    counted = -1 if base is None else base
    found = _core.read(text, is_path, format, stars or 0, allow_repeats, counted, field)
    for doubt in dict.fromkeys(doubt for _, doubt in found if doubt):
        warnings.warn(doubt.decode(errors="replace"), DoubtWarning, stacklevel=3)
    return [Puzzle._of(handle) for handle, _ in found]


def parse(text: str, format: str | None = None, **options: Any) -> Puzzle:
    """The one puzzle of a text, in any form that the command reads.

    The options are stars, allow_repeats, base and field.
    """
    found = _read(text.encode(), False, format, **options)
    if len(found) > 1:
        raise InputError(f"the text has {len(found)} puzzles; parse_all reads them all")
    return found[0]


def parse_all(text: str, format: str | None = None, **options: Any) -> list[Puzzle]:
    return _read(text.encode(), False, format, **options)


def load(path: Path, format: str | None = None, **options: Any) -> list[Puzzle]:
    """The puzzles of a file, which may be compressed."""
    return _read(os.fsencode(path), True, format, **options)


def load_dimacs(path: Path) -> Cnf:
    return Cnf(*_core.load_dimacs(os.fsencode(path)))


def generate(
    family: str,
    count: int = 1,
    *,
    seed: int = 0,
    level: str | None = None,
    stars: int | None = None,
    allow_repeats: bool = False,
    timeout: float | None = None,
) -> list[Puzzle]:
    """The puzzles that the command makes for this seed, of a family such as "tango:6"."""
    if not 0 <= seed < 2**62:
        raise UsageError(f"a seed is from 0 to 2**62 - 1, not {seed}")
    family = f"{family}:{level}" if level else family
    return [
        Puzzle._of(_core.generate(family, seed, index, stars or 0, allow_repeats, timeout or 0))
        for index in range(count)
    ]


def compare(
    puzzle: Puzzle, engines: Iterable[str | Callable[..., object]] = _BUILT_IN, **options: object
) -> Comparison:
    """Cross-checks engines, each a name or your own function. See `puzzlesat compare --help`."""
    names: list[str] = []
    sources = []
    for engine in engines.split(",") if isinstance(engines, str) else engines:
        if not isinstance(engine, str):
            sources.append(_source_of(engine, (*_BUILT_IN, *names)))
        names.append(engine if isinstance(engine, str) else sources[-1][0])
    options["engines"] = names
    return _run_job(Comparison, "compare", puzzle._handle, None, options, tuple(sources))


def audit(
    kind: str, solver: Callable[..., object], *, puzzle: Puzzle | None = None, **options: object
) -> Audit:
    """Tests a function or class on aimed cases, or on one puzzle. See `puzzlesat audit --help`."""
    source = _source_of(solver, _BUILT_IN)
    options["engine"] = source[0]
    return _run_job(Audit, "audit", puzzle._handle if puzzle else None, kind, options, (source,))
