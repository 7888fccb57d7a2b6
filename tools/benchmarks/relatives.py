"""The rows on Tango and Star Battle."""

import csv
import re
from typing import Iterator

from measure import (Row, Run, Setting, ours, require, run_once, solve_export, time_outs,
                     total_cpu)


def against_cadical(work: str, native: Run, setting: Setting) -> Row:
    """The note has the closest call when each puzzle is a process on both sides."""
    puzzles = [each["puzzle"] for each in native.objects()]
    peers = [solve_export(setting.cadical, puzzle, ["--simplify"], "solved", setting.limit)
             for puzzle in puzzles]
    alone = [min(run_once("puzzlesat", "solve", puzzle).cpu for _ in range(3))
             for puzzle in puzzles]
    closest = min(peer.cpu / own for peer, own in zip(peers, alone))
    return Row(f"{len(puzzles)} {work}", native.cpu, native.peak_mb, "CaDiCaL", total_cpu(peers),
               note="; ".join(filter(None, (f"one at a time, at least {closest:.2g}",
                                            time_outs(peers)))))


def tango(setting: Setting) -> Iterator[Row]:
    folder = setting.data / "tango/asp"
    with open(folder / "answers.tsv", encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    native = ours("solve", "--json", *(folder / row["file"] for row in rows))
    require([each["solution"] for each in native.objects()] ==
            [row["solution"].split() for row in rows], "Tango")
    yield against_cadical("published Tango puzzles", native, setting)
    ours("generate", "tango:20", "--level", "hard", "--count", 10, "-o", "hard.txt")
    yield against_cadical("hard 20x20 Tango puzzles", ours("solve", "--json", "hard.txt"), setting)


def stars(setting: Setting) -> Iterator[Row]:
    collection, levels = setting.data / "stars/puzzlekit.json", setting.data / "stars/levels.txt"
    require(all(each["published_valid"] for each in ours(
        "compare", "--json", "--engines", "native,picosat", collection).objects()), "Star Battle")
    yield against_cadical("published Star Battles", ours("solve", "--json", collection), setting)
    counts = re.findall(r"(\d+) solutions", levels.read_text())
    require([str(each["count"]) for each in ours("count", "--json", levels).objects()] == counts,
            "Queens levels")
    yield against_cadical("Queens levels", ours("solve", "--json", levels), setting)
    ours("generate", "stars:17", "--stars", 3, "--level", "hard", "--count", 10, "-o", "hard.txt")
    yield against_cadical("hard 17x17 three-star puzzles", ours("solve", "--json", "hard.txt"),
                          setting)
    ours("generate", "stars:25", "--stars", 6, "--count", 10, "-o", "six.txt")
    yield against_cadical("medium 25x25 six-star puzzles", ours("solve", "--json", "six.txt"),
                          setting)
    made = ours("generate", "stars:21", "--stars", 3, "--level", "hard", "--count", 5)
    yield Row("generate 5 hard 21x21 three-star puzzles", made.cpu, made.peak_mb)


def counting(_: Setting) -> Iterator[Row]:
    for size, count in ((13, 1), (11, 2), (13, 2)):
        native = ours("count", f"stars:{size}", "--stars", count, "--json")
        yield Row(f"count stars:{size} --stars {count}", native.cpu, native.peak_mb,
                  note=f"{native.objects()[0]['count']:,} solutions")
