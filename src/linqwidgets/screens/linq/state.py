"""The game at the table, who has the device, and what stage that makes."""

from ...linq import Deck, Game
from ...linq.dealing import check_deck_and_seed
from ...linq.match import Match
from ...linq.replay import Replay
from ..base import Screen
from .reveal import last_stage


class TableState(Screen):
    def __init__(
        self, game: Game | None = None, deck: Deck | None = None, seed: int | None = None
    ) -> None:
        super().__init__()
        check_deck_and_seed(deck, seed)
        # For the next game that the set-up form starts.
        self._deck, self._seed = deck, seed
        self._game: Game | None = None
        self._setting_up = True
        self._followed: Match | None = None
        # Who is still to be handed the device for a look at their card.
        self._to_look: list[str] = []
        self._revealed = 0
        self._replay: Replay | None = None
        if game is not None:
            self.replace_game(game)

    @property
    def game(self) -> Game | None:
        return self._game

    def replace_game(self, game: Game) -> None:
        if self._game:
            self._game._changed.disconnect(self._follow_game)
        game._changed.connect(self._follow_game)
        self._game, self._followed = game, None
        # A seed serves once: a second game with the same deals would be no secret.
        self._deck, self._seed = game.deck, None
        self._follow_game()
        if (
            (match := game.match)
            and match.phase == "clues"
            and not (self._to_look or game._on_paper)
        ):
            # A match taken up again opens on a cover, and reminds the speaker of their card.
            self._to_look = [name for name in match.waiting_for if name in self._people()]

    def _follow_game(self) -> None:
        match, self._replay = self._current_game().match, None
        if match is not self._followed:
            self._followed, self._revealed = match, 0
            self._to_look = [p for p in match.players if p in self._people()] if match else []
        if match and (match._clues or match.void or self._current_game()._on_paper):
            self._to_look = []
        self._setting_up = False
        self._advance()

    def _current_game(self) -> Game:
        if self._game is None:
            raise ValueError("Set up the table first.")
        return self._game

    def _match(self) -> Match:
        if (match := self._current_game().match) is None:
            raise ValueError("Deal the cards first.")
        return match

    def _player(self) -> str:
        """Who acts next. People hand in their sheets before the computers do."""
        waiting = self._match().waiting_for
        return (self._to_look or [name for name in waiting if name in self._people()] or waiting)[0]

    def _people(self) -> list[str]:
        game = self._current_game()
        return [player for player in game.players if player not in game._computers]

    def _solo(self) -> bool:
        return len(self._people()) == 1

    def _needs_no_person(self, match: Match) -> bool:
        if (player := self._player()) not in self._people():
            return True
        # With nobody to hide it from, an early guesser is spared the sheet that doesn't count.
        return self._solo() and match.phase == "sheets" and match.view(player)["guess"] is not None

    def _settled(self) -> bool:
        """Whether there is no match, or all of it has been shown."""
        match = self._current_game().match
        return match is None or bool(match.void) or self._revealed == last_stage(match)

    def _can_graph(self) -> bool:
        match = self._current_game().match
        return bool(match and match._clues and self._settled())

    def _stage(self) -> str:
        if self._setting_up or self._game is None:
            return "setup"
        if self._game.match is None:
            return "ready"
        if self._to_look:
            return "look"
        if self._game.match.waiting_for and self._needs_no_person(self._game.match):
            return "computer"
        if self._game._on_paper and self._game.match.phase == "sheets":
            return "paper" if self._game.match.round == 1 else "enter"
        stages = {"clues": "clue", "sheets": "sheet", "revealed": "reveal", "void": "void"}
        return stages[self._game.match.phase]

    def _expect(self, *stages: str) -> None:
        if self._stage() not in stages:
            raise ValueError("That can't be done at this point in the game.")
