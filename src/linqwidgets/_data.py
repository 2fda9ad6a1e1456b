"""Large files that are read late: from the package on the desktop, and by fetching on the site."""

import os
from collections.abc import Callable

_FOLDER = os.path.join(os.path.dirname(__file__), "data")

# Set on the site. It returns a file's bytes, or raises an OSError.
_fetch: Callable[[str], bytes] | None = None


class Unavailable(ValueError):
    """Something that this needs can't be had here and now."""


def fetch_with(fetch: Callable[[str], bytes] | None) -> None:
    global _fetch
    _fetch = fetch


def on_site() -> bool:
    """Whether the site's own `data/` folder is within reach."""
    return _fetch is not None


def read_data(name: str, what: str) -> bytes:
    """Read `data/<name>`. `what` names it for a pupil, as in "The word pack"."""
    try:
        if _fetch:
            return _fetch(name)
        with open(os.path.join(_FOLDER, name), "rb") as file:
            return file.read()
    except OSError:
        advice = "Check the connection and try again." if _fetch else "Reinstall linqwidgets."
        raise Unavailable(f"{what} can't be loaded. {advice}") from None
