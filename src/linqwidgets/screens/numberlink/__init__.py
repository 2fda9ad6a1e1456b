"""The Numberlink board."""

from .screen import NumberlinkScreen

__all__ = ["NumberlinkScreen"]
