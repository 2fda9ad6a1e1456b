"""How strong and how quick the computer players are. This runs in Pyodide too."""

import json
from collections import defaultdict
from statistics import fmean, stdev
from time import perf_counter

from linqwidgets.linq import Computer, simulate
from linqwidgets.screens.linq import LinqScreen


def move_times(matches: int = 10) -> list[float]:
    """Seconds for each move of twelve hard computers, with the new view as JSON.

    The pack is loaded when the game starts, which is before the first move.
    """
    screen, times = LinqScreen(seed=1), []
    players = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]
    view = screen.view()

    def act(kind: str, **arguments: object) -> None:
        nonlocal view
        if reply := screen.handle({"type": kind, "step": view["step"], **arguments}):
            raise RuntimeError(reply)
        json.dumps(view := screen.view())

    for number in range(matches):
        if number:
            act("void", reason="So that nobody wins.")
            act("deal")
        else:
            act("start", players=players, computers=dict.fromkeys(players, "hard"))
        while view["stage"] == "computer":
            started = perf_counter()
            act("computer")
            times.append(perf_counter() - started)
    return times


def duel(first: Computer, second: Computer, matches: int = 1000) -> tuple[float, float, float]:
    """Three of each, seated in turn: each kind's points a match, and the gap's standard error."""
    players = {f"Seat {seat}": (first, second)[seat % 2] for seat in range(6)}
    points: dict[Computer, dict[int, float]] = {
        kind: defaultdict(float) for kind in (first, second)
    }
    for row in simulate(players, matches, seed=1):
        points[players[row["player"]]][row["match"]] += row["points"] / 3
    gaps = [points[first][match] - points[second][match] for match in points[first]]
    error = stdev(gaps) / matches**0.5
    return fmean(points[first].values()), fmean(points[second].values()), error


def main() -> None:
    times = sorted(move_times())
    print(f"A move, twelve players: median {times[len(times) // 2]:.4f} s, most {times[-1]:.4f} s")
    for name, first, second in (
        ("medium against easy", Computer("medium"), Computer("easy")),
        ("hard against medium", Computer("hard"), Computer("medium")),
    ):
        print("{}: {:.2f} to {:.2f} points a match, ± {:.2f}".format(name, *duel(first, second)))
