"""How often the referee agrees with the model-labelled cases."""

from pathlib import Path
from typing import NamedTuple

from linqwidgets.words import judge

CASES = Path(__file__).parents[1] / "tests/cases"
FILES = ("referee.tsv", "referee-more.tsv")


class Record(NamedTuple):
    fouls: int
    noticed: float
    certain: float
    innocent: int
    silent: float
    wrongly_certain: list[tuple[str, str]]


def measure(name: str) -> Record:
    lines = (CASES / name).read_text(encoding="utf-8").splitlines()[1:]
    cases = [(s, c, label, judge(s, c)) for s, c, label in (line.split("\t") for line in lines)]
    fouls = [ruling for _, _, label, ruling in cases if label not in ("fine", "doubtful")]
    innocent = [ruling for _, _, label, ruling in cases if label == "fine"]
    return Record(
        fouls=len(fouls),
        noticed=sum(ruling is not None for ruling in fouls) / len(fouls),
        certain=sum(ruling.certain for ruling in fouls if ruling) / len(fouls),
        innocent=len(innocent),
        silent=innocent.count(None) / len(innocent),
        wrongly_certain=[
            (secret, clue)
            for secret, clue, label, ruling in cases
            if label in ("fine", "doubtful") and ruling and ruling.certain
        ],
    )


def main() -> None:
    for name in FILES:
        found = measure(name)
        print(
            f"{name}: of {found.fouls} fouls, noticed {found.noticed:.1%} and certain of "
            f"{found.certain:.1%}; silent on {found.silent:.1%} of {found.innocent} innocent "
            f"clues; wrongly certain of {len(found.wrongly_certain)}"
        )
