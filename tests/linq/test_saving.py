import json

import pytest

from linqwidgets.linq import Game, UnreadableFile
from tests.linq_play import PLAYERS, finish


def saved(match=None, **changes):
    game = Game(PLAYERS, seed=1)
    finish(game.deal(word="zyzzyva"))
    data = json.loads(game.to_json()) | changes
    data["matches"][0] |= match or {}
    return json.dumps(data)


def test_a_reopened_game_goes_on_with_the_same_deals(tmp_path):
    game = Game(PLAYERS)
    finish(game.deal())
    game.save(tmp_path / "linq.json")
    reopened = Game.load(tmp_path / "linq.json")
    assert finish(reopened.deal()).view() == finish(game.deal()).view()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (saved()[:300], "damaged"),
        (saved(version=9), "newer linqwidgets"),
        (saved(players=["Erik"]), "4 to 12"),
        (saved(seed=None), "“seed” is missing"),
        (saved(words_drawn=7), "words_drawn"),
        (saved({"holders": ["Mia", "zyzzyva"]}), "see match 1. Nobody at the table"),
        (saved({"clues": ["one"]}), "don't add up"),
        (saved({"sheets": [{"player": "Erik"}]}), "“guess” is missing"),
        (saved({"word": "zyzzyva" * 9}), "longer than 40"),
        (saved({"void": 3}), "“void”"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_file_says_why_and_keeps_its_secret(text, cause):
    with pytest.raises(UnreadableFile, match=cause) as error:
        Game.from_json(text)
    assert "zyzzyva" not in repr(error.value)
