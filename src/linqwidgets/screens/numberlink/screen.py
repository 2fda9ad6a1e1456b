"""The board's state and its actions."""

from typing import Any

from ..._files import decode, field, texts
from ..._prose import counted
from ...numberlink import Game, Position
from ...numberlink.captures import Survey, survey
from ...numberlink.explain import describe_prospect
from ...numberlink.notation import read_cell
from ...numberlink.pictures import survey_to_svg
from ...numberlink.rules import rules_from
from ...numberlink.turns import Link, Turn, make_links, next_links
from ..base import Action, Reply, Screen, View, argument, download, uploaded
from ..links import write_link
from . import narration
from .editor import check_playable, edited, editor_view
from .readings import reading_form
from .scenes import capture_replay, glimpse, scene
from .sharing import game_fields, read_game


class NumberlinkScreen(Screen):
    def __init__(self, game: Game | None = None, graphs: bool = False) -> None:
        super().__init__()
        self._game = Game() if game is None else game
        self._game._changed.connect(self._follow_game)
        self._graphs = graphs
        self._links: tuple[Link, ...] = ()
        # While looking back through the game, how many of its turns are shown.
        self._looking_back: int | None = None
        self._draft: Position | None = None
        self._set_aside: Game | None = None

    @property
    def game(self) -> Game:
        return self._game

    def replace_game(self, game: Game) -> None:
        """Show another game. One that held any work is kept, so that it can be brought back."""
        old = self._game
        if old.history or old.start not in (game.start, Position.start(old.rules.numbers)):
            self._set_aside = old
        old._changed.disconnect(self._follow_game)
        game._changed.connect(self._follow_game)
        self._game = game
        self._follow_game()

    def snapshot(self) -> dict[str, Any]:
        return {
            "game": self._game.to_json(),
            "links": [str(link) for link in self._links],
            "set_aside": self._set_aside.to_json() if self._set_aside else "",
        }

    def resume(self, snapshot: dict[str, Any]) -> None:
        game = Game.from_json(field(snapshot, "game", str))
        links = tuple(Turn.parse(link).links[0] for link in texts(snapshot, "links"))
        make_links(game.position, game.rules, links)
        earlier = field(snapshot, "set_aside", str)
        set_aside = Game.from_json(earlier) if earlier else None
        self.replace_game(game)
        self._links, self._set_aside = links, set_aside
        self._advance()

    def open_link(self, fields: dict[str, str]) -> None:
        self.replace_game(read_game(fields))

    def start_afresh(self) -> None:
        self.replace_game(Game())

    def do_link(self, action: Action) -> None:
        self._links = self._with_link(action)

    def do_take_back(self, _: Action) -> None:
        if not self._links:
            raise ValueError("There is no link to take back.")
        self._links = self._links[:-1]

    def do_end_turn(self, _: Action) -> None:
        self._check_live()
        self._game.play(Turn(self._links))

    def do_type_turn(self, action: Action) -> None:
        self._check_live()
        self._game.play(argument(action, "text", str))

    def do_undo(self, _: Action) -> None:
        self._game.undo()

    def do_go_to(self, action: Action) -> None:
        shown, played = argument(action, "turn", int), len(self._game.history)
        if not 0 <= shown <= played:
            raise ValueError(f"This game has {counted(played, 'turn')}.")
        self._looking_back = None if shown == played else shown
        self._draft = None

    def do_play_from_here(self, _: Action) -> None:
        if (shown := self._looking_back) is None:
            raise ValueError("Step back to an earlier turn first.")
        self._set_aside = Game.from_json(self._game.to_json())
        while len(self._game.history) > shown:
            self._game.undo()

    def do_new_game(self, _: Action) -> None:
        self.replace_game(Game(self._game.rules))

    def do_play_again(self, _: Action) -> None:
        self.replace_game(Game(self._game.rules, self._game.start))

    def do_bring_back(self, _: Action) -> None:
        if (game := self._set_aside) is None:
            raise ValueError("There is no earlier game to bring back.")
        self._set_aside = None
        self.replace_game(game)

    def do_choose_rules(self, action: Action) -> None:
        rules, old = rules_from(argument(action, "rules", dict)), self._game
        if rules != old.rules:
            keep = rules.numbers == old.rules.numbers and not old.winner
            self.replace_game(Game(rules, old.position if keep else None))

    def do_show_graphs(self, action: Action) -> None:
        self._graphs = argument(action, "on", bool)

    def do_open_editor(self, _: Action) -> None:
        self._draft = self._shown().position

    def do_edit(self, action: Action) -> None:
        self._draft = edited(self._open_draft(), self._game.rules, action)

    def do_cancel_edit(self, _: Action) -> None:
        self._draft = None

    def do_finish_edit(self, action: Action) -> None:
        draft, rules = self._open_draft(), self._game.rules
        if action.get("text") is not None:
            draft = edited(draft, rules, action | {"change": "text"})
        check_playable(draft)
        self.replace_game(Game(rules, draft))

    def do_open_file(self, action: Action) -> None:
        self.replace_game(Game.from_text(decode(uploaded(action))))

    def ask_preview(self, action: Action) -> Reply:
        links = self._with_link(action)
        looked = self._after(links)
        return {
            "scene": glimpse(looked, self._graphs),
            "sentences": narration.prospect(looked, f"If the turn ends with {Turn(links)}"),
            "trails": self._trails(self._game.position, links),
        }

    def ask_share(self, action: Action) -> Reply:
        game = self._game
        if argument(action, "what", str) == "position":
            shown = self._looking_back
            game = Game(game.rules, game.position if shown is None else game.history[shown].before)
        return {"link": write_link("numberlink", game_fields(game))}

    def ask_export(self, action: Action) -> Reply:
        match argument(action, "what", str):
            case "game":
                return download("numberlink.json", "application/json", self._game.to_json())
            case "turns":
                return download("numberlink.txt", "text/plain", self._game.to_text())
            case view:
                picture = survey_to_svg(self._shown(), view)
                return download(f"numberlink-{view}.svg", "image/svg+xml", picture)

    def _follow_game(self) -> None:
        self._links, self._looking_back, self._draft = (), None, None
        self._advance()

    def _check_live(self) -> None:
        if self._draft is not None:
            raise ValueError("Finish editing the position first.")
        if self._looking_back is not None:
            raise ValueError("You are looking at an earlier turn. Go to the latest one to play.")
        if self._game.outcome:
            raise ValueError(f"The game is over. {self._game.outcome}")

    def _open_draft(self) -> Position:
        if self._draft is None:
            raise ValueError("Open the editor first.")
        return self._draft

    def _with_link(self, action: Action) -> tuple[Link, ...]:
        self._check_live()
        link = Link(argument(action, "letter", str)[:2], read_cell(argument(action, "cell", str)))
        make_links(self._game.position, self._game.rules, (*self._links, link))
        return (*self._links, link)

    def _after(self, links: tuple[Link, ...]) -> Survey:
        rules = self._game.rules
        return survey(make_links(self._game.position, rules, links), rules)

    def _shown(self) -> Survey:
        if self._draft is not None:
            return survey(self._draft, self._game.rules)
        if self._looking_back is not None:
            return survey(self._game.history[self._looking_back].before, self._game.rules)
        return self._after(self._links) if self._links else self._game._survey()

    @staticmethod
    def _trails(position: Position, links: tuple[Link, ...]) -> list[View]:
        trails = []
        for letter, cell in links:
            trails.append(
                {"letter": letter, "from": str(position.letters[letter]), "to": str(cell)}
            )
            position = position._moved(letter, cell)
        return trails

    def _describe(self) -> View:
        game, looked = self._game, self._shown()
        history = game.history
        shown = len(history) if self._looking_back is None else self._looking_back
        view: View = {
            "side": looked.position.to_move,
            "scene": scene(looked, self._graphs),
            "graphs": self._graphs,
            "reading": reading_form(game.rules),
            "turns": [narration.turn_row(played) for played in history],
            "turns_shown": shown,
            "can_bring_back": self._set_aside is not None,
            "headline": f"Side {looked.position.to_move} to move",
            "sentences": [],
            "destinations": {},
            "links_made": 0,
            "trails": [],
            "fallen": [],
            "replay": [],
            "editor": None,
        }
        if self._draft is not None:
            return view | {"mode": "editing"} | editor_view(self._draft, game.rules)
        if shown and not (self._links and self._looking_back is None):
            last = history[shown - 1]
            view |= {
                "sentences": narration.story(last),
                "trails": self._trails(last.before, last.turn.links),
                "fallen": [{"letter": c.letter, "cell": str(c.cell)} for c in last.captures],
                "replay": capture_replay(last, self._graphs),
            }
        if self._looking_back is not None:
            return view | {
                "mode": "looking_back",
                "headline": f"After turn {shown} of {len(history)}" if shown else "The start",
                "prompt": f"Side {looked.position.to_move} was to move.",
            }
        if outcome := game.outcome:
            headline = f"Side {outcome.winner} wins" if outcome.winner else "A draw"
            ending = {"side": outcome.winner, "headline": headline, "prompt": outcome.reason}
            return view | {"mode": "over"} | ending
        return view | self._describe_turn(looked, view["sentences"])

    def _describe_turn(self, looked: Survey, story: list[str]) -> View:
        destinations: dict[str, list[str]] = {}
        for letter, cell in next_links(looked.position, looked.rules, self._links):
            destinations.setdefault(letter, []).append(str(cell))
        view: View = {
            "mode": "playing",
            "prompt": narration.prompt(self._links, bool(destinations)),
            "destinations": destinations,
            "links_made": len(self._links),
        }
        if self._links:
            view["sentences"] = narration.prospect(looked, "If the turn ends now")
            view["trails"] = self._trails(self._game.position, self._links)
        elif looked.doomed:
            view["sentences"] = [*story, f"Watch out: {' '.join(describe_prospect(looked))}"]
        return view
