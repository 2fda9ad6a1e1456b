"""Screens for a host with no kernel: the play page sends JSON in and stores what comes out."""

import json
from importlib import import_module

from ._data import Unavailable
from ._files import dump_saved, field, load_saved
from .screens.base import Screen
from .screens.links import read_link

_SCREENS = {
    "numberlink": (".screens.numberlink", "NumberlinkScreen"),
    "linq": (".screens.linq", "LinqScreen"),
    "rulelab": (".screens.rulelab", "RuleLabScreen"),
    "suspicion": (".screens.suspicion", "SuspicionScreen"),
    "pack": (".classroom.screen", "PackScreen"),
}
_AUTOSAVE_FORMAT = "linqwidgets.autosave"
_AUTOSAVE_VERSION = 1


def new_screen(name: str) -> Screen:
    module, screen_class = _SCREENS[name]
    screen: Screen = getattr(import_module(module, __package__), screen_class)()
    return screen


def first_views() -> dict[str, object]:
    """What each screen shows a first visitor, to be painted before Python has loaded."""
    return {name: new_screen(name).view() for name in _SCREENS}


class Session:
    def __init__(self) -> None:
        self._screens: dict[str, Screen] = {}

    def answer(self, message: str) -> str:
        """Take `{"screen", "action"}`, or `{"screen", "autosave", "link"}` to open a screen."""
        request = json.loads(message)
        name = request["screen"]
        if "action" not in request:
            result = self._open(name, request["autosave"], request["link"])
        else:
            screen = self._screens[name]
            step = screen.step
            result = {"reply": screen.handle(request["action"])}
            if screen.step != step:
                result |= _state(screen)
        return json.dumps(result)

    def _open(self, name: str, autosave: str | None, link: str | None) -> dict[str, object]:
        screen, result = new_screen(name), dict[str, object]()
        if autosave:
            try:
                saved = load_saved(autosave, _AUTOSAVE_FORMAT, _AUTOSAVE_VERSION)
                screen.resume(field(saved, "screen", dict))
            except ValueError as error:
                screen = new_screen(name)
                result["unreadable"] = f"Your last game can't be opened. {error}"
        if link:
            try:
                screen.open_link(read_link(link))
            except Unavailable as error:
                result |= {"notice": f"This link can't be opened just now. {error}", "retry": True}
            except ValueError as error:
                screen.start_afresh()
                result["notice"] = f"{error} Here is a fresh board."
        self._screens[name] = screen
        return result | _state(screen)


def _state(screen: Screen) -> dict[str, object]:
    try:
        autosave = dump_saved(_AUTOSAVE_FORMAT, _AUTOSAVE_VERSION, {"screen": screen.snapshot()})
    except ValueError:
        # Too large to save. The page says that it isn't saving.
        autosave = None
    return {"view": screen.view(), "autosave": autosave}
