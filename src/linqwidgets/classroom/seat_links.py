"""Each seat's cards as a link. js/seat/cards.ts reads them.

The cards are padded to one length for the whole class and scrambled, so that no link looks unlike
another. That keeps them from a glance; it is not encryption.
"""

import re
from base64 import urlsafe_b64encode
from hashlib import sha256

from ..screens.links import write_link
from .plan import Plan, Table

# More makes a QR code too fine for a phone to read from a printed slip.
_MOST_BYTES = 520

Seat = tuple[int, int]


def seat_links(plan: Plan) -> dict[Seat, str]:
    """A link for each table and seat, or none if the pack names no site."""
    if plan.site is None:
        return {}
    payloads = _payloads(plan, with_meanings=links_hold_meanings(plan))
    length = max(map(len, payloads.values()))
    page = seat_page(plan.site)
    return {
        (
            table.number,
            seat,
        ): f"{page}#{_fragment(table, seat, payloads[table.number, seat], length)}"
        for table in plan.tables
        for seat in table.seats
    }


def seat_page(site: str) -> str:
    return re.sub(r"/(index\.html)?$", "", site) + "/seat/"


def links_hold_meanings(plan: Plan) -> bool:
    return max(map(len, _payloads(plan, with_meanings=True).values())) <= _MOST_BYTES


def _payloads(plan: Plan, with_meanings: bool) -> dict[Seat, bytes]:
    meanings = plan.deck.meanings if with_meanings else {}
    return {
        (table.number, seat): "\n".join(
            f"{word}\t{meanings.get(word, '')}" if word else "" for word in table.cards(seat)
        ).encode()
        for table in plan.tables
        for seat in table.seats
    }


def _fragment(table: Table, seat: int, payload: bytes, length: int) -> str:
    salt = sha256(f"{table.number}/{seat}/".encode() + payload).digest()[:4]
    cards = urlsafe_b64encode(salt + _scrambled(payload.ljust(length, b"\0"), salt))
    fields = {"table": f"{table.number:02}", "seat": str(seat), "of": str(table.size)}
    return write_link("seat", fields | {"cards": cards.decode().rstrip("=")})


def _scrambled(data: bytes, salt: bytes) -> bytes:
    state, mixed = int.from_bytes(salt), bytearray()
    for byte in data:
        state = (state * 1664525 + 1013904223) % 2**32
        mixed.append(byte ^ state >> 24)
    return bytes(mixed)
