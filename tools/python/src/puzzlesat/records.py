"""The results of jobs: dictionaries with the fields of --json, which are also attributes."""

from __future__ import annotations

import html
import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from . import _core


class Record(dict[str, Any]):
    """A field that its class names is None where the record lacks it."""

    def __getattr__(self, name: str) -> Any:
        if name in self or name in getattr(type(self), "__annotations__", ()):
            return self.get(name)
        raise AttributeError(name)


class Check(Record):
    """True if the answer is valid."""

    valid: bool
    rule: str | None
    message: str | None
    cells: list[list[int]] | None

    def __bool__(self) -> bool:
        return self.valid


class Comparison(Record):
    """True if the engines agree. `agree` is None when fewer than two finished."""

    agree: bool | None
    status: str
    count: int | None
    solution: list[Any] | None
    dispute: str | None
    witness: list[str] | None
    certified: bool | None
    engines: list[Record]

    def __bool__(self) -> bool:
        return self.agree is True


class Verdict(str):
    """A word that keeps its audit, so that a failing assertion can show it."""

    audit: Audit


class Audit(Record):
    """True if it is a pass. Printing it gives the report."""

    passed: int
    report: str
    coverage: str | None
    fault: str | None
    message: str | None
    puzzle: str | None
    likely_slip: str | None
    crashed_at: str | None
    standard_error: str | None
    returned: str | None
    next: str | None
    score: float | None

    @property
    def verdict(self) -> Verdict:
        """One of "pass", "fail" and "unknown"."""
        verdict = Verdict(self["verdict"])
        verdict.audit = self
        return verdict

    def __bool__(self) -> bool:
        return self.verdict == "pass"

    def __str__(self) -> str:
        return self.report

    def __repr__(self) -> str:
        case = f"; in {self['command']}" if "command" in self else ""
        return f"<{self.report.splitlines()[0]}{case}>"

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(self.report)}</pre>"


SomeRecord = TypeVar("SomeRecord", bound=Record)


def _word(name: str, value: object) -> str:
    name = name.replace("_", "-")
    if isinstance(value, range) and len(value) > 1 and value.step > 0:
        value = f"{value[0]}..{value[-1]}/{value.step}"
    elif isinstance(value, Iterable) and not isinstance(value, str):
        value = ",".join(map(str, value))
    return name if value is True else f"{name}={value}"


def run_job(
    record: type[SomeRecord],
    job: str,
    board: _core.Handle | None,
    operand: str | None,
    options: Mapping[str, object],
    sources: tuple[_core.Source, ...] = (),
) -> SomeRecord:
    given = (
        _word(*each) for each in options.items() if each[1] is not None and each[1] is not False
    )
    output = _core.run_job(job, board, operand, ("json", *given), sources)
    return record(json.loads(output, object_hook=Record))
