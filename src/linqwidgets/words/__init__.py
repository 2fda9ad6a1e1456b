"""Words: what counts as one, lists of them, what they mean, and the referee."""

from .referee import judge

__all__ = ["judge"]
