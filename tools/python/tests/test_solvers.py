from __future__ import annotations

import contextlib
import io
import re
import runpy
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import puzzlesat

pytest_plugins = ["pytester"]
ROOT = Path(__file__).parents[3]


def placings(
    n: int, columns: tuple[int, ...] = (), signs: tuple[int, ...] = (-1, 0, 1)
) -> Iterator[list[int]]:
    if len(columns) == n:
        yield list(columns)
    for column in range(n):
        if all(
            column - old != s * (len(columns) - row)
            for row, old in enumerate(columns)
            for s in signs
        ):
            yield from placings(n, (*columns, column), signs)


def one_diagonal(n: int) -> int:
    return sum(1 for _ in placings(n, (), (0, 1)))


class Solution:
    def totalNQueens(self, n: int) -> int:
        return len(list(placings(n)))


@pytest.mark.parametrize(
    "solver", [placings, Solution, Solution().totalNQueens, lambda n: next(placings(n), None)]
)
def test_right_solvers_pass(solver: type) -> None:
    result = puzzlesat.audit("queens", solver, sizes=range(1, 9))
    assert result.verdict == "pass"
    assert result and result.fault is None


def test_a_wrong_one_fails_with_its_slip() -> None:
    result = puzzlesat.audit("queens", one_diagonal, sizes=range(1, 8))
    assert not result and result.verdict == "fail"
    assert "diagonal" in (result.likely_slip or "")


def test_a_grid_is_handed_over_as_nested_lists() -> None:
    def solve(grid: list[list[int | None]]) -> puzzlesat.Solution | None:
        return puzzlesat.Puzzle("binary", grid, allow_repeats=True).solve()

    assert puzzlesat.audit("binary", solve, max_size=6, allow_repeats=True).verdict == "pass"
    assert puzzlesat.audit("binary", solve, max_size=6).verdict == "fail"


def test_an_exception_is_a_crash_with_its_line() -> None:
    def fragile(n: int) -> int:
        return len(list(placings(n))) + 0 // (n - 7)

    result = puzzlesat.audit("queens", fragile, sizes=range(1, 9))
    assert (result.verdict, result.fault, result.puzzle) == ("fail", "crash", "psat1:queens:7x7")
    assert "0 // (n - 7)" in (result.crashed_at or "")
    assert "Traceback" in (result.standard_error or "")


def test_an_endless_loop_is_unknown_and_ctrl_c_passes_through() -> None:
    def stuck(n: int) -> int:
        while n == 3:
            with contextlib.suppress(Exception):
                pass
        return len(list(placings(n)))

    def interrupted(n: int) -> int:
        raise KeyboardInterrupt

    result = puzzlesat.audit("queens", stuck, sizes=range(1, 8), timeout=0.3)
    assert (result.verdict, result.fault, result.puzzle) == (
        "unknown",
        "time-out",
        "psat1:queens:3x3",
    )
    with pytest.raises(KeyboardInterrupt):
        puzzlesat.audit("queens", interrupted)


def test_under_the_contract_a_wrong_form_fails() -> None:
    def solve(n: int) -> str:
        return "hello"

    assert puzzlesat.audit("queens", solve).verdict == "unknown"
    result = puzzlesat.audit("queens", solve, contract=True)
    assert (result.verdict, result.fault) == ("fail", "bad-format")


def test_audits_in_threads_leave_each_other_alone() -> None:
    def printing(n: int) -> None:
        for columns in placings(n):
            print(columns)

    def verdict(solver: Callable[[int], object]) -> str:
        return puzzlesat.audit("queens", solver, sizes=range(1, 9)).verdict

    stdout = sys.stdout
    with ThreadPoolExecutor(4) as pool:
        verdicts = list(pool.map(verdict, [printing, one_diagonal, printing, printing] * 2))
    assert verdicts == ["pass", "fail", "pass", "pass"] * 2
    assert sys.stdout is stdout


def test_check_judges_the_stated_task() -> None:
    puzzle = puzzlesat.parse("queens:6")
    assert puzzlesat.check(puzzle, 4, task="count")
    assert not puzzlesat.check(puzzle, 5, task="count")
    with pytest.raises(puzzlesat.InputError):
        puzzlesat.check(puzzle, "Sorry, I give up. This puzzle has exactly 4 solutions.")
    assert not puzzlesat.check(puzzle, "[1, 3, 5, 0, 2, 4] <answer>I give up</answer>")


def test_a_function_is_an_engine() -> None:
    puzzle = puzzlesat.parse("queens:7")
    assert puzzlesat.compare(puzzle).agree is True
    result = puzzlesat.compare(puzzle, ["native", placings], task="all", certify=True)
    assert (result.agree, result.count, result.certified) == (True, 40, True)
    assert [each.engine for each in result.engines] == ["native", "placings"]
    assert puzzlesat.compare(puzzle, ["native", one_diagonal]).agree is False
    slow = puzzlesat.compare(puzzlesat.parse("queens:12"), ["native", Solution], timeout=0.2)
    assert slow.agree is None and not slow
    with pytest.raises(puzzlesat.UsageError, match="cannot be an engine"):
        puzzlesat.compare(puzzle, ["native", lambda n: "hello"])


def test_a_failing_assertion_shows_the_report(pytester: pytest.Pytester) -> None:
    pytester.makepyfile("""
        import puzzlesat
        def solve(n): return [1, 0, 0, 2, 10, 5, 40, 92][n - 1]
        def test_word(): assert puzzlesat.audit("queens", solve, max_size=8).verdict == "pass"
        def test_truth(): assert puzzlesat.audit("queens", solve, sizes=range(1, 9))
    """)
    lines = pytester.runpytest_subprocess().outlines
    assert len([line for line in lines if re.match(r"E .*FAIL: ", line)]) >= 2


def test_the_worked_example() -> None:
    score = runpy.run_path(str(ROOT / "tools/python/examples/score_a_solver.py"))["score"]
    assert score(lambda rows: "I give up.")["valid"].mean() == 0
    frame = score()
    scores = frame.groupby("level")["valid"].mean()
    assert frame["puzzle"].nunique() == 1000
    assert scores["easy"] == 1 > scores["hard"]


def test_the_manual(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    for page in "README.md", "docs/python.md":
        names: dict[str, object] = {}
        blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
        assert blocks
        for block in blocks:
            with contextlib.redirect_stdout(io.StringIO()):
                exec(block, names)
