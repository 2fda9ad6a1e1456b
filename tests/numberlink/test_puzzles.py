import pytest

from linqwidgets.numberlink import Game, IllegalTurn, Puzzle, Unavailable


def after(puzzle, *turns):
    game = Game(puzzle.rules, puzzle.position)
    for turn in turns:
        game.play(turn)
    return game


def wins_within(game, side, turns):
    """By brute force on the game itself."""
    if game.outcome or turns == 0:
        return game.winner == side

    def tried(turn):
        game.play(turn)
        wins = wins_within(game, side, turns - 1)
        game.undo()
        return wins

    return (any if game.position.to_move == side else all)(map(tried, game.turns()))


def is_right(grade, puzzle, turn):
    game = after(puzzle, turn)
    gone = {capture.letter for capture in game.history[0].captures}
    if grade == 1:
        return bool(gone) and gone <= set("UVWXYZ")
    if grade == 3:
        games = [game, *(after(puzzle, turn, reply) for reply in game.turns())]
        return game.winner != "U" and all("C" in each.position.letters for each in games)
    return wins_within(game, "A", {2: 0, 4: 2}[grade])


@pytest.mark.parametrize("grade", [1, 2, 3, 4])
@pytest.mark.parametrize("seed", range(3))
def test_every_right_turn_is_accepted_and_no_other(grade, seed):
    puzzle = Puzzle.generate(grade, seed)
    turns = after(puzzle).turns()
    right = [turn for turn in turns if is_right(grade, puzzle, turn)]
    assert [turn for turn in turns if puzzle.accepts(turn)] == right
    assert puzzle.answer in right
    assert len(right) < len(turns) / 3


def test_a_win_in_five_takes_five():
    puzzle = Puzzle.generate(5, seed=1)
    assert (len(puzzle.line), after(puzzle, *puzzle.line).winner) == (5, "A")
    assert not wins_within(after(puzzle), "A", 3)
    assert puzzle.task == "Side A to move: win in five turns. Both sides' turns count."


def test_easy_grades_need_no_table_and_repeat_by_seed(site_data):
    for grade in (1, 2, 3):
        assert Puzzle.generate(grade, 1) == Puzzle.generate(grade, 1) != Puzzle.generate(grade, 2)
        assert Puzzle.generate(grade, 1).line
    for grade in (4, 6):
        with pytest.raises(Unavailable, match="Check the connection"):
            Puzzle.generate(grade)


def test_refusals():
    with pytest.raises(ValueError, match="from 1 to 6"):
        Puzzle.generate(7)
    with pytest.raises(Unavailable, match="solved first"):
        Puzzle.generate(6)
    with pytest.raises(IllegalTurn, match="side A's turn"):
        Puzzle.generate(1, 1).accepts("U1.1")
