"""Tells a list's title and column headings from its words."""

import re

from .rows import Row, unmarked
from .spelling import fold

_WORD_HEADINGS = frozenset(
    "word words term terms vocabulary vocab keyword keywords headword spelling spellings wordlist "
    "mot mots vocabulaire wort wörter vokabel vokabeln begriff palabra palabras vocabulario parola "
    "parole palavra palavras woord woorden słowo słowa слово слова λέξη λέξεις kelime كلمة الكلمة "
    "מילה शब्द 单词 词语 單字 単語 단어".split()
)
_MEANING_HEADINGS = frozenset(
    "meaning meanings definition definitions translation translations explanation description hint "
    "gloss définition sens signification traduction bedeutung übersetzung significado definición "
    "traducción significato betekenis znaczenie значение перевод المعنى 意思 意味 뜻".split()
)
_OTHER_HEADINGS = frozenset(
    "# no nr n° number id index example notes note topic category week unit level type english "
    "french german spanish italian welsh latin front back".split()
)
_TITLE_WORDS = _WORD_HEADINGS | frozenset(
    "list week unit year class lesson topic grade chapter deck linq glossary".split()
)


def _words_of(cell: str) -> list[str]:
    return re.findall(r"[^\s_:.,()*/-]+", fold(cell))


def _names(cell: str, headings: frozenset[str]) -> bool:
    words = _words_of(cell)
    return 0 < len(words) <= 3 and not headings.isdisjoint(words)


def heading_columns(row: Row) -> tuple[int, int | None] | None:
    """If the row is a header: the column of words, and the column of meanings if there is one."""
    cells = row.cells
    filled = [column for column, cell in enumerate(cells) if cell]
    if len(filled) == 1:
        words = _words_of(cells[filled[0]])
        return (filled[0], None) if len(words) == 1 and words[0] in _WORD_HEADINGS else None
    meaning = next((c for c in filled if _names(cells[c], _MEANING_HEADINGS)), None)
    word = next((c for c in filled if c != meaning and _names(cells[c], _WORD_HEADINGS)), None)
    others = [c for c in filled if " ".join(_words_of(cells[c])) in _OTHER_HEADINGS]
    # "word: a unit of language" and "spelling, how a word is written" are entries.
    if any(len(_words_of(cells[column])) > 3 for column in filled):
        return None
    if word is None and meaning is None and len(others) < len(filled):
        return None
    numbering = [c for c in others if _words_of(cells[c])[0] in ("#", "no", "nr", "number", "id")]
    candidates = [column for column in filled if column != meaning and column not in numbering]
    if not candidates:
        return None
    word = candidates[0] if word is None else word
    if meaning is None and len(candidates) == 2:
        meaning = next(column for column in candidates if column != word)
    return word, meaning


def is_title(row: Row, rest: list[Row]) -> bool:
    """Whether a row at the top is unlike the rows under it in a way that marks a title."""
    text = " ".join(filter(None, row.cells))
    sample = [[cell for cell in other.cells if cell] for other in rest[:50]]
    if not sample:
        return False

    def most(flags: list[bool]) -> bool:
        return sum(flags) >= 0.8 * len(flags)

    is_marked = unmarked(text) != text
    if text.startswith("#") and not is_marked:
        return True
    if is_marked:
        return False
    if most([unmarked(" ".join(cells)) != " ".join(cells) for cells in sample]):
        return True
    words = _words_of(text)
    sounds_like_one = len(words) > 1 and (
        not _TITLE_WORDS.isdisjoint(words) or any(word.isdigit() for word in words)
    )
    set_apart = rest[0].line > row.line + 1 and rest[-1].line - rest[0].line < len(rest) + 1
    if sum(map(bool, row.cells)) > 1:
        # "Animals, week 3" or "Topic: animals" above a plain list.
        alone = most([len(cells) == 1 for cells in sample])
        return sounds_like_one and (alone or (set_apart and len(rest) > 1))
    stands_out = text[0].isupper() and most([not cells[0][0].isupper() for cells in sample])
    has_columns = most([len(cells) > 1 for cells in sample])
    return (
        text.endswith(":")
        or sounds_like_one
        or len(words) > 3
        or (stands_out and (set_apart or has_columns or len(words) > 1))
        or (len(words) > 1 and (set_apart or has_columns) and text[0].isupper())
        or (has_columns and set_apart)
    )
