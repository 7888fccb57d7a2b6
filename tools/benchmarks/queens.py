"""The rows on N-Queens."""

import csv
import re
from pathlib import Path
from typing import Iterator

from measure import (Row, Run, Setting, ours, require, run, run_once, solve_export, time_outs,
                     total_cpu)


def count_of(result: Run) -> int:
    return int(result.objects()[0]["count"])


def counting(setting: Setting) -> Iterator[Row]:
    for size in (16, *setting.queens_sizes):
        peers = dict(setting.queens_peers)
        if size == 16:
            peers["bitmask recursion"] = ["bitmask_queens", "{n}"]
        if not peers:
            continue
        best = ours("count", f"queens:{size}", "--json")
        if size == 16:
            portable = run("env", "PUZZLESAT_CPU=portable", "puzzlesat", "count", "queens:16")
            yield Row("count queens:16 in 128-bit vectors", portable.cpu, portable.peak_mb)
        for name, words in peers.items():
            peer = run(*(word.replace("{n}", str(size)) for word in words))
            require(str(count_of(best)) in re.findall(r"\d+", peer.output), f"{name} on {size}")
            yield Row(f"count queens:{size}", best.cpu, best.peak_mb, name, peer.cpu, peer.peak_mb)


def published(folder: Path, pattern: str) -> list[dict[str, str]]:
    with open(folder / "answers.tsv", encoding="utf-8") as table:
        return [row for row in csv.DictReader(table, delimiter="\t")
                if re.search(pattern, row["file"])]


def against_cadical(work: str, setting: Setting, folder: Path, pattern: str) -> Row:
    rows = published(folder, pattern)
    options = ["--diagonals", rows[0]["diagonals"]] if "diagonals" in rows[0] else []
    native = ours("solve", "--json", *options, *(folder / row["file"] for row in rows))
    answers = native.objects()
    require([each["status"] for each in answers] == [row["status"] for row in rows], work)
    peers = [solve_export(setting.cadical, each["puzzle"], ["--simplify"], each["status"],
                          setting.limit) for each in answers]
    notes = [time_outs(peers), f"{sum(each['nodes'] for each in answers):,} nodes"]
    if "published_nodes" in rows[0]:
        notes.append(f"published: {sum(int(row['published_nodes']) for row in rows):,}")
    return Row(work, native.cpu, native.peak_mb, "CaDiCaL", total_cpu(peers),
               note="; ".join(filter(None, notes)))


def blocked(setting: Setting) -> Iterator[Row]:
    yield against_cadical("blocked queens, n = 48 to 56", setting, setting.data / "queens/blocked",
                          r"\.(48|50|56)\.")


def diagonals(setting: Setting) -> Iterator[Row]:
    yield against_cadical("excluded diagonals, n = 21", setting, setting.data / "queens/diagonals",
                          "-21-")


def enumerating(_: Setting) -> Iterator[Row]:
    for size in (11, 12, 13):
        puzzle = f"queens:{size}"
        by_sat = ours("count", puzzle, "--engine", "picosat", "--json")
        require(count_of(by_sat) == count_of(ours("count", puzzle, "--json")), puzzle)
        row = Row(f"count {puzzle} by picosat", by_sat.cpu, by_sat.peak_mb)
        if size == 11:
            ours("encode", puzzle, "--encoding", "pairwise", "-o", "peer.cnf")
            peer = run("picosat", "--all", "-n", "peer.cnf")
            require(f"s SOLUTIONS {count_of(by_sat)}\n" in peer.output, "picosat --all")
            row.peer, row.theirs, row.peer_peak_mb = "picosat --all", peer.cpu, peer.peak_mb
        yield row


def large(_: Setting) -> Iterator[Row]:
    for size in (1000, 10000):
        native = ours("solve", f"queens:{size}", "--json")
        require(native.objects()[0]["status"] == "solved", f"queens:{size}")
        yield Row(f"solve queens:{size}", native.cpu, native.peak_mb)

    columns = ours("solve", "queens:5000", "--json").objects()[0]["solution"]
    placed = [[row, column - 1] for row, column in enumerate(columns) if row % 200]
    Path("wide.param").write_text(f"letting n = 5000\nletting init = {placed}\n")
    for engine in ("native", "picosat"):
        solved = ours("solve", "wide.param", "--engine", engine, "--json")
        require(solved.objects()[0]["status"] == "solved", f"completion by {engine}")
        yield Row(f"complete 25 rows of 5,000, by {engine}", solved.cpu, solved.peak_mb)

    def million_nodes(size: int) -> float:
        ours("generate", f"blocked:{size}:{size * (size - 6)}", "--count", 10, "-o", "sparse.txt")
        runs = run_once("puzzlesat", "count", "sparse.txt", "--timeout", 0.2, "--json").objects()
        nodes: int = sum(each["nodes"] for each in runs)
        return 1e6 * float(sum(each["seconds"] for each in runs)) / nodes

    yardstick = million_nodes(64)
    for size in (65, 128):
        yield Row(f"a million nodes of blocked:{size}", million_nodes(size), None, "blocked:64",
                  yardstick)
