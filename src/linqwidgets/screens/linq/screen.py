"""One device passed round a table.

A view never depends on the cards or on who has guessed until the reveal. A card travels only as the
answer to `ask_card`. Each view lifts its own cover, so a reload or a projector stays covered.
"""

from typing import Any

from ..._files import decode, field
from ...linq import Deck, Game
from ...linq.game import check_deck_and_seed
from ...linq.match import Match, read_clue
from ...linq.scoring import ROUND_NAMES, WINNING_SCORE
from ...linq.seats import FEWEST_PLAYERS, MAX_NAME, MOST_PLAYERS, find_pair, find_player
from ..base import Action, Reply, Screen, View, argument, download, uploaded
from .reveal import last_stage, reveal_view, void_view


class LinqScreen(Screen):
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
        if (match := game.match) and match.phase == "clues" and not self._to_look:
            # A match taken up again opens on a cover, and reminds the speaker of their card.
            self._to_look = match.waiting_for

    def snapshot(self) -> dict[str, Any]:
        return {"game": self._game.to_json() if self._game else "", "revealed": self._revealed}

    def resume(self, snapshot: dict[str, Any]) -> None:
        revealed = field(snapshot, "revealed", int)
        if saved := field(snapshot, "game", str):
            self.replace_game(game := Game.from_json(saved))
            if game.match and game.match.phase == "revealed":
                self._revealed = max(0, min(revealed, last_stage(game.match)))
                self._advance()

    def do_start(self, action: Action) -> None:
        self._expect("setup")
        game = Game(argument(action, "players", list), self._deck, self._seed)
        game.deal()
        self.replace_game(game)

    def do_open_setup(self, _: Action) -> None:
        self._setting_up = True

    def do_close_setup(self, _: Action) -> None:
        self._current_game()
        self._setting_up = False

    def do_open_file(self, action: Action) -> None:
        self.replace_game(Game.from_json(decode(uploaded(action))))

    def do_deal(self, _: Action) -> None:
        self._expect("ready", "reveal", "void")
        self._current_game().deal()

    def do_looked(self, _: Action) -> None:
        self._expect("look")
        self._to_look = self._to_look[1:]

    def do_look_again(self, action: Action) -> None:
        self._expect("look", "clue", "sheet")
        player = find_player(action.get("player"), self._match().players)
        self._to_look = [player, *(other for other in self._to_look if other != player)]

    def do_clue(self, action: Action) -> None:
        self._expect("clue")
        self._match().clue(self._player(), argument(action, "text", str))

    def do_correct_clue(self, action: Action) -> None:
        self._expect("look", "clue", "sheet")
        self._match().correct_clue(argument(action, "player", str), argument(action, "text", str))

    def do_sheet(self, action: Action) -> None:
        self._expect("sheet")
        match, player = self._match(), self._player()
        pair = find_pair(action.get("pair"), match.players, "A guess")
        if match.round == 1:
            counts = argument(action, "now", bool)
        else:
            counts = match.view(player)["guess"] is None
        match.guess(player, pair if counts else None)

    def do_reveal_next(self, _: Action) -> None:
        self._expect("reveal")
        self._revealed = min(self._revealed + 1, last_stage(self._match()))

    def do_reveal_all(self, _: Action) -> None:
        self._expect("reveal")
        self._revealed = last_stage(self._match())

    def do_void(self, action: Action) -> None:
        reason = argument(action, "reason", str).strip()
        self._match().declare_void(*([reason] if reason else []))

    def ask_card(self, _: Action) -> Reply:
        self._expect("look", "sheet")
        return {"card": self._match().view(self._player())["card"]}

    def ask_check_clue(self, action: Action) -> Reply:
        return {"clue": read_clue(action.get("text"))}

    def ask_export(self, _: Action) -> Reply:
        return download("linq.json", "application/json", self._current_game().to_json())

    def _follow_game(self) -> None:
        match = self._current_game().match
        if match is not self._followed:
            self._followed, self._revealed = match, 0
            self._to_look = list(match.players) if match else []
        if match and (match._clues or match.void):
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
        """Who should have the device."""
        return (self._to_look or self._match().waiting_for)[0]

    def _stage(self) -> str:
        if self._setting_up or self._game is None:
            return "setup"
        if self._game.match is None:
            return "ready"
        if self._to_look:
            return "look"
        stages = {"clues": "clue", "sheets": "sheet", "revealed": "reveal", "void": "void"}
        return stages[self._game.match.phase]

    def _expect(self, *stages: str) -> None:
        if self._stage() not in stages:
            raise ValueError("That can't be done at this point in the game.")

    def _describe(self) -> View:
        if self._stage() == "setup":
            return self._describe_setup()
        game = self._current_game()
        view: View = {
            "stage": self._stage(),
            "player": None,
            "reveal": None,
            "correctable": None,
            "goal": WINNING_SCORE,
        }
        if (match := game.match) is None:
            view |= {"match": 0, "round": 1, "dealer": game.players[-1], "caption": "LINQ"}
            view |= {"headline": "Ready to play", "prompt": "Sit in this order, clockwise."}
        else:
            view |= {"match": match.number, "round": match.round, "dealer": match.dealer}
            view["caption"] = f"Match {match.number}"
            if match.void:
                view |= void_view(match)
            elif match.phase == "revealed":
                view |= reveal_view(game, match, self._revealed)
            else:
                view |= self._describe_play(match)
        settled = match is None or bool(match.void) or self._revealed == last_stage(match)
        gains = match.points if match and settled else {}
        clues = match.clues if match else {player: [] for player in game.players}
        return view | {
            "clues": [{"player": player, "clues": said} for player, said in clues.items()],
            "scores": [
                {
                    "player": player,
                    "score": score + gains.get(player, 0),
                    "gain": gains.get(player, 0),
                }
                for player, score in game._banked.items()
            ],
            "winner": game.winner if settled else None,
            "can_deal": settled and not game.winner,
            "can_void": bool(match and not match.void),
        }

    def _describe_setup(self) -> View:
        return {
            "stage": "setup",
            "players": list(self._game.players) if self._game else [],
            "can_return": self._game is not None,
            "fewest": FEWEST_PLAYERS,
            "most": MOST_PLAYERS,
            "longest_name": MAX_NAME,
        }

    def _describe_play(self, match: Match) -> View:
        player, stage = self._player(), self._stage()
        headline, prompt = {
            "look": (
                f"{player}'s card",
                "Two players have the same word. Everyone else has ??? and must bluff.",
            ),
            "clue": (
                f"{player}, give a clue",
                "One word. If you hold the secret, hint at it without saying it. If not, bluff.",
            ),
            "sheet": (
                f"{player}'s guess sheet",
                "Pick the two who hold the word. Then guess now for 3 points, or wait for more "
                "clues and play for 2."
                if match.round == 1
                else "Pick the two who hold the word. If you guessed in round one, that guess "
                "stands and this pair won't count.",
            ),
        }[stage]
        corrector = match._may_correct()
        return {
            "player": player,
            "caption": f"Match {match.number}, {ROUND_NAMES[match.round]}",
            "headline": headline,
            "prompt": prompt,
            "correctable": corrector and {"player": corrector, "clue": match._clues[-1]},
        }
