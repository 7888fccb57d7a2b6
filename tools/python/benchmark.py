"""Times 10,000 calls of solve() against the command on one file. Usage: benchmark.py COMMAND"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

import puzzlesat


def command_seconds(command: str, path: str) -> float:
    child = subprocess.Popen([command, "solve", path], stdout=subprocess.DEVNULL)
    _, child.returncode, usage = os.wait4(child.pid, 0)
    if child.returncode:
        raise SystemExit("the command did not solve them all")
    return usage.ru_utime + usage.ru_stime


def package_seconds(path: str) -> float:
    start = time.process_time()
    if None in [puzzle.solve() for puzzle in puzzlesat.load(path)]:
        raise SystemExit("the package did not solve them all")
    return time.process_time() - start


def main(command: str) -> None:
    with tempfile.NamedTemporaryFile("w") as file:
        print(*puzzlesat.generate("binary:10", 10_000), sep="\n", file=file, flush=True)
        runs = [(package_seconds(file.name), command_seconds(command, file.name)) for _ in range(7)]
    ours, theirs = (statistics.median(side) for side in zip(*runs))
    print(f"load and solve(): {ours:.3f} s; the command: {theirs:.3f} s; ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    main(sys.argv[1])
