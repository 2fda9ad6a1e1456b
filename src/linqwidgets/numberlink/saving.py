"""The two stored forms of a game: versioned JSON, and a plain list of turns."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING, TypeVar

from .._files import (
    UnreadableFile,
    check_size,
    check_version,
    damaged,
    dump_saved,
    field,
    load_saved,
    texts,
)
from .._prose import quoted
from .position import Position
from .rules import OPTIONS, PRINTED, Rules, as_words, from_words, rules_from
from .turns import Turn

if TYPE_CHECKING:
    from .game import Game

_G = TypeVar("_G", bound="Game")

_FORMAT = "linqwidgets.numberlink"
_JSON_VERSION = 1
_LIST_VERSION = 1

_TITLE = re.compile(r"numberlink turns, version ([0-9]{1,9})", re.IGNORECASE)
_HEADING = re.compile(r"(rules|start)\s*:(.*)", re.IGNORECASE)
_NUMBERING = re.compile(r"^(?:[0-9]{1,4}[.):,;\s]|[-*•–])")


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    """Report any fault inside as a fault at this place in the file."""
    try:
        yield
    except UnreadableFile:
        raise
    except ValueError as error:
        raise UnreadableFile(f"{place} can't be used. {error}") from None


def write_json(game: "Game") -> str:
    body = {
        "rules": asdict(game.rules),
        "start": str(game.start),
        "turns": [str(played.turn) for played in game.history],
    }
    return dump_saved(_FORMAT, _JSON_VERSION, body)


def read_json(game_class: type[_G], text: str) -> _G:
    saved = load_saved(text, _FORMAT, _JSON_VERSION)
    options = field(saved, "rules", dict)
    if missing := [option for option in OPTIONS if option not in options]:
        raise damaged(f"its rules lack “{missing[0]}”.")
    with _blaming("The rules"):
        rules = rules_from(options)
    with _blaming("The start"):
        start = Position.parse(field(saved, "start", str))
    turns = [(f"Turn {n}", turn) for n, turn in enumerate(texts(saved, "turns"), 1)]
    return _replay(game_class, rules, start, turns)


def write_list(game: "Game") -> str:
    lines = [f"# Numberlink turns, version {_LIST_VERSION}"]
    if game.rules != PRINTED:
        options = (f"{name}={word}" for name, word in as_words(game.rules).items())
        lines.append(f"# Rules: {' '.join(options)}")
    if game.start != Position.start(game.rules.numbers):
        lines.append(f"# Start: {game.start}")
    return "\n".join([*lines, *(str(played.turn) for played in game.history), ""])


def read_either(game_class: type[_G], text: str) -> _G:
    check_size(text)
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise UnreadableFile("This file is empty.")
    read = read_json if text.lstrip()[0] in "{[" or f'"{_FORMAT}"' in text else _read_list
    return read(game_class, text)


def _read_list(game_class: type[_G], text: str) -> _G:
    rules, start = PRINTED, None
    turns: list[tuple[str, str]] = []
    recognised = False
    for number, raw in enumerate(text.splitlines(), 1):
        place, line = f"Line {number}", raw.replace('"', "").strip()
        content = line.lstrip("# \t")
        if title := _TITLE.match(content):
            check_version(int(title[1]), _LIST_VERSION)
        elif heading := _HEADING.match(content):
            with _blaming(place):
                if turns:
                    raise ValueError("The rules and the start go above the first turn.")
                if heading[1].lower() == "rules":
                    rules = _read_rules(heading[2])
                else:
                    start = Position.parse(heading[2])
        elif turn := _NUMBERING.sub("", line.partition("#")[0]).strip(" \t,;"):
            with _blaming(place):
                Turn.parse(turn)
            turns.append((place, turn))
        else:
            continue
        recognised = True
    if not recognised:
        raise UnreadableFile("This file has no turns in it.")
    return _replay(game_class, rules, start, turns)


def _read_rules(text: str) -> Rules:
    words = {}
    for setting in text.lower().replace(",", " ").split():
        name, equals, written = setting.partition("=")
        if not equals:
            raise ValueError(f"Can't read {quoted(setting)}. Write an option like links=1.")
        words[name] = written
    return from_words(words)


def _replay(
    game_class: type[_G], rules: Rules, start: Position | None, turns: list[tuple[str, str]]
) -> _G:
    """Play the turns, each of which comes with its place in the file."""
    with _blaming("The start"):
        game = game_class(rules, start)
    for place, turn in turns:
        with _blaming(place):
            game.play(turn)
    return game
