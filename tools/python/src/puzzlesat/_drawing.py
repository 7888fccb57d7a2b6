"""Boards as HTML, for notebooks. Styles are inline, as notebooks drop style sheets."""

from __future__ import annotations

from collections.abc import Sequence

SYMBOLS = {
    "queens": ("\u00b7", "\u265b"),
    "stars": ("\u00b7", "\u2605"),
    "tango": ("\u25cb", "\u25cf"),
}
LARGEST_SIDE = 64
SIDE = 28


def _cell(x: int, y: int, region: int) -> str:
    ground = f"hsl({region * 137 % 360},60%,86%)" if region >= 0 else "#fff"
    return f'<rect x="{x}" y="{y}" width="{SIDE}" height="{SIDE}" fill="{ground}" stroke="#bbb"/>'


def _text(x: int, y: int, text: str, style: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="middle" dy=".35em" {style}>{text}</text>'


def draw(
    kind: str, width: int, cells: bytes, clues: bytes, markings: Sequence[tuple[int, int, int]]
) -> str:
    grounds, marks = [], []
    for cell, (right, below, region) in enumerate(markings):
        x, y = cell % width * SIDE, cell // width * SIDE
        grounds.append(_cell(x, y, region))
        is_clue = clues[cell] == cells[cell]
        if cells[cell] < 2 and (is_clue or cells[cell] or kind in ("binary", "tango")):
            style = 'fill="#000" font-weight="bold"' if is_clue else 'fill="#1558b0"'
            symbol = SYMBOLS.get(kind, "01")[cells[cell]]
            marks.append(_text(x + SIDE // 2, y + SIDE // 2, symbol, f'font-size="17" {style}'))
        for sign, down in (right, 0), (below, 1):
            across = 1 - down
            is_inside = cell + width < len(cells) if down else (cell + 1) % width > 0
            if is_inside and markings[cell + (width if down else 1)][2] != region:
                start = f"{x + across * SIDE} {y + down * SIDE}"
                marks.append(
                    f'<path d="M{start}L{x + SIDE} {y + SIDE}" stroke="#000" stroke-width="2"/>'
                )
            if sign:
                style = (
                    'font-size="13" fill="#a00" stroke="#fff" stroke-width="4" paint-order="stroke"'
                )
                marks.append(
                    _text(
                        x + SIDE - down * SIDE // 2, y + SIDE - across * SIDE // 2, chr(sign), style
                    )
                )
    wide, high = width * SIDE + 2, len(cells) // width * SIDE + 2
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="A {kind} board" '
        f'viewBox="-1 -1 {wide} {high}" width="{wide}" style="max-width:100%" '
        f'font-family="sans-serif">{"".join(grounds + marks)}</svg>'
    )
