"""The clue board and the score board as SVG. It is given public facts only."""

from collections.abc import Mapping, Sequence

from .._svg import BLUE, INK, MUTED, PAPER, RULE, document, element, text
from .scoring import WINNING_SCORE

_ROW = 40
_MARGIN = 20
_CIRCLE = 18


def board_svg(
    players: Sequence[str], clues: Mapping[str, Sequence[str]], scores: Mapping[str, int] | None
) -> str:
    rows = [["LINQ", "Round one", "Round two"]]
    rows += [[player, *clues.get(player, ()), "", ""][:3] for player in players]
    lefts = [_MARGIN]
    for column in zip(*rows, strict=True):
        lefts.append(lefts[-1] + 24 + max(_width(entry) for entry in column))
    width = lefts[-1] + (0 if scores is None else WINNING_SCORE * _CIRCLE + 30 + _MARGIN)
    parts = [text(title, x, 28, 14, fill=MUTED) for title, x in zip(rows[0], lefts, strict=False)]
    if scores is not None:
        parts.append(text("Score", lefts[-1], 28, 14, fill=MUTED))
    for number, row in enumerate(rows[1:], 1):
        y = 28 + number * _ROW
        parts.append(element("path", d=f"M{_MARGIN} {y - _ROW / 2}H{width - _MARGIN}", stroke=RULE))
        for entry, x in zip(row, lefts, strict=False):
            weight = "bold" if x == _MARGIN else None
            parts.append(text(entry, x, y, 18, fill=INK, font_weight=weight))
        if scores is not None:
            parts += _circles(scores[row[0]], lefts[-1], y)
    return document("LINQ: the clues so far", width, len(rows) * _ROW + 18, *parts)


def _width(entry: str) -> int:
    # Without a font to measure, allow generously: East Asian letters are square.
    return sum(19 if character > "\u2e80" else 12 for character in entry)


def _circles(score: int, left: int, y: int) -> list[str]:
    circles = [
        element(
            "circle",
            cx=left + 7 + place * _CIRCLE,
            cy=y,
            r=6.5,
            stroke=BLUE,
            fill=BLUE if place < score else PAPER,
        )
        for place in range(WINNING_SCORE)
    ]
    return [*circles, text(str(score), left + WINNING_SCORE * _CIRCLE + 6, y, 18, fill=INK)]
