"""Running a program, and what it cost."""

import json
import os
import random
import signal
import statistics
import subprocess
import tempfile
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterable, Optional

REPEAT_BELOW_SECONDS = 3.0
REPEATS = 3


@dataclass
class Run:
    cpu: float
    wall: float
    peak_mb: Optional[float]
    status: int
    output: str
    timed_out: bool

    def objects(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.splitlines()]


@dataclass
class Row:
    """One line of the table. The times are in seconds."""

    work: str
    ours: float
    peak_mb: Optional[float]
    peer: str = ""
    theirs: Optional[float] = None
    peer_peak_mb: Optional[float] = None
    note: str = ""


@dataclass
class Setting:
    data: Path
    limit: float
    queens_peers: dict[str, list[str]] = field(default_factory=dict)
    queens_sizes: list[int] = field(default_factory=list)
    cadical: str = "cadical"
    seed: int = 0
    boards: int = 40
    losses: Optional[Path] = None
    releases: list[str] = field(default_factory=list)


def require(holds: object, what: str) -> None:
    if not holds:
        raise SystemExit(f"wrong answer: {what}")


def run_once(*words: object, limit: Optional[float] = None, memory: bool = False) -> Run:
    """A child inherits Python's peak memory, so GNU time stands between when that is wanted."""
    with tempfile.TemporaryFile("w+") as output, tempfile.NamedTemporaryFile("r") as peak:
        prefix = ["/usr/bin/time", "-q", "-f", "%M", "-o", peak.name] if memory else []
        start = time.perf_counter()
        child = subprocess.Popen(prefix + [str(word) for word in words], stdout=output,
                                 start_new_session=True)
        timer = threading.Timer(limit or 0, os.killpg, (child.pid, signal.SIGKILL))
        if limit:
            timer.start()
        try:
            _, status, usage = os.wait4(child.pid, 0)
        except KeyboardInterrupt:
            os.killpg(child.pid, signal.SIGTERM)
            raise
        finally:
            timer.cancel()
        wall = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        if limit and child.returncode == -signal.SIGKILL:
            return Run(limit, wall, None, child.returncode, "", True)
        output.seek(0)
        return Run(usage.ru_utime + usage.ru_stime, wall,
                   int(peak.read()) / 1024 if memory else None, child.returncode, output.read(),
                   False)


def run(*words: object) -> Run:
    """The median of three runs, unless the first is long."""
    runs = [run_once(*words, memory=True)]
    while len(runs) < REPEATS and runs[0].cpu < REPEAT_BELOW_SECONDS:
        runs.append(run_once(*words, memory=True))
    return sorted(runs, key=lambda each: each.cpu)[len(runs) // 2]


def ours(*words: object) -> Run:
    result = run("puzzlesat", *words)
    require(result.status in (0, 1, 10, 20), f"puzzlesat {words} exits with {result.status}")
    return result


def total_cpu(runs: Iterable[Run]) -> float:
    return sum(each.cpu for each in runs)


def solve_export(solver: str, puzzle: str, options: list[str], expected: str, limit: float) -> Run:
    """Times a solver program alone: exporting comes before, and checking its answer after."""
    subprocess.run(["puzzlesat", "encode", "-", "-o", "peer.cnf", *options], input=puzzle,
                   text=True, check=True, stdout=subprocess.DEVNULL)
    result = run_once(solver, "peer.cnf", limit=limit)
    if not result.timed_out:
        decoded = subprocess.run(["puzzlesat", "decode", "peer.cnf", "-", "--json"], text=True,
                                 input=result.output, stdout=subprocess.PIPE, check=False)
        require(f'"status":"{expected}"' in decoded.stdout, f"{solver} on {puzzle}")
    return result


def time_outs(runs: list[Run]) -> str:
    count = sum(each.timed_out for each in runs)
    return f"{count} of {len(runs)} peer runs counted at the limit" if count else ""


def estimated(board: str, setting: Setting) -> Row:
    """The shards are a random sample, so the whole is an estimate."""
    shards, sampled = 512, 16
    runs = [run_once("puzzlesat", "count", board, "--shard", f"{shard}/{shards}", "--json",
                     memory=True)
            for shard in random.Random(setting.seed).sample(range(1, shards + 1), sampled)]
    error = statistics.stdev(each.cpu for each in runs) / sampled**0.5 * shards
    count = sum(each.objects()[0]["count"] for each in runs) * shards / sampled
    return Row(f"count {board}, estimated from {sampled} of {shards} shards",
               total_cpu(runs) * shards / sampled, max(each.peak_mb or 0 for each in runs),
               note=f"standard error {error:.0f} s; the counts scale to {count:.2g}")
