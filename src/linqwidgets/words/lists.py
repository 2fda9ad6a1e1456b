"""Reads a list of words from text."""

import re

from .._files import UnreadableFile
from .spelling import tidy, why_not_one_word


def read_words(text: str) -> list[str]:
    """One word a line, or words separated by commas, semicolons or tabs."""
    words = []
    for number, line in enumerate(text.splitlines(), 1):
        for entry in re.split(r"[,;\t]", line):
            if word := tidy(entry.strip(' "')):
                if cause := why_not_one_word(word):
                    raise UnreadableFile(f"Line {number} should hold single words, but {cause}.")
                words.append(word)
    return words
