"""A lesson's question as a widget."""

from ..screens.question import Question, QuestionScreen
from .base import ScreenWidget, bundle


class QuestionWidget(ScreenWidget):
    _esm = bundle("question")
    _STAND_IN_TYPE = "text/markdown"

    def __init__(self, question: Question) -> None:
        super().__init__(QuestionScreen(question))

    def _picture(self) -> str:
        choices = "".join(f"\n- {choice}" for choice in self._view["choices"])
        return f"**{self._view['text']}**\n{choices}"

    def __repr__(self) -> str:
        return f"<Question: {self._view['text']}>"
