import gzip
import os
import pickle
import signal
import threading
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pytest

import puzzlesat


def test_a_puzzle_is_solved_counted_and_checked() -> None:
    puzzle = puzzlesat.parse("queens:8")
    assert puzzle.count(engine="picosat") == puzzle.count(threads=2) == 92
    assert len(set(puzzle.solutions())) == 92
    assert len(puzzle.solutions(limit=5)) == puzzle.count(limit=5) == 5
    assert puzzle.check(puzzle.solve()) is True
    assert puzzle.check([0, 4, 7, 5, 2, 6, 1, 3])
    assert not puzzle.check(None)
    assert not puzzle.check(numpy.eye(8))
    assert puzzlesat.check(puzzle, numpy.eye(8, dtype=bool)).rule == "diagonal"
    assert puzzlesat.parse("queens:3").solve() is None
    with pytest.raises(puzzlesat.InputError):
        puzzle.check("I would rather not")


@pytest.mark.parametrize("kind", ["queens", "binary", "tango", "stars"])
@pytest.mark.parametrize("size", [1, 2, 3, 4, 5, 10, 11])
def test_what_solve_gives_passes_the_check(kind: str, size: int) -> None:
    puzzle = puzzlesat.parse(f"{kind}:{size}")
    for solution in (*puzzle.solutions(limit=8), puzzle.solve()):
        assert puzzle.check(solution)


@pytest.mark.parametrize("family", ["binary:6", "tango:6", "stars:6", "blocked:8:20"])
def test_puzzles_go_to_lists_arrays_and_text_and_back(family: str) -> None:
    for puzzle in puzzlesat.generate(family, count=3, seed=1):
        for rows in puzzle.tolist(), numpy.array(puzzle), numpy.array(puzzle.tolist(), dtype=float):
            made = puzzlesat.Puzzle(puzzle.kind, rows, signs=puzzle.signs, regions=puzzle.regions)
            assert made == puzzle
        assert pickle.loads(pickle.dumps(puzzle)) == puzzle == puzzlesat.parse(str(puzzle))
        drawing = ElementTree.fromstring(puzzle._repr_html_() or "")
        assert len(drawing.findall("{*}rect")) == puzzle.width * puzzle.height


def test_bad_input_says_where(tmp_path: Path) -> None:
    (tmp_path / "p.txt").write_text("0..1\n..7.\n")
    with pytest.raises(puzzlesat.InputError, match=r"p\.txt:2:3") as caught:
        puzzlesat.load(tmp_path / "p.txt")
    assert (caught.value.line, caught.value.column) == (2, 3)
    with pytest.raises(OSError, match="missing"):
        puzzlesat.load(tmp_path / "missing")
    with pytest.raises(puzzlesat.InputError, match=r"rows\[1\]\[0\] is 7"):
        puzzlesat.Puzzle("binary", [[0, 1], [7, None]])
    with pytest.raises(puzzlesat.InputError, match="no neighbours"):
        puzzlesat.Puzzle("tango", [[0, 1], [1, 0]], signs=[((0, 0), (1, 1), "=")])
    with pytest.raises(puzzlesat.InputError, match="2 puzzles"):
        puzzlesat.parse("queens:4\nqueens:5")
    with pytest.raises(puzzlesat.UsageError, match="picosat"):
        puzzlesat.parse("queens:4").solve("picasat")


def test_clauses_are_plain_lists_and_a_model_is_decoded(tmp_path: Path) -> None:
    puzzle = puzzlesat.generate("tango:6", seed=2)[0]
    cnf = puzzle.to_cnf(encoding="totalizer")
    assert all(
        type(clause) is list and all(type(x) is int for x in clause) for clause in cnf.clauses
    )
    model = cnf.solve()
    assert model and cnf.decode(model) == cnf.decode(model[:36]) == puzzle.solve()
    puzzle.export(tmp_path / "p.cnf.gz", "totalizer")
    assert gzip.decompress((tmp_path / "p.cnf.gz").read_bytes()).startswith(b"c puzzlesat-cnf")
    assert puzzlesat.load_dimacs(tmp_path / "p.cnf.gz").clauses == cnf.clauses
    cnf.clauses.append([-literal for literal in model[:36]])
    cnf.save(tmp_path / "blocked.cnf")
    assert puzzlesat.load_dimacs(tmp_path / "blocked.cnf").solve() is None


def test_a_search_is_explained_and_traced() -> None:
    conflict = puzzlesat.parse("000.\n....\n....\n...1").explain()
    assert conflict and conflict.tolist(".")[::3] == [[0, 0, 0, "."], ["."] * 4]
    steps = puzzlesat.parse("queens:4").trace()
    assert sum(step.event == "try" for step in steps) == 26
    assert steps[-1].event == "solution"


def test_a_long_count_leaves_other_threads_running_and_stops_at_ctrl_c() -> None:
    puzzle = puzzlesat.parse("queens:23")
    with pytest.raises(TimeoutError):
        puzzle.count(timeout=0.05)
    # A background job inherits SIGINT ignored, and Python then sets no handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for threads in 1, 2:
        threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
        with pytest.raises(KeyboardInterrupt):
            puzzle.count(threads=threads, timeout=100)


def test_the_caller_states_what_a_file_leaves_open() -> None:
    record = '{"id": 7, "meta": {"text": "0...\\n....\\n....\\n....\\n= 1 1 1 2"}}'
    with pytest.raises(puzzlesat.InputError, match="base"):
        puzzlesat.parse(record, field="meta.text")
    assert puzzlesat.parse(record, field="meta.text", base=1).signs == [((0, 0), (0, 1), "=")]
