"""A game as versioned JSON. The file holds the cards, so no error here quotes it."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any, TypeVar

from .._files import Json, UnreadableFile, damaged, dump_saved, field, load_saved, texts, to_json
from .deck import Deck
from .match import Match, read_clue
from .players import Computer
from .rulings import RULINGS
from .seats import find_player

if TYPE_CHECKING:
    from .game import Game

_FORMAT = "linqwidgets.linq"
_VERSION = 1

_G = TypeVar("_G", bound="Game")


def write_json(game: "Game") -> str:
    body = {
        "players": game.players,
        "computers": {name: asdict(computer) for name, computer in game.computers.items()},
        "seed": game._seed,
        "table": game._table,
        "on_paper": game._on_paper,
        "words_drawn": game._words_drawn,
        "matches": Json("[" + ",\n  ".join(map(_match_json, game.matches)) + "]"),
        "deck": game.deck.words,
        "meanings": game.deck.meanings,
    }
    return dump_saved(_FORMAT, _VERSION, body)


def read_json(game_class: type[_G], text: str, latest: dict[str, Any] | None = None) -> _G:
    """`latest` is a newer record of the last match."""
    saved = load_saved(text, _FORMAT, _VERSION)
    place = ""
    try:
        meanings = field(saved, "meanings", dict)
        deck = Deck({word: meanings.get(word, "") for word in texts(saved, "deck")})
        players, seed = texts(saved, "players"), field(saved, "seed", int)
        table = field(saved, "table", int)
        game = game_class(players, deck, seed, computers=_computers(saved), table=table)
        game._on_paper = saved.get("on_paper") is True and not game.computers
        records = field(saved, "matches", list)
        if latest is not None:
            records[-1:] = [latest]
        for number, record in enumerate(records, 1):
            place = f"see match {number}. "
            _restore(game.deal(field(record, "word", str), texts(record, "holders")), record)
    except UnreadableFile:
        raise
    except ValueError as error:
        raise damaged(f"{place}{error}") from None
    game._words_drawn = field(saved, "words_drawn", int)
    if not 0 <= game._words_drawn <= len(game.matches):
        raise damaged("“words_drawn” doesn't fit the number of matches.")
    return game


def _computers(saved: dict[str, Any]) -> dict[str, Computer]:
    try:
        return {name: Computer(**given) for name, given in field(saved, "computers", dict).items()}
    except TypeError:
        raise damaged("“computers” holds something other than a computer's settings.") from None


def _match_json(match: Match) -> str:
    text = match._saved or to_json(match_record(match))
    match._saved = text if match._superseded else None
    return text


def match_record(match: Match) -> dict[str, Any]:
    return {
        "word": match._word,
        "holders": match._holders,
        "clues": match._clues,
        "rulings": match._rulings,
        "thoughts": match._thoughts,
        "sheets": [{"player": player, "guess": pair} for player, pair in match._sheets],
        "void": match.void,
    }


def _restore(match: Match, record: dict[str, Any]) -> None:
    """Replay without the referee: a saved match keeps the rulings that it was played with."""
    clues, sheets = texts(record, "clues")[::-1], field(record, "sheets", list)[::-1]
    while clues or sheets:
        if clues and match.phase == "clues":
            match._clues.append(read_clue(clues.pop()))
        elif sheets and match.phase == "sheets":
            sheet = sheets.pop()
            player = field(sheet, "player", str)
            match.guess(player, None if sheet.get("guess", ()) is None else texts(sheet, "guess"))
        else:
            raise ValueError("Its clues and sheets don't add up.")
    match._rulings = texts(record, "rulings")
    if len(match._rulings) != len(match._clues) or not set(match._rulings) <= set(RULINGS):
        raise ValueError("Its rulings don't fit its clues.")
    thoughts = field(record, "thoughts", dict)
    match._thoughts = {find_player(name, match.players): texts(thoughts, name) for name in thoughts}
    if record.get("void", "") is not None:
        match.declare_void(field(record, "void", str))
