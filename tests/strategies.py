from hypothesis import strategies as st

from linqwidgets.numberlink import Game, Position, Rules

all_rules = st.sampled_from([rules for size in (3, 4, 5, 6) for rules in Rules.readings(size)])


@st.composite
def numberlink_games(draw):
    rules = draw(all_rules)
    span = range(1, rules.numbers + 1)
    cells = draw(st.permutations([(first, second) for first in span for second in span]))
    letters = "ABCDEF"[: draw(st.integers(2, rules.numbers))]
    letters += "UVWXYZ"[: draw(st.integers(2, rules.numbers))]
    return Game(
        rules, Position(dict(zip(letters, cells, strict=False)), draw(st.sampled_from("AU")))
    )
