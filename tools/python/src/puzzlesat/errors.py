"""What can go wrong."""

from __future__ import annotations


class Error(Exception):
    """`line` and `column` count from 1, and are None where the fault has no place in a text."""

    line: int | None = None
    column: int | None = None


class UsageError(Error, ValueError):
    """An unknown name, or options that contradict each other."""


class InputError(Error, ValueError):
    """A puzzle, answer or formula that is malformed, ambiguous or past a limit."""


class FileError(Error, OSError):
    """A file could not be opened, read or written."""


class TimeLimitError(Error, TimeoutError):
    """The time limit left the question open."""


class EngineError(Error):
    """An engine failed, or gave an answer that the checker refused."""


class DoubtWarning(UserWarning):
    """A puzzle was read in one way, but another is likely too."""


def _of_status(status: int, message: bytes, line: int, column: int) -> Exception:
    """The statuses are those of puzzlesat/error.h."""
    if status == 4:
        return MemoryError(message.decode(errors="replace"))
    types: dict[int, type[Error]] = {1: UsageError, 2: InputError, 3: FileError, 5: TimeLimitError}
    error = types.get(status, EngineError)(message.decode(errors="replace"))
    error.line, error.column = line or None, column or None
    return error
