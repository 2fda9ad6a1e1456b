"""The plain words, fit for children, that are all a computer may say."""

import pkgutil
from functools import cache


@cache
def plain_words() -> tuple[str, ...]:
    return tuple((pkgutil.get_data(__package__, "plain.txt") or b"").decode().split())
