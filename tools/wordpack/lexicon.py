"""Writes the file that linqwidgets.words.lexicon reads."""

from collections.abc import Iterable, Mapping

from linqwidgets.words.lexicon import Tie

from .forms import Forms
from .sounds import rhymes
from .vocabulary import unaccented


def lexicon(words: Iterable[str], forms: Forms, pronunciations: Mapping[str, list[str]]) -> bytes:
    bases = {word: forms.bases(word) for word in words}
    for word in [word for word in bases if not word.isascii()]:
        bases.setdefault(unaccented(word), {})
    sounds = dict(pronunciations)
    # The pronouncing dictionary is American, so "colour" borrows from "color".
    for word, ties in bases.items():
        for base in [base for base, tie in ties.items() if tie is Tie.SPELT]:
            if known := sounds.get(word) or sounds.get(base):
                sounds.setdefault(word, known)
                sounds.setdefault(base, known)
    lines = []
    for word, ties in sorted(bases.items()):
        written = [tie + _abbreviated(word, base) for base, tie in ties.items()]
        lines.append("\t".join([word, " ".join(rhymes(sounds.get(word, []))), " ".join(written)]))
    return "\n".join(lines).encode()


def _abbreviated(word: str, base: str) -> str:
    shared = max(size for size in range(len(word) + 1) if base.startswith(word[:size]))
    dropped = len(word) - shared
    return f"{dropped}{base[shared:]}" if shared and dropped < 10 else base
