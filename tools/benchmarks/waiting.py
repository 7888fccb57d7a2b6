"""What users wait for, against an earlier release if one is given."""

from pathlib import Path
from typing import Iterator

from measure import Row, Run, Setting, require, run_once

EXAMPLES = Path(__file__).resolve().parents[1] / "web/examples"
PEER = "the earlier release"
EXPLAINING_LIMIT = 60


def wall_row(work: str, now: Run, before: list[Run], note: str = "") -> Row:
    """`before` is empty without an earlier release."""
    return Row(work, now.wall, None, PEER if before else "", before[0].wall if before else None,
               note=f"wall time{note and '; '}{note}")


def median(program: str, *words: object) -> Run:
    return sorted((run_once(program, *words) for _ in range(3)), key=lambda each: each.wall)[1]


def audits(setting: Setting) -> Iterator[Row]:
    for kind in "queens", "binary", "tango", "stars":
        words = "audit", kind, EXAMPLES / f"{kind}.py"
        runs = [median("puzzlesat", *words, "--contract")]
        runs += [median(each, *words) for each in setting.releases]
        require(all(each.status == 0 for each in runs), f"the example for {kind} passes")
        yield wall_row(f"audit a textbook solver of {kind}", runs[0], runs[1:])


def waiting(setting: Setting) -> Iterator[Row]:
    programs = ["puzzlesat", *setting.releases]
    yield from audits(setting)

    Path("endless.py").write_text("def solve(n):\n    while True:\n        pass\n")
    runs = [run_once(each, "audit", "queens", "endless.py", "--timeout", 3) for each in programs]
    require(all(each.status > 1 for each in runs), "an endless solver has no verdict")
    yield wall_row("audit an endless solver, with a limit of 3 s", runs[0], runs[1:])

    blocked = run_once("puzzlesat", "generate", "blocked:40", "--seed", 5).output.strip()
    runs = [run_once(each, "solve", blocked, "--explain", "--json", limit=EXPLAINING_LIMIT)
            for each in programs]
    conflict = runs[0].objects()[0]["conflict_rules"]["puzzle"]
    require(run_once("puzzlesat", "solve", conflict).status == 1, "the conflict has no solution")
    yield wall_row("explain blocked:40, seed 5", runs[0], runs[1:],
                   "theirs was stopped" if runs[-1].timed_out else "")

    runs = [median(each, "count", "binary:10", "--json") for each in programs]
    require(len({each.objects()[0]["count"] for each in runs}) == 1, "binary:10")
    yield wall_row("count binary:10", runs[0], runs[1:])
