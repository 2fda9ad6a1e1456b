"""Defence, attack and capture. Every picture, graph and sentence reads its facts from here."""

from typing import Literal, NamedTuple

from .cells import OTHER_SIDE, SIDE_OF, Cell, shared_numbers
from .position import Position
from .rules import Rules

FEWEST_LETTERS = 2
FEWEST_ATTACKERS = 2

Status = Literal["defended", "exposed", "doomed"]
Sharing = dict[str, tuple[int, ...]]


class Standing(NamedTuple):
    """A letter's friends and attackers, each with the numbers that it shares."""

    letter: str
    cell: Cell
    friends: Sharing
    attackers: Sharing

    def missing_from(self, others: Sharing) -> list[int]:
        """This cell's numbers that none of `others` holds."""
        return [n for n in self.cell.numbers if not any(n in held for held in others.values())]

    def attackers_needed(self, rules: Rules) -> int:
        return FEWEST_ATTACKERS + (len(self.friends) if rules.defence == "cancel" else 0)

    def is_defended(self, rules: Rules) -> bool:
        """Whether its friends protect it. Under "cancel", only until they are outnumbered."""
        match rules.defence:
            case "one":
                return bool(self.friends)
            case "two":
                return len(self.friends) >= 2
            case "both":
                return not self.missing_from(self.friends)
            case "cancel":
                return bool(self.friends) and len(self.attackers) < self.attackers_needed(rules)

    def is_capturable(self, rules: Rules) -> bool:
        return (
            len(self.attackers) >= self.attackers_needed(rules)
            and not self.is_defended(rules)
            and not (rules.capture == "both" and self.missing_from(self.attackers))
        )


class Wave(NamedTuple):
    """One side's letters that go at once, and the position in which they were caught."""

    position: Position
    captured: tuple[Standing, ...]


class Settlement(NamedTuple):
    """What ending a turn does."""

    waves: tuple[Wave, ...]
    after: Position

    @property
    def captured(self) -> list[Standing]:
        return [standing for wave in self.waves for standing in wave.captured]


def standing_of(position: Position, letter: str) -> Standing:
    letters = position.letters
    cell, side = letters[letter], SIDE_OF[letter]
    friends: Sharing = {}
    attackers: Sharing = {}
    for other, other_cell in letters.items():
        if other != letter and (numbers := shared_numbers(cell, other_cell)):
            (friends if SIDE_OF[other] == side else attackers)[other] = numbers
    return Standing(letter, cell, friends, attackers)


def beaten_sides(position: Position) -> list[str]:
    return [side for side in OTHER_SIDE if len(position.side(side)) < FEWEST_LETTERS]


def settle(position: Position, rules: Rules) -> Settlement:
    """End the turn of the side to move: the waiting side's losses come first, then its own."""
    waiting = OTHER_SIDE[position.to_move]
    waves = []
    for side in (waiting, position.to_move):
        if beaten_sides(position):
            break
        standings = (standing_of(position, letter) for letter in position.side(side))
        if captured := tuple(s for s in standings if s.is_capturable(rules)):
            waves.append(Wave(position, captured))
            position = position._without(standing.letter for standing in captured)
    return Settlement(tuple(waves), position._with_mover(waiting))


class Survey(NamedTuple):
    """Every letter's standing, and its fate if the turn ended with the letters where they are."""

    position: Position
    rules: Rules
    standings: dict[str, Standing]
    statuses: dict[str, Status]
    doomed: dict[str, Standing]


def survey(position: Position, rules: Rules, doomed: list[Standing] | None = None) -> Survey:
    """Look a position over. Pass `doomed` where the coming captures are already known."""
    if doomed is None:
        doomed = settle(position, rules).captured
    caught = {standing.letter: standing for standing in doomed}
    standings = {letter: standing_of(position, letter) for letter in position.letters}
    statuses: dict[str, Status] = {
        letter: "doomed" if letter in caught else "defended" if s.is_defended(rules) else "exposed"
        for letter, s in standings.items()
    }
    return Survey(position, rules, standings, statuses, caught)
