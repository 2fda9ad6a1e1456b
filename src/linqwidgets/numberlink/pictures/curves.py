"""Curved lines between tokens, and clear places for their labels. Points are complex numbers."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

_SAMPLE_STEP = 9
_PATCH = 14
_LABEL_CLEARANCE = 29
_LABEL_PLACES = (0.5, 0.42, 0.58, 0.33, 0.67, 0.24, 0.76, 0.15, 0.85)
_HEAD_LENGTH = 13

Patch = tuple[int, int]


class Curve(NamedTuple):
    path: str
    heads: tuple[str, str]
    samples: tuple[complex, ...]
    # The small squares that it passes near, which make "is this label on it?" one look-up.
    patches: frozenset[Patch]
    label_places: tuple[tuple[complex, Patch], ...]


def written(*points: complex) -> str:
    return " ".join(f"{point.real:.0f} {point.imag:.0f}" for point in points)


@lru_cache(maxsize=4096)
def curve(start: complex, end: complex, bulge: float, gap: float) -> Curve:
    """A curve that bulges to one side, and stops `gap` short of each end."""
    span = end - start
    control = start + span / 2 + 2j * bulge * span / abs(span)

    def blend(s: float, t: float) -> complex:
        # With s == t this is a point on the curve; otherwise, the control point of that stretch.
        return (1 - s) * (1 - t) * start + (s + t - 2 * s * t) * control + s * t * end

    first = gap / abs(2 * (control - start))
    first *= gap / abs(blend(first, first) - start)
    last = 1 - first
    tail, middle, tip = blend(first, first), blend(first, last), blend(last, last)
    count = max(2, round(abs(span) / _SAMPLE_STEP))
    steps = (first + (last - first) * i / count for i in range(count + 1))
    samples = tuple(blend(t, t) for t in steps)
    near = {_patch(sample) for sample in samples}
    places = [blend(t, t) for t in _LABEL_PLACES]
    return Curve(
        path=f"M{written(tail)}Q{written(middle, tip)}",
        heads=(_head(tail, tail - middle), _head(tip, tip - middle)),
        samples=samples,
        patches=frozenset(
            (x + dx, y + dy)
            for x, y in near
            for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))
        ),
        label_places=tuple(
            (place, _patch(place))
            for place in places
            if place is places[0] or min(abs(place - start), abs(place - end)) > gap + 26
        ),
    )


def clearest_place(
    places: Sequence[tuple[complex, Patch]], curves: Sequence[Curve], labels: Sequence[complex]
) -> complex:
    """The first place that covers no other label and no other line, or else the least bad."""
    best, least = places[0][0], float("inf")
    for place, patch in places:
        cost = 0
        for other in curves:
            if patch in other.patches:
                cost += 1
        if cost >= least:
            continue
        for label in labels:
            if abs(label - place) < _LABEL_CLEARANCE:
                cost += 100
        if cost == 0:
            return place
        if cost < least:
            best, least = place, cost
    return best


def _patch(point: complex) -> Patch:
    return int(point.real // _PATCH), int(point.imag // _PATCH)


def _head(tip: complex, heading: complex) -> str:
    back = -heading / abs(heading) * _HEAD_LENGTH
    return f"M{written(tip - back * 0.15, tip + back * (0.85 + 0.5j), tip + back * (0.85 - 0.5j))}Z"
