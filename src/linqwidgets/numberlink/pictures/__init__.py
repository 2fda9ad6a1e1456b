"""Three pictures of a position. They are laid out here, and drawn as SVG or by the front end."""

from ..._prose import quoted
from ..captures import Survey, survey
from ..position import Position
from ..rules import Rules
from .grid import grid_picture
from .letters import letters_picture
from .numbers import numbers_picture
from .parts import Picture
from .svg import write_svg

_LAYOUTS = {"grid": grid_picture, "letters": letters_picture, "numbers": numbers_picture}


def picture_of(looked: Survey, view: str) -> Picture:
    if view not in _LAYOUTS:
        raise ValueError(f"The pictures are “grid”, “letters” and “numbers”, not {quoted(view)}.")
    return _LAYOUTS[view](looked)


def survey_to_svg(looked: Survey, view: str = "grid") -> str:
    return write_svg(picture_of(looked, view), f"Numberlink: {looked.position}")


def to_svg(position: Position, rules: Rules) -> str:
    return survey_to_svg(survey(position, rules))
