"""Draws the pictures in the README and on the site. Run as a script, it rewrites the README's."""

from pathlib import Path

from linqwidgets import linq, numberlink

EXAMPLE_CLUES = {
    "Erik": ["rock", "towel"],
    "Melissa": ["ocean", "sad"],
    "Shane": ["shell", "beach"],
    "Mia": ["sky", "cold"],
}


def linq_example() -> linq.Game:
    """The published example, played to the reveal."""
    game, holders = linq.Game(EXAMPLE_CLUES), ("Melissa", "Mia")
    match = game.deal("blue", holders)
    sheets = [{"Melissa": holders}, {"Erik": ("Shane", "Mia"), "Shane": holders, "Mia": holders}]
    for index, guesses in enumerate(sheets):
        for player, clues in EXAMPLE_CLUES.items():
            match.clue(player, clues[index])
        for player in game.players:
            match.guess(player, guesses.get(player))
    return game


def pictures() -> dict[str, str]:
    board = numberlink.Game(start="A4.3 B1.1 C1.6 D2.1 W5.6 X4.5 Y2.5 Z3.2")
    table = linq_example()
    return {
        "numberlink.svg": board.to_svg(),
        "linq.svg": table._repr_svg_(),
        "linq-clues.svg": table.matches[0]._repr_svg_(),
    }


if __name__ == "__main__":
    for name in ("numberlink.svg", "linq.svg"):
        Path("docs/pictures", name).write_text(pictures()[name] + "\n", encoding="utf-8")
