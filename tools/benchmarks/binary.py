"""The rows on binary puzzles."""

import shutil
from pathlib import Path
from typing import Iterator

from measure import (Row, Run, Setting, ours, require, run, run_once, solve_export, time_outs,
                     total_cpu)

# The encoding that is fastest for each peer on these puzzles; see docs/performance.md.
FOR_CADICAL = ["--simplify", "--encoding", "sequential"]
FOR_PICOSAT = ["--encoding", "automaton", "--redundant"]
STALL_LIMIT_SECONDS = 5.0


def solved_by(solver: str, native: Run, options: list[str], limit: float) -> list[Run]:
    return [solve_export(solver, each["puzzle"], options, each["status"], limit)
            for each in native.objects()]


def minimal(setting: Setting) -> Iterator[Row]:
    native = ours("solve", "--all", "--json", setting.data / "binary/minimal/24x24.txt")
    require(all(each["count"] == 1 for each in native.objects()), "a minimal puzzle is unique")
    peers = solved_by(setting.cadical, native, FOR_CADICAL, setting.limit)
    yield Row("minimal 24x24, solved and proved unique", native.cpu, native.peak_mb,
              "CaDiCaL, only solving", total_cpu(peers), note=time_outs(peers))


def real(setting: Setting) -> Iterator[Row]:
    collection = setting.data / "binary/puzzle-binairo/size20level2.txt"
    solutions = [line.split()[1] for line in collection.read_text().splitlines()]
    runs = {engine: ours("solve", "--json", "--engine", engine, collection)
            for engine in ("native", "picosat")}
    peers = solved_by("picosat", runs["native"], FOR_PICOSAT, setting.limit)
    for engine, result in runs.items():
        require(["".join(each["solution"]) for each in result.objects()] == solutions, engine)
        yield Row(f"{len(solutions)} real 20x20 puzzles by {engine}", result.cpu, result.peak_mb,
                  "picosat program", total_cpu(peers))


def closest_call(work: str, puzzles: list[str]) -> Row:
    """Each puzzle is a process on both sides. The row is the one with the lowest ratio."""
    rows = []
    for puzzle in puzzles:
        timed = sorted((run_once("puzzlesat", "solve", puzzle, "--json") for _ in range(3)),
                       key=lambda each: each.cpu)[1]
        peer = solved_by("picosat", timed, FOR_PICOSAT, STALL_LIMIT_SECONDS)[0]
        rows.append((peer.cpu / timed.cpu, puzzle, timed.cpu, peer.cpu))
    _, puzzle, native, theirs = min(rows)
    return Row(work, native, ours("solve", *puzzles).peak_mb, "picosat program", theirs,
               note=f"the lowest ratio of {len(rows)}, at {puzzle.split(':')[2]}")


def stalls(setting: Setting) -> Iterator[Row]:
    traps = ours("solve", "--json", setting.data / "binary/traps.txt").objects()
    require(all(each["status"] == "solved" for each in traps), "traps")
    yield closest_call("traps", [each["puzzle"] for each in traps])

    sides = range(1, 65)
    Path("empty.txt").write_text("".join(f"binary:{w}x{h}\n" for w in sides for h in sides))
    every = ours("solve", "--json", "empty.txt")
    slowest = sorted(every.objects(), key=lambda each: -float(each["seconds"]))[:10]
    yield Row("all 4,096 empty boards", every.cpu, every.peak_mb,
              note=f"the slowest takes {slowest[0]['seconds'] * 1000:.1f} ms")
    squares = [f"psat1:binary:{side}x{side}" for side in range(8, 65, 8)]
    yield closest_call("empty: the 10 slowest, and 8 squares",
                       [each["puzzle"] for each in slowest] + squares)


def counting(_: Setting) -> Iterator[Row]:
    native, textbook = (ours("count", "binary:8", "--json", "--engine", engine)
                        for engine in ("native", "textbook"))
    require(native.objects()[0]["count"] == textbook.objects()[0]["count"], "binary:8")
    yield Row("count binary:8", native.cpu, native.peak_mb, "textbook", textbook.cpu,
              textbook.peak_mb)
    ten, yardstick = ours("count", "binary:10", "--json"), run("bitmask_queens", 16)
    yield Row("count binary:10", ten.cpu, ten.peak_mb, "bitmask recursion, on 16 queens",
              yardstick.cpu, yardstick.peak_mb)


def generating(_: Setting) -> Iterator[Row]:
    for size, count in ((20, 50), (30, 5)):
        made = ours("generate", f"binary:{size}", "--level", "medium", "--count", count)
        row = Row(f"generate {count} medium {size}x{size}", made.cpu, made.peak_mb)
        puzzles = made.output
        if shutil.which("sgt-unruly"):
            peer = run("sgt-unruly", "--generate", count, f"{size}x{size}udn#1")
            row.peer, row.theirs, row.peer_peak_mb = "sgt-unruly", peer.cpu, peer.peak_mb
            puzzles += peer.output
        Path("made.txt").write_text(puzzles)
        counted = run_once("puzzlesat", "count", "made.txt", "--engine", "picosat", "--json")
        require([each["count"] for each in counted.objects()] == [1] * len(puzzles.split()),
                "generated puzzles are unique")
        yield row
