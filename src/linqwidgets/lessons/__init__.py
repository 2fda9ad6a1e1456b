"""What the lessons use: questions, checked challenges, and plots that need no download."""

from .asking import ask, check
from .plots import bars, plot

__all__ = ["ask", "bars", "check", "plot"]
