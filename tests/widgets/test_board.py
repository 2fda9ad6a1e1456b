import ipywidgets
import pytest

from linqwidgets import NumberlinkBoard
from linqwidgets.numberlink import Game, Rules


def test_python_and_the_game_both_redraw():
    game = Game()
    board, seen = NumberlinkBoard(game), []
    board.observe(lambda change: seen.append(change.new), "position")
    board.play("A2.1 B3.2")
    assert board._view["headline"] == "Side U to move"
    game.undo()
    assert board._view["headline"] == "Side A to move"
    assert [position[:9] for position in seen] == ["A2.1 B3.2", "A1.1 B1.2"]
    assert board.game is game


def test_setting_the_position_starts_a_game_there():
    board, games = NumberlinkBoard(rules=Rules(numbers=5)), []
    board.observe(lambda _: games.append(str(board.game.position)), "position")
    board.position = "u23 x45 a13 b11"
    assert games == [board.position] == ["A1.3 B1.1 U2.3 X4.5; A to move"]
    assert board.game.rules.numbers == 5


@pytest.mark.parametrize("text", ["nonsense", "A1.1 B1.1 U2.2 V3.3", "A6.6 B1.1 U2.2 V3.3"])
def test_a_wrong_position_raises_and_changes_nothing(text):
    board = NumberlinkBoard(rules=Rules(numbers=5))
    board.play("A2.1")
    before = board.get_state()
    with pytest.raises(ValueError, match=r"read|cell"):
        board.position = text
    assert (board.get_state(), len(board.game.history)) == (before, 1)


def test_linked_boards_follow_each_other_and_keep_their_turns():
    one, other = NumberlinkBoard(), NumberlinkBoard(rules=Rules(defence="two"))
    ipywidgets.link((one, "position"), (other, "position"))
    one.play("A2.1")
    assert other.game.position == one.game.position
    assert len(one.game.history) == 1
    other.play("U5.1")
    assert one.game.position == other.game.position


def test_the_page_cannot_rewrite_the_view():
    board = NumberlinkBoard()
    before = board._view
    board.set_state({"_view": {"step": 99}})
    assert board._view == before


def test_a_board_leaves_its_picture_in_the_notebook():
    board = NumberlinkBoard(start="A1.3 B1.1 X4.5 Z2.3")
    assert board._repr_mimebundle_()[0]["image/svg+xml"] == board.game.to_svg()


def test_setting_the_same_position_starts_a_game_there():
    board = NumberlinkBoard()
    for turn in ["A2.1", "U5.1", "A1.1", "U6.1"] * 2:
        board.play(turn)
    assert board.game.outcome
    board.position = board.position
    assert (board.game.outcome, board.game.history) == (None, ())


def test_a_misspelt_argument_is_refused():
    with pytest.raises(TypeError, match="no argument 'rule'"):
        NumberlinkBoard(rule=Rules(numbers=4))
