"""Shows an audit's report when an assertion on its verdict fails."""

from __future__ import annotations

from .records import Verdict


def pytest_assertrepr_compare(op: str, left: object, right: object) -> list[str] | None:
    for side in left, right:
        if isinstance(side, Verdict):
            lines = [line for line in side.audit.report.splitlines() if line]
            return [f"{left!r} {op} {right!r}", *lines]
    return None
