"""One device passed round a table.

A view never depends on the cards or on who has guessed until the reveal, except that a lone person
who has guessed skips a sheet. A card travels only as the answer to `ask_card`. Each view lifts its
own cover, so a reload or a projector stays covered.
"""

from collections.abc import Iterable
from typing import Any

from ..._files import decode, field
from ...linq import Deck, Game
from ...linq.dealing import check_deck_and_seed
from ...linq.match import Match, read_clue
from ...linq.replay import Replay
from ...linq.scoring import ROUND_NAMES, WINNING_SCORE
from ...linq.seats import find_pair, find_player
from ...words.association import associations
from ..base import Action, Reply, Screen, View, argument, download, uploaded
from ..suspicion.view import graph_view, steer
from .people import is_solo, moves_by_itself, next_to_act, people
from .prompts import computer_text, turn_text
from .reveal import last_stage, reveal_view, void_view
from .setup import language_warning, seated_computers, setup_view, solo_seats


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
        if (match := game.match) and match.phase == "clues" and not self._to_look:
            # A match taken up again opens on a cover, and reminds the speaker of their card.
            self._to_look = self._people(match.waiting_for)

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
        strengths = argument(action, "computers", dict) if "computers" in action else {}
        self._start(argument(action, "players", list), strengths)

    def do_start_solo(self, action: Action) -> None:
        self._start(*solo_seats(argument(action, "name", str) if "name" in action else ""))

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
        self._expect("look", "clue", "sheet", "computer")
        player = self._person(action)
        self._to_look = [player, *(other for other in self._to_look if other != player)]

    def do_clue(self, action: Action) -> None:
        self._expect("clue")
        self._match().clue(self._player(), argument(action, "text", str))

    def do_correct_clue(self, action: Action) -> None:
        self._expect("look", "clue", "sheet", "computer")
        self._match().correct_clue(self._person(action), argument(action, "text", str))

    def do_sheet(self, action: Action) -> None:
        self._expect("sheet")
        match, player = self._match(), self._player()
        if match.round == 1:
            counts = argument(action, "now", bool)
        else:
            counts = match.view(player)["guess"] is None
        if self._solo() and not counts:
            match.guess(player, None)
        else:
            pair = find_pair(action.get("pair"), match.players, "A guess")
            match.guess(player, pair if counts else None)

    def do_computer(self, _: Action) -> None:
        """One move. The front end sends this after a pause, since Pyodide can't sleep."""
        self._expect("computer")
        match, player = self._match(), self._player()
        if player in self._people():
            match.guess(player, None)
        else:
            self._current_game()._play_computer(match, player)

    def do_reveal_next(self, _: Action) -> None:
        self._expect("reveal")
        self._revealed = min(self._revealed + 1, last_stage(self._match()))

    def do_reveal_all(self, _: Action) -> None:
        self._expect("reveal")
        self._revealed = last_stage(self._match())

    def do_open_graph(self, _: Action) -> None:
        if not self._can_graph():
            raise ValueError("The graph comes after the reveal.")
        associations()  # so that a missing pack is a refusal, and not a view that can't be drawn
        self._replay = Replay.of_match(self._match())

    def do_graph(self, action: Action) -> None:
        if self._replay is None:
            raise ValueError("Open the graph first.")
        steer(self._replay, action)

    def do_close_graph(self, _: Action) -> None:
        self._replay = None

    def do_void(self, action: Action) -> None:
        reason = argument(action, "reason", str).strip()
        self._match().declare_void(*([reason] if reason else []))

    def ask_card(self, _: Action) -> Reply:
        self._expect("look", "sheet", *(["clue"] if self._solo() else []))
        return {"card": self._match().view(self._player())["card"]}

    def ask_check_clue(self, action: Action) -> Reply:
        return {"clue": read_clue(action.get("text"))}

    def ask_export(self, _: Action) -> Reply:
        return download("linq.json", "application/json", self._current_game().to_json())

    def _start(self, players: list[str], strengths: dict[str, str]) -> None:
        self._expect("setup")
        game = Game(players, self._deck, self._seed, computers=seated_computers(strengths))
        if strengths:
            associations()  # computers can't play without the pack, so find out now
        game.deal()
        self.replace_game(game)

    def _follow_game(self) -> None:
        match, self._replay = self._current_game().match, None
        if match is not self._followed:
            self._followed, self._revealed = match, 0
            self._to_look = self._people(match.players) if match else []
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
        """Who should have the device, or the computer that is to move."""
        return (
            self._to_look[0] if self._to_look else next_to_act(self._current_game(), self._match())
        )

    def _people(self, among: Iterable[str] | None = None) -> list[str]:
        return people(self._current_game(), among)

    def _person(self, action: Action) -> str:
        player = find_player(action.get("player"), self._match().players)
        if player not in self._people():
            raise ValueError(f"{player} is a computer, and minds its own card and clues.")
        return player

    def _solo(self) -> bool:
        return is_solo(self._current_game())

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
        if moves_by_itself(self._game, self._game.match):
            return "computer"
        stages = {"clues": "clue", "sheets": "sheet", "revealed": "reveal", "void": "void"}
        return stages[self._game.match.phase]

    def _expect(self, *stages: str) -> None:
        if self._stage() not in stages:
            raise ValueError("That can't be done at this point in the game.")

    def _describe(self) -> View:
        if self._stage() == "setup":
            return setup_view(self._game, self._deck)
        game = self._current_game()
        view: View = {
            "stage": self._stage(),
            "player": None,
            "speaking": False,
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
        settled = self._settled()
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
            "computers": list(game.computers),
            "solo": self._solo(),
            "language_warning": language_warning(game.deck) if game.computers else None,
            "can_graph": self._can_graph(),
            "graph": self._replay and graph_view(self._replay),
            "can_void": bool(match and not match.void),
        }

    def _describe_play(self, match: Match) -> View:
        player, stage = self._player(), self._stage()
        corrector = match._may_correct()
        if stage == "computer":
            latest = (corrector, match._clues[-1]) if corrector else None
            headline, prompt = computer_text(player, match.phase == "clues", latest)
        else:
            headline, prompt = turn_text(stage, player, match.round, self._solo())
        return {
            "player": player,
            "speaking": match.phase == "clues" and stage != "look",
            "caption": f"Match {match.number}, {ROUND_NAMES[match.round]}",
            "headline": headline,
            "prompt": prompt,
            "correctable": {"player": corrector, "clue": match._clues[-1]}
            if corrector in self._people()
            else None,
        }
