"""Times puzzlesat and its peers on the same work, checks every answer, and prints a table."""

import argparse
import os
import shlex
import tempfile
from pathlib import Path
from typing import Callable, Iterator, Optional

import binary
import grading
import hunt
import plumbing
import queens
import relatives
import waiting
from measure import Row, Setting, estimated

GROUPS: dict[str, Callable[[Setting], Iterator[Row]]] = {
    "count-queens": queens.counting,
    "large": queens.large,
    "blocked": queens.blocked,
    "diagonals": queens.diagonals,
    "minimal": binary.minimal,
    "real": binary.real,
    "stalls": binary.stalls,
    "tango": relatives.tango,
    "stars": relatives.stars,
    "pigeonholes": hunt.settled_by_counting,
    "hunt": hunt.hunt,
    "count-binary": binary.counting,
    "estimates": lambda setting: (estimated(each, setting) for each in ("queens:21", "binary:12")),
    "count-stars": relatives.counting,
    "enumerate": queens.enumerating,
    "generate": binary.generating,
    "write": plumbing.writing,
    "read": plumbing.reading,
    "threads": plumbing.threads,
    "wait": waiting.waiting,
    "grade": grading.marking,
}
NEED_DATA = {"blocked", "diagonals", "minimal", "real", "stalls", "pigeonholes", "tango", "stars"}


def cost(seconds: Optional[float], peak_mb: Optional[float]) -> str:
    if seconds is None:
        return ""
    time = f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"
    time = time if seconds < 999.5 else f"{seconds / 3600:.2g} h"
    return time if peak_mb is None else f"{time}, {peak_mb:.0f} MB"


def show(row: Row) -> None:
    ratio = "" if row.theirs is None else f"{float(f'{row.theirs / row.ours:.3g}'):g}"
    cells = (row.work, cost(row.ours, row.peak_mb), row.peer, cost(row.theirs, row.peer_peak_mb),
             ratio, row.note)
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/benchmark", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"of: {', '.join(GROUPS)}")
    parser.add_argument("--data", type=Path, help="the public puzzles (default: ../shared/data)",
                        default=Path(__file__).resolve().parents[3] / "shared/data")
    parser.add_argument("--limit", type=float, default=60, help="seconds for each SAT solver run")
    parser.add_argument("--queens-peer", action="append", default=[], metavar="NAME=COMMAND",
                        help="a program that prints the number of solutions; {n} is the size")
    parser.add_argument("--queens-sizes", type=int, nargs="+", default=[18, 19, 20], metavar="N",
                        help="the sizes for those programs, beside 16")
    parser.add_argument("--cadical", default="cadical", help="the program, to try another version")
    parser.add_argument("--seed", type=int, default=0, help="for the hunt, and for samples")
    parser.add_argument("--boards", type=int, default=40, help="of each family that is hunted in")
    parser.add_argument("--losses", type=Path, help="a file that gains the boards on which SAT won")
    parser.add_argument("--release", type=Path, help="an earlier puzzlesat, for wait and grade")
    given = parser.parse_args()
    if set(given.groups) - set(GROUPS) or not all("=" in peer for peer in given.queens_peer):
        parser.error("an unknown group, or a peer that is not NAME=COMMAND")
    peers = (peer.split("=", 1) for peer in given.queens_peer)
    setting = Setting(given.data.resolve(), given.limit,
                      {name: shlex.split(command) for name, command in peers}, given.queens_sizes,
                      given.cadical, given.seed, given.boards,
                      given.losses and given.losses.resolve(),
                      [str(given.release.resolve())] if given.release else [])

    print("| Work | Ours | Against | Theirs | Ratio | Note |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in given.groups or GROUPS:
            if name in NEED_DATA and not setting.data.is_dir():
                print(f"| {name} | | | | | skipped: {setting.data} is absent |")
                continue
            for row in GROUPS[name](setting):
                show(row)


if __name__ == "__main__":
    main()
