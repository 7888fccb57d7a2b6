"""Boards meant to be hard for a backtracker, and the seeded hunt for one on which SAT wins."""

import random
import re
import string
from pathlib import Path
from typing import Any, Callable, Iterator

from measure import Row, Setting, require, run_once

Grid = list[list[str]]
Family = Callable[[random.Random], str]

LIMIT_SECONDS = 1
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
ROUNDS, MUTANTS, ENOUGH_NODES = 20, 6, 3000
# Below this, the two clocks differ by page faults and little else.
NOISE_SECONDS = 0.003
STALL_SECONDS, STALL_RATIO = 0.05, 10


def text_of(kind: str, grid: Grid) -> str:
    cells = "".join("".join(row) for row in grid).replace(".", "a")
    return f"psat1:{kind}:{len(grid[0])}x{len(grid)}:{cells}"


def empty(width: int, height: int) -> Grid:
    return [["."] * width for _ in range(height)]


def generated(order: str, rng: random.Random) -> str:
    return run_once("puzzlesat", "generate", order, "--seed", rng.randrange(10**6)).output.strip()


def confined(rng: random.Random) -> str:
    """Some rows may use only some columns; a few ways out make the pigeonhole a late one."""
    size = rng.choice((20, 30, 50, 70))
    rows = rng.sample(range(size), rng.randint(2, 14))
    columns = rng.sample(range(size), len(rows) - rng.randint(0, 2))
    grid = empty(size, size)
    for row in rows:
        grid[row] = ["." if column in columns else "0" for column in range(size)]
    for _ in range(rng.randint(0, 3)):
        grid[rng.choice(rows)][rng.randrange(size)] = "."
    return text_of("queens", grid)


def hidden_core(rng: random.Random) -> str:
    """A few tight rows on a board that is otherwise free."""
    size = rng.choice((24, 40, 64, 80))
    side = rng.randint(3, 10)
    top, left = rng.randrange(size - side), rng.randrange(size - side - 1)
    grid = empty(size, size)
    for row in range(top, top + side):
        grid[row] = ["." if left <= column <= left + side and rng.random() < 0.55 else "0"
                     for column in range(size)]
    return text_of("queens", grid)


def banded(rng: random.Random) -> str:
    """Free squares by a rule: near a diagonal, or in some classes of a modulus."""
    size, reach, modulus = rng.randint(12, 40), rng.randint(3, 12), rng.randint(2, 5)
    rules: list[Callable[[int, int], int]] = [
        lambda r, c: abs(r - c) <= reach, lambda r, c: (r + c) % modulus,
        lambda r, c: (r + 2 * c) % modulus < 2, lambda r, c: r * c % modulus != 1]
    rule = rng.choice(rules)
    return text_of("queens", [["." if rule(r, c) else "0" for c in range(size)]
                              for r in range(size)])


def random_queens(rng: random.Random) -> str:
    size = rng.choice((30, 40, 70, 120))
    return generated(rng.choice((f"completion:{size}:{int(size * rng.uniform(0.5, 0.8))}",
                                 f"blocked:{rng.randint(20, 44)}",
                                 f"diagonals:{rng.randint(12, 18)}")), rng)


def scattered(rng: random.Random) -> str:
    """Random clues, each with no other beside it, so that few boards fail on sight."""
    width, height = rng.choice(((14, 14), (21, 21), (30, 30), (40, 40), (10, 40), (8, 30)))
    grid = empty(width, height)
    for _ in range(int(width * height * rng.uniform(0.02, 0.16))):
        row, column = rng.randrange(height), rng.randrange(width)
        if "".join(grid[row][max(column - 1, 0):column + 2]).strip(".") == "":
            grid[row][column] = rng.choice("01")
    return text_of("binary", grid)


def sampled(rng: random.Random) -> str:
    """Random cells of a solution, about as many as make it unique; perhaps one is turned over."""
    size = rng.choice((16, 20, 24, 30, 40))
    solved = run_once("puzzlesat", "solve", generated(f"binary:{size}", rng), "--json").objects()
    share = rng.uniform(0.1, 0.32)
    grid = [[cell if rng.random() < share else "." for cell in row]
            for row in solved[0]["solution"]]
    grid[rng.randrange(size)][rng.randrange(size)] = rng.choice("01.")
    return text_of("binary", grid)


def alike_lines(rng: random.Random) -> str:
    """Many lines with the same clues, which leave them few completions."""
    width, height = rng.choice(((8, 24), (10, 30), (12, 30), (14, 14), (20, 20)))
    pattern = ["."] * width
    for column in rng.sample(range(width), rng.randint(2, width // 2)):
        pattern[column] = rng.choice("01")
    grid = empty(width, height)
    for row in range(0, height, rng.randint(2, 4)):
        grid[row] = pattern
    return text_of("binary", grid)


def lopsided(rng: random.Random) -> str:
    """A patch whose clues lean to one value, so that its lines can hardly balance."""
    size = rng.choice((12, 16, 20, 30))
    lean, density = rng.uniform(0.6, 1), rng.uniform(0.1, 0.4)
    grid = empty(size, size)
    for row in range(rng.randint(3, size)):
        for column in range(row % 2, rng.randint(size // 2, size), 2):
            if rng.random() < density:
                grid[row][column] = "01"[rng.random() < lean]
    return text_of("binary", grid)


def random_regions(rng: random.Random) -> str:
    """Regions that grow at random from scattered cells, with no star in mind."""
    size, stars = rng.choice(((12, 1), (32, 1), (10, 2), (14, 2), (24, 2), (14, 3), (17, 3)))
    seeds = rng.sample([(row, column) for row in range(size) for column in range(size)], size)
    owners = dict(zip(seeds, string.ascii_uppercase + "abcdef"))
    members = [[seed] for seed in seeds]
    while len(owners) < size * size:
        region = min(rng.sample(members, 3), key=len) if rng.random() < 0.9 else rng.choice(members)
        (row, column), (down, right) = rng.choice(region), rng.choice(STEPS)
        cell = (row + down, column + right)
        if cell not in owners and 0 <= min(cell) and max(cell) < size:
            owners[cell] = owners[region[0]]
            region.append(cell)
    return f"psat1:stars:{size}+{stars}+{''.join(owners[cell] for cell in sorted(owners))}:" + (
        "a" * size * size)


def random_signs(rng: random.Random) -> str:
    """Signs that no solution suggested, and no clues."""
    size, share = rng.choice((10, 14, 20, 30)), rng.uniform(0.03, 0.2)
    signs = "".join(rng.choice("011") if rng.random() < share and line < size - 1 else "a"
                    for row in range(size) for column in range(size) for line in (column, row))
    return f"psat1:tango:{size}+{signs}:{'a' * size * size}"


def paired_signs(rng: random.Random) -> str:
    """Most cells are tied in pairs, along or across; a few signs are missing, turned or extra."""
    width, height = rng.choice(((12, 12), (16, 16), (20, 20), (14, 40), (30, 30)))
    way, noise, shift = rng.randrange(2), rng.uniform(0.01, 0.08), rng.randrange(2)
    signs = ""
    for row in range(height):
        for column in range(width):
            for side, (own, other, end) in enumerate(((column, row, width), (row, column, height))):
                sign = "1" if side == way and (own + shift * other) % 2 == 0 else "a"
                sign = rng.choice("aa011") if rng.random() < noise else sign
                signs += sign if own < end - 1 else "a"
    return f"psat1:tango:{width}x{height}+{signs}:{'a' * width * height}"


def tiled_clues(rng: random.Random) -> str:
    """One small tile of clues, again and again, with a few strays."""
    size, across, down = rng.choice((14, 20, 30)), rng.randint(2, 7), rng.randint(2, 7)
    tile = [[rng.choice("01") if rng.random() < 0.2 else "." for _ in range(across)]
            for _ in range(down)]
    grid = [[rng.choice("01.") if rng.random() < 0.02 else tile[r % down][c % across]
             for c in range(size)] for r in range(size)]
    return text_of("binary", grid)


def tiled_blocks(rng: random.Random) -> str:
    """One small tile of blocked squares, again and again."""
    size, side, share = rng.randint(16, 48), rng.randint(2, 6), rng.uniform(0.3, 0.7)
    tile = [["0" if rng.random() < share else "." for _ in range(side)] for _ in range(side)]
    return text_of("queens", [[tile[r % side][c % side] for c in range(size)] for r in range(size)])


def brick_regions(rng: random.Random) -> str:
    """Regions of equal area, cut from a path that winds through bands of rows."""
    size, stars = rng.choice(((12, 1), (24, 1), (12, 2), (18, 2), (16, 3), (21, 4), (25, 5)))
    band, shut = rng.randint(2, 6), rng.uniform(0, 0.3)
    cells = [(row, column) for row in range(size) for column in range(size)]
    path = sorted(cells, key=lambda at: (at[0] // band, at[1] * (-1) ** (at[0] // band), at[0]))
    owners = {cell: (string.ascii_uppercase + "abcdef")[at // size] for at, cell in enumerate(path)}
    return f"psat1:stars:{size}+{stars}+{''.join(owners[cell] for cell in cells)}:" + "".join(
        "0" if rng.random() < shut else "a" for _ in cells)


FAMILIES: list[Family] = [confined, hidden_core, banded, tiled_blocks, random_queens, scattered,
                          sampled, alike_lines, lopsided, tiled_clues, random_regions,
                          brick_regions, random_signs, paired_signs]


def race(engine: str, limit: float, *options: str) -> list[dict[str, Any]]:
    return run_once("puzzlesat", "count", "boards.txt", "--limit", 2, "--json", "--engine", engine,
                    "--timeout", limit, *options).objects()


def mutated(board: str, rng: random.Random) -> str:
    """Changes a cell or two, mostly clues."""
    heading, packed = board.rsplit(":", 1)
    cells = list(re.sub("[a-z]", lambda run: "a" * (ord(run[0]) - ord("a") + 1), packed))
    clues = [at for at, cell in enumerate(cells) if cell != "a"] or [0]
    for _ in range(rng.randint(1, 2)):
        at = rng.choice(clues) if rng.random() < 0.5 else rng.randrange(len(cells))
        cells[at] = rng.choice("a0" if "queens" in heading or "stars" in heading else "aa01")
    return f"{heading}:{''.join(cells)}"


def climb(boards: list[str], rng: random.Random) -> list[str]:
    """Each board gives way to a mutant that costs native more nodes, until it is slow enough."""
    nodes = [0] * len(boards)
    for _ in range(ROUNDS):
        climbing = [at for at, cost in enumerate(nodes) if cost < ENOUGH_NODES]
        trials = [(at, mutated(boards[at], rng)) for at in climbing for _ in range(MUTANTS)]
        Path("boards.txt").write_text("".join(f"{board}\n" for _, board in trials))
        for (at, board), result in zip(trials, race("native", 0.1) if trials else []):
            if result["nodes"] >= nodes[at]:
                boards[at], nodes[at] = board, result["nodes"]
    return boards


def hunt_in(family: Family, setting: Setting) -> Row:
    """Half the boards are as the family makes them, and half have climbed from those."""
    rng = random.Random(f"{family.__name__} {setting.seed}")
    boards = [family(rng) for _ in range(setting.boards // 2)]
    boards += climb(list(boards), rng)
    Path("boards.txt").write_text("".join(f"{board}\n" for board in boards))
    native, *peers = (race(engine, LIMIT_SECONDS, "--solver", f"peer={setting.cadical} {{}}")
                      for engine in ("native", "picosat", "peer"))
    ours, theirs, stalls, losses = 0.0, 0.0, 0, []
    for own, *others in zip(native, *peers):
        require(len({each["count"] for each in (own, *others) if "count" in each}) <= 1,
                own["puzzle"])
        best = min(each["seconds"] for each in others)
        ours, theirs = ours + own["seconds"], theirs + best
        if best < LIMIT_SECONDS and own["seconds"] > max(best, NOISE_SECONDS):
            losses.append((own["seconds"] / best, own["puzzle"]))
        stalls += own["seconds"] > max(STALL_RATIO * best, STALL_SECONDS)
    if setting.losses:
        with open(setting.losses, "a", encoding="ascii") as kept:
            kept.writelines(f"{puzzle}\n" for _, puzzle in losses)
    worst = f", the worst by {max(losses)[0]:.2g} times" if losses else ""
    return Row(f"hunt: {len(native)} {family.__name__.replace('_', ' ')} boards", ours, None,
               "the better of picosat and CaDiCaL", theirs,
               note=f"behind on {len(losses)}{worst}; {stalls} stalls")


def hunt(setting: Setting) -> Iterator[Row]:
    return (hunt_in(family, setting) for family in FAMILIES)


def settled_by_counting(setting: Setting) -> Iterator[Row]:
    files = sorted((setting.data.parent / "cases/no-solution").iterdir())
    for command in ("solve", "count"):
        runs = run_once("puzzlesat", command, *files, "--json").objects()
        require(all(each["status"] == "unsolvable" for each in runs), "pigeonholes")
        yield Row(f"{command}: the slowest of {len(runs)} hard unsolvable boards",
                  max(each["seconds"] for each in runs), None)
