"""The rows on reading, writing and threads."""

import filecmp
import gzip
import os
import re
import shutil
from pathlib import Path
from typing import Iterator

from measure import Row, Setting, ours, require, run


def writing(_: Setting) -> Iterator[Row]:
    plain = ours("encode", "queens:1000", "-o", "big.cnf")
    packed = ours("encode", "queens:1000", "-o", "big.cnf.gz")
    peer = run("gzip", "-1", "--keep", "--force", "--suffix", ".peer", "big.cnf")
    with gzip.open("big.cnf.gz") as source, open("unpacked.cnf", "wb") as target:
        shutil.copyfileobj(source, target)
    require(filecmp.cmp("big.cnf", "unpacked.cnf", shallow=False), "the gzip export")
    megabytes = os.path.getsize("big.cnf") / 1e6
    yield Row(f"export queens:1000 ({megabytes:.0f} MB)", plain.cpu, plain.peak_mb)
    yield Row("the same as .cnf.gz", packed.cpu, packed.peak_mb, "gzip -1, only packing", peer.cpu,
              peer.peak_mb)


def write_refuted(path: Path, megabytes: int) -> None:
    """Real clauses, repeated to the size, and then two units that leave nothing to search."""
    lines = ours("encode", "queens:300").output.splitlines(keepends=True)
    variables = next(line for line in lines if line.startswith("p")).split()[2]
    clauses = [line for line in lines if line[0] not in "cp"]
    text = "".join(clauses)
    copies = round(megabytes * 1e6 / len(text))
    with open(path, "w", encoding="ascii") as formula:
        formula.write(f"p cnf {variables} {copies * len(clauses) + 2}\n")
        formula.writelines([text] * copies + ["1 0\n-1 0\n"])


def reading(_: Setting) -> Iterator[Row]:
    path = Path("big.cnf")
    for megabytes in (50, 500):
        write_refuted(path, megabytes)
        read, peer = ours("sat", path), run("picosat", path)
        require(read.status == peer.status == 20, "the formula is unsatisfiable")
        yield Row(f"read and load {path.stat().st_size / 1e6:.0f} MB of DIMACS", read.cpu,
                  read.peak_mb, "picosat program", peer.cpu, peer.peak_mb)

    some = ours("generate", "binary:20", "--count", 100, "--to", "grid").output
    for megabytes in (50, 500):
        copies = round(megabytes * 1e6 / len(some))
        Path("many.txt").write_text(some * copies)
        read = ours("convert", "many.txt", "-o", "converted.txt")
        require(Path("converted.txt").read_bytes().count(b"\n") == 100 * copies, "convert")
        yield Row(f"convert {megabytes} MB of grids", read.cpu, read.peak_mb)


def threads(_: Setting) -> Iterator[Row]:
    ours("generate", "binary:20", "--level", "hard", "--count", 20, "-o", "hard.txt")
    Path("hard.txt").write_text(Path("hard.txt").read_text() * 500)
    for work, words in (("count queens:18", ["count", "queens:18"]),
                        ("solve 10,000 hard 20x20", ["solve", "hard.txt"])):
        one, two = (ours(*words, "--json", "--threads", count) for count in (1, 2))
        require(len({re.sub(r'"seconds":[^,}]*', "", each.output) for each in (one, two)}) == 1,
                f"{work} on two threads")
        yield Row(f"{work}, 2 threads", two.wall, two.peak_mb, "1 thread", one.wall, one.peak_mb,
                  "wall time")
