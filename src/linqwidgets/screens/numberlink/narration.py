"""What the board says about the turn being made and the turn just played."""

from collections.abc import Sequence

from ..._prose import listed
from ...numberlink.captures import Survey, settle
from ...numberlink.explain import describe_prospect
from ...numberlink.results import Played, defeat_in
from ...numberlink.turns import Link
from ..base import View


def prospect(looked: Survey, opening: str) -> list[str]:
    """What ending the turn in this position would do, on either side."""
    if not looked.doomed:
        return [f"{opening}, nothing is captured."]
    verdict = (
        f"{opening}, {listed(looked.doomed)} {'is' if len(looked.doomed) == 1 else 'are'} captured"
    )
    if defeat := defeat_in(settle(looked.position, looked.rules).after):
        verdict += f", and side {defeat.winner} wins"
    return [f"{verdict}.", *describe_prospect(looked)]


def prompt(made: Sequence[Link], may_link: bool) -> str:
    if not made:
        return "Pick a letter, then a cell that shares a number."
    if may_link:
        return "Make a second link, take it back, or end the turn."
    return "End the turn, or take the link back."


def story(played: Played) -> list[str]:
    return [
        f"Side {played.before.to_move} played {played.turn}.",
        *(capture.reason for capture in played.captures),
    ]


def turn_row(played: Played) -> View:
    return {
        "side": played.before.to_move,
        "text": str(played.turn),
        "captured": [standing.letter for standing in played._settlement.captured],
    }
