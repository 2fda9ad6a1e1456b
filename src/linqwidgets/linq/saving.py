"""A game as versioned JSON. The file holds the cards, so no error here quotes it."""

from typing import TYPE_CHECKING, Any, TypeVar

from .._files import UnreadableFile, damaged, dump_saved, field, load_saved, texts
from .deck import Deck
from .match import Match, read_clue

if TYPE_CHECKING:
    from .game import Game

_FORMAT = "linqwidgets.linq"
_VERSION = 1

_G = TypeVar("_G", bound="Game")


def write_json(game: "Game") -> str:
    body = {
        "players": game.players,
        "seed": game._seed,
        "words_drawn": game._words_drawn,
        "matches": [_written(match) for match in game.matches],
        "deck": game.deck.words,
    }
    return dump_saved(_FORMAT, _VERSION, body)


def read_json(game_class: type[_G], text: str) -> _G:
    saved = load_saved(text, _FORMAT, _VERSION)
    place = ""
    try:
        deck = Deck(texts(saved, "deck"))
        game = game_class(texts(saved, "players"), deck, field(saved, "seed", int))
        for number, record in enumerate(field(saved, "matches", list), 1):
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


def _written(match: Match) -> dict[str, Any]:
    return {
        "word": match._word,
        "holders": match._holders,
        "clues": match._clues,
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
    if record.get("void", "") is not None:
        match.declare_void(field(record, "void", str))
