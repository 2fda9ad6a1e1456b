"""Pieces of HTML for printed sheets. Whatever is not `Html` is written as text."""

from collections.abc import Iterable, Sequence
from html import escape


class Html(str):
    """Markup that is safe to put in a page as it is."""


def tag(name: str, *children: object, style: str = "", **attributes: object) -> Html:
    """An element. `style` is its class."""
    attributes |= {"class": style} if style else {}
    written = "".join(f' {key}="{escape(str(value))}"' for key, value in attributes.items())
    inside = "".join(child if isinstance(child, Html) else escape(str(child)) for child in children)
    return Html(f"<{name}{written}>{inside}</{name}>")


def grid(headings: Iterable[object], rows: Iterable[Iterable[object]], style: str = "") -> Html:
    head = tag("thead", tag("tr", *(tag("th", heading) for heading in headings)))
    body = tag("tbody", *(tag("tr", *(tag("td", cell) for cell in row)) for row in rows))
    return tag("table", head, body, style=style)


def pages(pieces: Sequence[Html], to_a_page: int, style: str) -> list[Html]:
    return [
        tag("section", *pieces[first : first + to_a_page], style=f"page {style}")
        for first in range(0, len(pieces), to_a_page)
    ]
