"""Every position, from the fewest letters upwards."""

from collections.abc import Iterator

from ..captures import FEWEST_LETTERS
from .sides import Side, Sides


def smallest_first(sides: Sides) -> Iterator[tuple[Side, Side]]:
    """A mover and a waiting side for each family of positions that renaming makes alike."""
    sizes = range(FEWEST_LETTERS, sides.numbers + 1)
    for total in range(2 * sizes[0], 2 * sizes[-1] + 1):
        for size in sizes:
            for waiting in sides.shapes(size) if total - size in sizes else ():
                for mover in _movers(sides, waiting, total - size):
                    yield mover, waiting


def _movers(sides: Sides, waiting: Side, size: int) -> Iterator[Side]:
    renamed = zip(sides.renamings(), sides.images(waiting), strict=True)
    symmetries = [renaming for renaming, image in renamed if image == waiting]
    seen: set[Side] = set()
    for mover in sides.of_size(size):
        if mover not in seen and sides.fit(mover, waiting):
            edges = sides.letters(mover)
            seen.update(sides.on(renaming[edge] for edge in edges) for renaming in symmetries)
            yield mover
